import { z } from 'zod';
import type { Roll } from '../../dice/index.js';
import { squareSchema, distance, type Square } from '../grid.js';
import type { Audience } from './audience.js';
import { EDGES } from '../ruling.js';

const COMMON = {
  /** The cast, choice or drop whose message tells of the event. */
  about: z.string().optional(),
  /** It happened out of the players' sight, so only GMs are told, whatever its audience. */
  unseen: z.boolean().optional(),
};

type EventSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape & typeof COMMON
>;

/** An event is facts, and who may learn them. Its wording is in discord/views/narration. */
export function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
  audience: NoInfer<Audience<z.infer<z.ZodObject<Shape>>>>,
): EventSchema<Type, Shape> & { audience: unknown } {
  return Object.assign(z.object({ type: z.literal(type), ...shape, ...COMMON }) as EventSchema<Type, Shape>, {
    audience,
  });
}

/** Those of an event's squares that the party could not see. Redacted, it is empty, which still says that there were some. */
export const inFog = z.array(squareSchema).optional();

export const inSight = ({ inFog = [] }: { inFog?: Square[] }, square: Square | null): Square | null =>
  square && inFog.every((each) => distance(each, square) > 0) ? square : null;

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
export const checkSchema = z.object({
  roll: rollSchema,
  /** With advantage or disadvantage: the total of the roll that did not count. */
  edge: z.object({ kind: z.enum(EDGES), other: z.int() }).optional(),
  bonuses: termsSchema,
  total: z.int(),
});
export type Check = z.infer<typeof checkSchema>;

/** What is left of a check whose dice are secret. */
export const NO_CHECK: Check = { roll: { expression: '', parts: [], total: 0 }, bonuses: [], total: 0 };
