import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { TABLE } from './audience.js';
import { event } from './parts.js';
import { titleSchema } from '../title.js';
import { seesFigures, type Viewer } from '../viewer.js';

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
  /** The players do not know of the record. */
  secret: z.boolean().optional(),
});
/** What an undo does to one record. */
export type Difference = z.infer<typeof differenceSchema>;

/** As release 1.0 stored a difference. `gmOnly` marks an NPC's figures. */
const wordedDifferenceSchema = z.object({ subject: z.string(), change: z.string(), gmOnly: z.boolean() });

type StoredDifference = Difference | z.infer<typeof wordedDifferenceSchema>;

function differenceFor(viewer: Viewer, difference: StoredDifference): StoredDifference | [] {
  if ('gmOnly' in difference) return difference.gmOnly ? { ...difference, change: '' } : difference;
  if (difference.secret) return [];
  return !difference.who || seesFigures(viewer, difference.who) ? difference : { ...difference, changes: [] };
}

export const HISTORY_EVENTS = [
  event(
    'undone',
    {
      /** The titles of what was taken back, with the action that was asked for first. */
      actions: z.array(z.union([titleSchema, z.string()])),
      /** Whom they named, where the titles are plain sentences. */
      involved: z.array(who).optional(),
      differences: z.array(z.union([differenceSchema, wordedDifferenceSchema])),
      /** The table was told of none of them. */
      /** The table was never told of the action. Stored histories fix the field's name. */
      backstage: z.boolean(),
    },
    {
      isTold: ({ backstage }, { isActor }) => isActor || !backstage,
      redact: (undone, listener) => ({
        ...undone,
        differences: undone.differences.flatMap((each) => differenceFor(listener, each)),
      }),
    },
  ),
  /** Never emitted. In a message's story it marks the action that an Undo button takes back. */
  event('result', { group: z.int() }, TABLE),
  event(
    'data-erased',
    { scope: z.enum(['user', 'server']) },
    { isTold: ({ scope }, { isActor }) => isActor || scope === 'server' },
  ),
] as const;
