import type { GameEvent } from '../../rules/model/events.js';
import type { EntryFilter, CampaignReader, StoredEntry } from '../../store/store.js';
import { findCharacter } from '../lookup/characters.js';
import type { ActionContext } from '../state/context.js';
import { entriesOf, mentionsOf, readEntry, type Entry } from '../ledger/entry.js';
import { BYTES_PER_READ, fitting, latestEntries } from '../ledger/reading.js';
import { actionSeenBy, EVERYONE, type Viewer, seesFigures } from '../viewer/index.js';
import { pacer } from '../../workers/pacer.js';
import { channelsPlayedBy } from '../../rules/played-channels.js';
import { whoIsIn } from '../viewer/masking.js';

export const HISTORY_DAYS = 90;
const MOST_RECAP_ENTRIES = 5000;
const ENTRIES_PER_READ = 50;
/** How many pages' worth one page looks through for actions that its reader may see. */
const MOST_BATCHES = 20;

/** One whole action, as the history tells it. */
export interface LoggedAction {
  number: number;
  title: string;
  at: number;
  userId: string | null;
  undone: boolean;
  events: GameEvent[];
}

/** The actions as the viewer may see them. `entries` come oldest first, and so do they. */
export function toActions(entries: Entry[], game: ActionContext, viewer: Viewer = game): LoggedAction[] {
  const actions = new Map<number, Omit<LoggedAction, 'title'> & Pick<Entry, 'title'>>();
  for (const { group, title, at, userId, undone, events } of entries) {
    const action = actions.get(group) ?? { number: group, title, at, userId, undone, events: [] };
    action.events.push(...events.filter(({ type }) => type !== 'reminder'));
    actions.set(group, action);
  }
  return [...actions.values()].flatMap((action) => {
    const { title, events } = actionSeenBy(viewer, game, action);
    return events.length ? [{ ...action, title, events }] : [];
  });
}

/** S6: what a player did themselves, and what happened here or where they have played. */
export function readableBy(game: ActionContext): (entry: Pick<Entry, 'channelId' | 'userId'>) => boolean {
  const channels = new Set([game.channelId, ...channelsPlayedBy(game, game.userId ?? '')]);
  return ({ channelId, userId }) => game.isGm || userId === game.userId || channels.has(channelId);
}

export interface LogPage {
  subject: { id: string; name: string } | undefined;
  /** Newest first. */
  actions: LoggedAction[];
  /** Where the next page starts, if there may be one. */
  older: number | undefined;
}

/** S6: a player follows their own character wherever they have played, and others' only in this channel, as other channels may be closed to them. */
export async function logPage(
  reader: CampaignReader,
  game: ActionContext,
  query: { character?: string; before?: number; size: number; fits?: (actions: LoggedAction[]) => boolean },
): Promise<LogPage> {
  const subject = query.character === undefined ? undefined : findCharacter(game, query.character);
  const everywhere = subject && (game.isGm || subject.ownerId === game.userId);
  const filter: EntryFilter = {
    mentioning: subject?.id,
    channelId: everywhere ? undefined : game.channelId,
    groupStarts: subject ? undefined : true,
  };
  const mayRead = readableBy(game);
  const matches = (entry: Entry): boolean =>
    !subject ||
    (mentionsOf(entry).includes(subject.id) &&
      (everywhere ? mayRead(entry) : entry.channelId === game.channelId));
  // The ledger's mentions count what the reader is not told, too.
  const isAbout = ({ events }: LoggedAction): boolean =>
    !subject || seesFigures(game, subject) || whoIsIn(events).some(({ id }) => id === subject.id);
  // An action stands where its first matching entry does, so one that spans pages is shown only once.
  const found: { seq: number; action: LoggedAction }[] = [];
  const batchSize = 2 * query.size;
  let { before } = query;
  let room = BYTES_PER_READ;
  for (let batch = 0; batch < MOST_BATCHES && found.length <= query.size && room > 0; batch++) {
    const sizes = await reader.entrySizes({ ...filter, before }, batchSize);
    const hits = sizes.slice(0, fitting(sizes, room));
    const entries = await entriesOf(
      reader,
      hits.map(({ group }) => group),
    );
    for (const { seq, group, bytes } of hits) {
      room -= bytes;
      const own = entries.filter((entry) => entry.group === group);
      if (own.find(matches)?.seq === seq)
        found.push(
          ...toActions(own, game)
            .filter(isAbout)
            .map((action) => ({ seq, action })),
        );
    }
    before = hits.length < sizes.length || sizes.length === batchSize ? hits.at(-1)?.seq : undefined;
    if (before === undefined) break;
  }
  const shown = found.slice(0, query.size);
  while (shown.length > 1 && query.fits?.(shown.map(({ action }) => action)) === false) shown.pop();
  return {
    subject: subject && { id: subject.id, name: subject.name },
    actions: shown.map(({ action }) => action),
    older: found.length > shown.length ? shown.at(-1)?.seq : before,
  };
}

/** Runs each piece of reading in a transaction of its own. */
export type Read = <T>(work: (reader: CampaignReader) => Promise<T>) => Promise<T>;

interface Selection {
  filter?: EntryFilter;
  /** Applied here, since one search of a long history would hold up play. */
  keeps?: (stored: StoredEntry) => boolean;
  most: number;
}

/**
 * The latest entries by action, oldest first. It finds them a few at a time, and reads each again as it is
 * taken, so a long history is never in memory.
 */
export async function readHistory(
  read: Read,
  { filter, keeps = () => true, most }: Selection,
): Promise<{ groups: AsyncIterable<Entry[]>; complete: boolean }> {
  const pause = pacer();
  const found: { seq: number; group: number; bytes: number }[] = [];
  let before: number | undefined;
  do {
    await pause();
    const batch = await read((reader) => latestEntries(reader, { ...filter, before }, ENTRIES_PER_READ));
    for (const { seq, group, body } of batch.stored.filter(keeps))
      found.push({ seq, group, bytes: body.length });
    ({ before } = batch);
  } while (before !== undefined && found.length < most);
  found.reverse().sort((a, b) => a.group - b.group);

  async function* groups(): AsyncGenerator<Entry[]> {
    let entries: Entry[] = [];
    while (found.length) {
      const seqs = found.splice(0, fitting(found.slice(0, ENTRIES_PER_READ))).map(({ seq }) => seq);
      const batch = await read((reader) => reader.entries({ seqs }, seqs.length));
      for (const stored of batch.sort((a, b) => a.group - b.group || a.seq - b.seq)) {
        if (entries[0] && entries[0].group !== stored.group) {
          yield entries;
          entries = [];
        }
        await pause();
        entries.push(readEntry(stored));
      }
    }
    if (entries.length) yield entries;
  }
  return { groups: groups(), complete: before === undefined };
}

/** A recap is made to be shared, so it holds only what players may see, and nothing that was undone. */
export async function recap(
  read: Read,
  game: ActionContext,
  hours: number,
): Promise<{ actions: AsyncIterable<LoggedAction>; complete: boolean }> {
  const { groups, complete } = await readHistory(read, {
    filter: { channelId: game.channelId, since: game.now - hours * 3_600_000, undone: false },
    most: MOST_RECAP_ENTRIES,
  });
  async function* actions(): AsyncGenerator<LoggedAction> {
    for await (const entries of groups) {
      const told = entries.filter(({ flips }) => !flips);
      yield* toActions(told, game, EVERYONE);
    }
  }
  return { actions: actions(), complete };
}

export async function findAction(
  reader: CampaignReader,
  game: ActionContext,
  number: number,
): Promise<LoggedAction | undefined> {
  return toActions((await entriesOf(reader, [number])).filter(readableBy(game)), game)[0];
}
