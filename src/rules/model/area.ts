import { z } from 'zod';

export const MOST_AREA_RANGE = 50;
export const AREA_REACH = ['everyone', 'opponents', 'allies'] as const;
export const AREA_SHAPES = ['cone', 'line'] as const;

/** In squares. With a range of 0 the area is centred on the caster. */
export const areaSchema = z
  .object({
    /** For a cone or a line, its length. */
    radius: z.int().min(1).max(20),
    range: z.int().min(0).max(MOST_AREA_RANGE),
    reaches: z.enum(AREA_REACH).default('everyone'),
    shape: z.enum(AREA_SHAPES).optional(),
  })
  .refine(
    ({ shape, range }) => !shape || range === 0,
    'a cone or line starts at the caster, and has no range',
  );
export type Area = z.infer<typeof areaSchema>;
