import { z } from 'zod';
import { GEAR_STATS, POOLS } from './stats.js';
import { AREA_REACH, SCHOOLS, starsSchema } from './spell.js';
import { CONDITIONS } from './conditions.js';

export const variablesSchema = z.object({ P: z.int(), S: z.int(), L: z.int() });

export const substanceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('modifier'), stat: z.enum(GEAR_STATS), amount: z.int() }),
  z.object({ kind: z.literal('condition'), condition: z.enum(CONDITIONS) }),
  z.object({
    kind: z.literal('recurring'),
    does: z.enum(['damage', 'heal', 'drain']),
    pool: z.enum(POOLS),
    dice: z.string(),
    variables: variablesSchema,
    school: z.enum(SCHOOLS),
    halved: z.boolean(),
  }),
  /** `covers` says who is inside while their squares are unknown. */
  z.object({
    kind: z.literal('anti-magic'),
    radius: z.int(),
    stars: starsSchema,
    reaches: z.enum(AREA_REACH).default('everyone'),
    covers: z.array(z.string()),
  }),
  /** Changes no number, but the table should remember it. */
  z.object({ kind: z.literal('marker') }),
]);
export type EffectSubstance = z.infer<typeof substanceSchema>;

export const effectSchema = z.object({
  id: z.string(),
  name: z.string(),
  substance: substanceSchema,
  /** Set when a spell made it, which is what a dispel or a dismissal can end. */
  spellId: z.string().nullable(),
  sourceId: z.string().nullable(),
  /** Rounds left; null until something removes it. */
  rounds: z.int().nullable(),
  /** Outside an encounter, the time from which `rounds` counts. Null while the clock is the story's. */
  since: z.int().nullable(),
  /** Where its ending is announced. */
  channelId: z.string(),
});
export type Effect = z.infer<typeof effectSchema>;
