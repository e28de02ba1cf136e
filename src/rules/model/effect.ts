import { z } from 'zod';
import { POOLS } from './stats.js';
import { CONDITIONS } from './conditions.js';
import { starsSchema } from './stars.js';
import { SCHOOLS } from './schools.js';
import { AREA_REACH } from './area.js';

/** P, S, L and whatever else a spell's formulas name. */
export const variablesSchema = z.object({ P: z.int(), S: z.int(), L: z.int() }).catchall(z.int());
export type SpellVariables = z.infer<typeof variablesSchema>;

/** What ends an effect before its time. */
const earlyEnd = {
  untilDamaged: z.literal(true).optional(),
  /** The save that its bearer repeats. */
  untilSaved: z.object({ stat: z.string(), difficulty: z.int() }).optional(),
};
export type EarlyEnd = z.infer<z.ZodObject<typeof earlyEnd>>;

/** What a lasting effect is. effect-kinds.ts has the traits of each kind. */
export const effectDetailsSchema = z.discriminatedUnion('kind', [
  /** `stat` is a built-in number's key, or the name of one of the table's own. */
  z.object({
    kind: z.literal('modifier'),
    stat: z.string(),
    amount: z.int(),
    scope: z.string().optional(),
    ...earlyEnd,
  }),
  z.object({ kind: z.literal('condition'), condition: z.enum(CONDITIONS), ...earlyEnd }),
  z.object({
    kind: z.literal('recurring'),
    does: z.enum(['damage', 'heal', 'drain']),
    pool: z.enum(POOLS),
    dice: z.string(),
    variables: variablesSchema,
    /** Absent when it is not magic, and cannot be resisted. */
    school: z.enum(SCHOOLS).optional(),
    halved: z.boolean(),
    /** A save halves it, on top of any mishap. */
    saved: z.literal(true).optional(),
    ...earlyEnd,
  }),
  /** `covers` says who is inside while their squares are unknown. */
  z.object({
    kind: z.literal('anti-magic'),
    radius: z.int(),
    stars: starsSchema,
    reaches: z.enum(AREA_REACH).default('everyone'),
    covers: z.array(z.string()),
  }),
  /** Changes no number, but the table should remember it. A `reminder` is a GM's plain text. */
  z.object({
    kind: z.literal('marker'),
    label: z.string().optional(),
    reminder: z.literal(true).optional(),
    ...earlyEnd,
  }),
  z.object({ kind: z.literal('shield'), points: z.int().min(1) }),
  // These four are on the caster, and what they stand for ends with them.
  z.object({ kind: z.literal('concentration') }),
  z.object({ kind: z.literal('zone') }),
  z.object({ kind: z.literal('wall') }),
  z.object({
    kind: z.literal('summons'),
    creature: z.string(),
    count: z.int(),
    creatureIds: z.array(z.string()),
  }),
]);
export type EffectDetails = z.infer<typeof effectDetailsSchema>;

export const effectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Its details. Stored sheets and character files fix the field's name. */
  substance: effectDetailsSchema,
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
