import { z } from 'zod';
import { isNpc, whoSchema as who } from '../character.js';
import { POOLS, RESISTANCES } from '../stats.js';
import { ROUGH_MAX_HP, roughHp, seesFigures } from '../viewer.js';
import { GMS, SHEET, TABLE, DETAIL } from './audience.js';
import { event } from './parts.js';

const pool = z.enum(POOLS);

const resistedSchema = z.object({
  rolled: z.int(),
  percent: z.int(),
  parts: z.array(z.object({ resistance: z.enum(RESISTANCES), percent: z.int() })),
});
export type Resisted = z.infer<typeof resistedSchema>;

export const SHEET_EVENTS = [
  event(
    'character',
    {
      who,
      how: z.enum(['created', 'imported', 'activated', 'deleted', 'summoned']),
      occupation: z.string(),
    },
    { isTold: ({ who, how }) => how === 'summoned' || !isNpc(who) },
  ),
  event('hidden', { who }, GMS),
  event('renumbered', { who, was: z.string() }, GMS),
  /** `who` goes on acting in this channel's fight, though another character was made active. */
  event('still-seated', { who }, DETAIL),
  /** What an imported character could not keep: its own versions of these spells, older uses, and pools above their maximum. */
  event(
    'import-adjusted',
    { who, spells: z.array(z.string()), usesKept: z.int().nullable(), poolsLowered: z.boolean() },
    SHEET,
  ),
  event('revealed', { who }, TABLE),
  /** Only in the history of data version 2, for a hidden NPC whom just the title named. */
  event('in-title', { who }, GMS),
  event('field', { who, field: z.string(), before: z.string(), after: z.string() }, SHEET),
  event('awarded', { members: z.array(who), name: z.string(), amount: z.int() }, TABLE),
  event(
    'pool',
    { who, pool, before: z.int(), after: z.int(), max: z.int() },
    {
      isTold: ({ who, pool }, listener) => pool === 'hp' || seesFigures(listener, who),
      redact: (change, listener) => {
        const { who, before, after, max } = change;
        return seesFigures(listener, who)
          ? change
          : { ...change, before: roughHp(before, max), after: roughHp(after, max), max: ROUGH_MAX_HP };
      },
    },
  ),
  event(
    'damage',
    {
      who,
      amount: z.int(),
      resisted: resistedSchema.optional(),
      from: z.enum(['overcast', 'bludgeon']).optional(),
    },
    {
      ...TABLE,
      redact: (damage, listener) =>
        damage.from !== 'overcast' || seesFigures(listener, damage.who) ? damage : { ...damage, amount: 0 },
    },
  ),
  event('restored', { who, pool, amount: z.int() }, TABLE),
  event('drained', { who, pool, amount: z.int() }, TABLE),
] as const;
