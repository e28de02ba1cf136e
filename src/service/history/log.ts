import { isNpc } from '../../rules/sheet/character.js';
import type { GameEvent } from '../../rules/state/events.js';
import type { EntryFilter, GuildReader } from '../../store/store.js';
import { findCharacter } from '../lookup/characters.js';
import type { Play } from '../play.js';
import { readEntry, type Entry } from './entry.js';
import { entriesOf } from './undo-plan.js';

export const HISTORY_DAYS = 90;
const MOST_RECAP_ENTRIES = 5000;

/** One whole action, as the history tells it. */
export interface LoggedAction {
  number: number;
  title: string;
  at: number;
  userId: string | null;
  undone: boolean;
  events: GameEvent[];
}

/** Making, editing and deleting NPCs is the GM's own business. */
export function isBackstage([first]: readonly GameEvent[]): boolean {
  if (first?.type === 'character') return isNpc(first.who) && first.how !== 'summoned';
  return first?.type === 'field' && isNpc(first.who);
}

/** `entries` come oldest first, and so do the actions. */
export function toActions(entries: Entry[], { isGm }: { isGm: boolean }): LoggedAction[] {
  const actions = new Map<number, LoggedAction>();
  for (const { group, title, at, userId, undone, events } of entries) {
    const action = actions.get(group) ?? { number: group, title, at, userId, undone, events: [] };
    action.events.push(...events);
    actions.set(group, action);
  }
  return [...actions.values()].filter(({ events }) => events.length && (isGm || !isBackstage(events)));
}

export interface LogPage {
  subject: { id: string; name: string } | undefined;
  /** Newest first. */
  actions: LoggedAction[];
  /** Where the next page starts, if there may be one. */
  older: number | undefined;
}

/** A player follows their own character everywhere, and others' only in this channel, as other channels may be closed to them. */
export async function logPage(
  reader: GuildReader,
  game: Play,
  query: { character?: string; before?: number; size: number },
): Promise<LogPage> {
  const subject = query.character === undefined ? undefined : findCharacter(game, query.character);
  const everywhere = subject && (game.isGm || subject.ownerId === game.userId);
  const filter: EntryFilter = {
    mentioning: subject?.id,
    channelId: everywhere ? undefined : game.channelId,
    groupStarts: subject ? undefined : true,
  };
  const hits = await reader.entries({ ...filter, before: query.before }, query.size * 5);
  const groups = [...new Set(hits.map(({ group }) => group))];
  const shown = groups.slice(0, query.size);
  const next = hits.find(({ group }) => !shown.includes(group));
  return {
    subject: subject && { id: subject.id, name: subject.name },
    actions: toActions(await entriesOf(reader, shown), game).reverse(),
    older: next ? next.seq + 1 : hits.length === query.size * 5 ? hits.at(-1)?.seq : undefined,
  };
}

/** A recap is made to be shared, so it holds only what players may see, and nothing that was undone. */
export async function recap(
  reader: GuildReader,
  game: Play,
  hours: number,
): Promise<{ actions: LoggedAction[]; complete: boolean }> {
  const stored = await reader.entries(
    { channelId: game.channelId, since: game.now - hours * 3_600_000, undone: false },
    MOST_RECAP_ENTRIES,
  );
  const entries = stored
    .map(readEntry)
    .filter(({ flips }) => !flips)
    .reverse();
  return { actions: toActions(entries, { isGm: false }), complete: stored.length < MOST_RECAP_ENTRIES };
}

export async function findAction(reader: GuildReader, number: number): Promise<LoggedAction | undefined> {
  return toActions(await entriesOf(reader, [number]), { isGm: true })[0];
}
