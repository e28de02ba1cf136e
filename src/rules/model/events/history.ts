import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { event } from './parts.js';

const holdingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('spell'), name: z.string(), memorized: z.boolean() }),
  z.object({ kind: z.literal('item'), name: z.string(), carried: z.string(), mp: z.int().nullable() }),
  z.object({ kind: z.literal('writing'), name: z.string(), book: z.string() }),
  z.object({ kind: z.literal('effect'), name: z.string() }),
  z.object({ kind: z.literal('cooldown'), name: z.string(), rounds: z.int() }),
  z.object({ kind: z.literal('member'), who }),
  z.object({ kind: z.literal('seat') }),
  z.object({ kind: z.literal('offers') }),
]);
/** Something that a character or a party has. */
export type Holding = z.infer<typeof holdingSchema>;

const detailSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('value'), field: z.string(), before: z.string(), after: z.string() }),
  z.object({ kind: z.literal('square'), who, before: square.nullable(), after: square.nullable() }),
  z.object({ kind: z.literal('turn'), before: who.nullable(), after: who.nullable() }),
  z.object({ kind: z.literal('active'), who: who.nullable() }),
  z.object({ kind: z.literal('holding'), gained: z.boolean(), holding: holdingSchema }),
]);
export type Detail = z.infer<typeof detailSchema>;

const differenceSchema = z.object({
  /** The kind of record. */
  kind: z.string(),
  how: z.enum(['restored', 'removed', 'changed']),
  name: z.string().optional(),
  who: who.optional(),
  changes: z.array(detailSchema),
});
/** What an undo does to one record. */
export type Difference = z.infer<typeof differenceSchema>;

/** As release 1.0 stored a difference. `gmOnly` marks an NPC's figures. */
const wordedDifferenceSchema = z.object({ subject: z.string(), change: z.string(), gmOnly: z.boolean() });

export const HISTORY_EVENTS = [
  event('undone', {
    /** The titles of what was taken back, with the action that was asked for first. */
    actions: z.array(z.string()),
    /** Whom those actions named. */
    involved: z.array(who).optional(),
    differences: z.array(z.union([differenceSchema, wordedDifferenceSchema])),
    backstage: z.boolean(),
  }),
  /** Never emitted. In a message's story it marks the action that an Undo button takes back. */
  event('result', { group: z.int() }),
  event('data-erased', { scope: z.enum(['user', 'server']) }),
] as const;
