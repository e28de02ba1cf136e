import type { CampaignReader } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { actionSeenBy } from '../viewer/index.js';
import { readEntry, type Entry } from '../ledger/entry.js';
import type { GameEvent } from '../../rules/model/events.js';

const SEARCH_DEPTH = 200;
/** What a lasting effect may have swayed. */
const SWAYED: GameEvent['type'][] = [
  'attack',
  'star-check',
  'save',
  'check',
  'roll',
  'counter',
  'damage',
  'moved',
  'joined',
];

/**
 * Whether a player may have had the good of an effect that these entries began. Armour that turns an attack changes
 * no record, so nothing else would stop its cost coming back. What the player was not told of does not count (S1).
 */
export async function wasReliedOn(
  reader: CampaignReader,
  game: ActionContext,
  entries: Entry[],
): Promise<boolean> {
  const began = entries.find(({ events }) => events.some(({ type }) => type === 'effect-began'));
  if (!began || game.userId === null) return false;
  // What befalls a borrowed character names only its owner.
  const ownerId = began.events.find((event) => event.type === 'effect-began')?.who.ownerId;
  const recent = await reader.entries(
    { mentioning: ownerId ?? game.userId, undone: false, since: began.at },
    SEARCH_DEPTH,
  );
  return recent
    .filter(({ seq, group }) => seq > began.seq && group !== began.group)
    .map(readEntry)
    .some((later) => actionSeenBy(game, game, later).events.some(({ type }) => SWAYED.includes(type)));
}
