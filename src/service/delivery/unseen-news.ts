import { isUnseen } from '../../rules/open-casts/unseen.js';
import type { Character } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { CampaignReader } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { readEntry } from '../ledger/entry.js';
import { toldToTable } from '../viewer/index.js';
import { isAboutHidden } from '../viewer/masking.js';

// S3: what befalls a hidden NPC is left out of the table's messages. A GM hears of it, privately, with their next
// command or press in that channel. Only the numbers of the ledger's entries are kept.

const MOST_KEPT = 10;

const fateOf = ({ name, pools, effects }: Character): string =>
  [name, pools.hp, ...effects.map(({ id }) => id)].join();

/** A spell from the fog has no message of its own, and a slow one ends on someone else's press. */
const endsUnseenSpell = ({ records }: ActionContext): boolean =>
  [
    ...records.cast.changes().map(({ before, after }) => !after && before),
    ...records.choice.changes().map(({ before, after }) => !after && before?.cast),
  ].some((cast) => cast && isUnseen(cast));

export function keepUnseenNews(game: ActionContext): void {
  const befell = game.records.character.changes(
    ({ before, after }) =>
      before?.hidden === true && after?.hidden === true && fateOf(before) !== fateOf(after),
  );
  const played = game.events.some((event) => event.type === 'auto-turn' && event.who.hidden);
  if (!befell.length && !played && !endsUnseenSpell(game)) return;
  // A GM's private reply has told it already.
  if (game.isGm && !toldToTable(game, game.events).length) return;
  const { seqs = [] } = game.records.unseenNews.peek(game.channelId) ?? {};
  game.records.unseenNews.put({
    id: game.channelId,
    seqs: [...seqs, game.snapshot.revision + 1].slice(-MOST_KEPT),
  });
}

const isWithheld = (event: GameEvent): boolean =>
  event.unseen === true || isAboutHidden(event, ({ hidden }) => hidden === true);

/** Oldest first: each action that still stands, with only what the table was not told. */
export async function readUnseenNews(reader: CampaignReader, seqs: number[]) {
  const entries = await reader.entries({ seqs, undone: false }, seqs.length);
  return entries
    .reverse()
    .map(readEntry)
    .map(({ title, events }) => ({ title, events: events.filter(isWithheld) }))
    .filter(({ events }) => events.length);
}

export type UnseenNews = Awaited<ReturnType<typeof readUnseenNews>>;

export function dropUnseenNews(game: ActionContext, channelId: string, told: number[]): void {
  const seqs = game.records.unseenNews.peek(channelId)?.seqs.filter((seq) => !told.includes(seq)) ?? [];
  if (seqs.length) game.records.unseenNews.put({ id: channelId, seqs });
  else game.records.unseenNews.delete(channelId);
}
