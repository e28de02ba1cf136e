import { z } from 'zod';
import { boundPassedBy } from '../../rules/model/bounds.js';
import { changedFields } from '../../rules/model/plain-data.js';
import { parseJson } from '../../store/json.js';
import type { CampaignReader, StoredEntry } from '../../store/store.js';
import { DATA_VERSION, upgradePatch } from '../../store/upgrades.js';
import type { Ledger, ActionContext } from '../state/context.js';
import { isLedgered, KINDS, type Kind } from '../state/records.js';
import { stampOf, type Change } from '../state/snapshot.js';
import { storySchema } from '../../rules/model/cast.js';
import { titleSchema, type Title } from '../../rules/model/title.js';
import { upgradeAction } from './old-entries.js';
import { fitting } from './reading.js';
import type { Encounter } from '../../rules/model/encounter.js';

const fields = z.record(z.string(), z.unknown()).nullable();

/**
 * Null on a side means no record. When there is one on both, only the fields that differ are kept,
 * and an optional field that a side lacked is absent from it.
 */
const patchSchema = z.object({
  kind: z.enum(KINDS),
  id: z.string(),
  before: fields,
  after: fields,
  stampBefore: z.int().nullable(),
  stampAfter: z.int().nullable(),
});
export type Patch = z.infer<typeof patchSchema>;

const bodySchema = z.object({
  version: z.int().min(1).max(DATA_VERSION),
  title: z.union([titleSchema, z.string()]),
  byGm: z.boolean(),
  rolledDice: z.boolean(),
  events: storySchema,
  patches: z.array(patchSchema),
  /** For an undo: the groups that it undid or redid. */
  flips: z.array(z.object({ group: z.int(), undone: z.boolean() })).optional(),
});

export type Entry = Omit<StoredEntry, 'body'> & Omit<z.infer<typeof bodySchema>, 'title'> & { title: Title };

const UNREADABLE: z.infer<typeof bodySchema> = {
  version: 0,
  title: 'An action that cannot be read',
  byGm: true,
  rolledDice: false,
  events: [],
  patches: [],
};
export const isUnreadable = ({ version }: Entry): boolean => version === UNREADABLE.version;

/** A patch's fields are checked when an undo makes a record of them. */
function readBody(value: unknown): z.infer<typeof bodySchema> | undefined {
  const told = typeof value === 'object' && { ...value, patches: undefined };
  return !boundPassedBy('entry', told) && bodySchema.validate(value) ? bodySchema.parse(value) : undefined;
}

/** A damaged entry tells nothing, and does not stop the history around it from being read. */
export function readEntry({ body, ...stored }: StoredEntry): Entry {
  const read = readBody(parseJson(body)) ?? UNREADABLE;
  const { title, events } = read;
  const action = typeof title === 'string' ? upgradeAction(title, events) : { title };
  return {
    ...stored,
    ...read,
    ...action,
    patches: read.patches.map((patch) => upgradePatch(patch, read.version)),
  };
}

/** No action of real play comes near this: the largest import is a third of it. An edited file's could be far more. */
const LARGEST_ACTION = { entries: 2000, bytes: 24 * 2 ** 20 };

/** Oldest first. Never cut short, since an undo of half an action would corrupt the game: one too large is unreadable. */
export async function entriesOf(reader: CampaignReader, groups: number[]): Promise<Entry[]> {
  const stored: StoredEntry[] = [];
  for (const group of new Set(groups)) {
    const sizes = await reader.entrySizes({ groups: [group] }, LARGEST_ACTION.entries);
    if (sizes.length < LARGEST_ACTION.entries && fitting(sizes, LARGEST_ACTION.bytes) === sizes.length)
      stored.push(...(await reader.entries({ groups: [group] }, sizes.length)));
    else
      stored.push(...(await reader.entries({ seqs: [group] }, 1)).map((first) => ({ ...first, body: '' })));
  }
  const entries = stored.sort((a, b) => a.seq - b.seq).map(readEntry);
  const damaged = new Set(entries.filter(isUnreadable).map(({ group }) => group));
  return entries.map((entry) => (damaged.has(entry.group) ? { ...entry, patches: [] } : entry));
}

export const keyOf = ({ kind, id }: { kind: Kind; id: string }): string => `${kind}:${id}`;

/** Mentions by which an undo finds the entries that no record's stamp leads to. */
export const MARKS = {
  deleted: keyOf,
  /** A channel holds one encounter at a time, so those that have been in it go back in order. */
  vacated: (channelId: string): string => `vacated:${channelId}`,
  /** Removed by an undo. */
  unmade: (record: Parameters<typeof keyOf>[0]): string => `unmade:${keyOf(record)}`,
  undid: (group: number): string => `undid:${group}`,
};

/** The ids of the characters and users that a value speaks of, however deep. */
export function mentionsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found;
  if (Array.isArray(value)) {
    for (const part of value) mentionsIn(part, found);
    return found;
  }
  const { id, ownerId, runnerId, userId } = value as Partial<Record<string, unknown>>;
  if (typeof id === 'string' && ownerId !== undefined) {
    found.add(id);
    if (typeof ownerId === 'string') found.add(ownerId);
    if (typeof runnerId === 'string') found.add(runnerId);
  }
  if (typeof userId === 'string') found.add(userId);
  for (const field in value) mentionsIn(value[field as keyof object], found);
  return found;
}

/** What only follows from an undo keeps its stamp, or the undo itself would stand in the way of the next. */
export function stampAfter(change: Change, seq: number, { rewind }: Ledger): number {
  if (!isLedgered(change.kind)) return 0;
  return (rewind && (rewind.stamps.get(keyOf(change)) ?? stampOf(change.before))) ?? seq;
}

function patchFor(change: Change, stamp: number): Patch {
  const { kind, id } = change;
  const [before = null, after = null]: (Patch['before'] | undefined)[] = [change.before, change.after];
  const stamps = { stampBefore: stampOf(change.before), stampAfter: after && stamp };
  if (!before || !after) return { kind, id, before, after, ...stamps };
  const differing = changedFields(before, after);
  const only = (row: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(differing.map((field) => [field, row[field]]));
  return { kind, id, before: only(before), after: only(after), ...stamps };
}

export function writeEntry(
  game: ActionContext,
  changes: Change[],
  ledger: Ledger,
  cause: string,
): StoredEntry {
  const seq = ledger.transaction.revision;
  const kept = ledger.erased ? [] : changes.filter(({ kind }) => isLedgered(kind));
  const { title, events } = game;
  const mentions = mentionsIn(events, new Set(ledger.rewind?.mentions));
  for (const change of kept) {
    if (change.kind !== 'spell') mentionsIn([change.before, change.after], mentions);
    if (change.kind === 'player') mentions.add(change.id);
    if (change.kind === 'encounter' && !change.after && !ledger.rewind)
      mentions.add(MARKS.vacated((change.before as Encounter).channelId));
    if (!change.after) mentions.add(ledger.rewind ? MARKS.unmade(change) : MARKS.deleted(change));
  }
  const body: z.infer<typeof bodySchema> = {
    version: DATA_VERSION,
    title,
    byGm: game.isGm,
    rolledDice: game.rolledOpenly,
    events,
    patches: kept.map((change) => patchFor(change, stampAfter(change, seq, ledger))),
    flips: ledger.rewind?.flips,
  };
  return {
    seq,
    cause,
    group: game.group,
    userId: ledger.erased ? null : game.userId,
    channelId: game.channelId,
    at: game.now,
    mentions: ` ${[...mentions].join(' ')} `,
    undone: false,
    body: JSON.stringify(body),
  };
}

export const mentionsOf = (entry: Entry): string[] => entry.mentions.split(' ').filter(Boolean);
