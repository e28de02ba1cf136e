import { z } from 'zod';
import type { Roll } from '../../dice/index.js';
import { squareSchema } from '../grid.js';

/** `about` is the cast, choice or drop whose message tells of the event. */
export const event = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape, about: z.string().optional() });

/** Those of an event's squares that the party could not see. */
export const inFog = z.array(squareSchema).optional();

const dieSchema = z.object({ value: z.int(), state: z.enum(['dropped', 'rerolled', 'exploded']).optional() });

export const rollSchema = z.object({
  expression: z.string(),
  label: z.string().optional(),
  looseExplosion: z.literal(true).optional(),
  parts: z.array(z.union([z.string(), z.object({ sides: z.int(), dice: z.array(dieSchema) })])),
  total: z.int(),
} satisfies { [Key in keyof Required<Roll>]: z.ZodType<Roll[Key]> });

export const termsSchema = z.array(z.object({ name: z.string(), amount: z.int() }));

/** The check dice plus named bonuses. */
export const checkSchema = z.object({ roll: rollSchema, bonuses: termsSchema, total: z.int() });
export type Check = z.infer<typeof checkSchema>;
