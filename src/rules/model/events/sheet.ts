import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { POOLS, RESISTANCES } from '../stats.js';
import { event } from './parts.js';

const pool = z.enum(POOLS);

const resistedSchema = z.object({
  rolled: z.int(),
  percent: z.int(),
  parts: z.array(z.object({ resistance: z.enum(RESISTANCES), percent: z.int() })),
});
export type Resisted = z.infer<typeof resistedSchema>;

export const SHEET_EVENTS = [
  event('character', {
    who,
    how: z.enum(['created', 'imported', 'activated', 'deleted', 'summoned']),
    occupation: z.string(),
  }),
  event('hidden', { who }),
  event('revealed', { who }),
  /** A hidden NPC that the action's title names, and no other event does. */
  event('in-title', { who }),
  event('field', { who, field: z.string(), before: z.string(), after: z.string() }),
  event('pool', { who, pool, before: z.int(), after: z.int(), max: z.int() }),
  event('damage', {
    who,
    amount: z.int(),
    resisted: resistedSchema.optional(),
    from: z.enum(['overcast', 'bludgeon']).optional(),
  }),
  event('restored', { who, pool, amount: z.int() }),
  event('drained', { who, pool, amount: z.int() }),
] as const;
