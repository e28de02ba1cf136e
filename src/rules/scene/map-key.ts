import type { RulesContext } from '../context.js';
import { boardIn } from '../maps/board.js';
import { distance, type Square } from '../model/grid.js';
import { blankEntry, type KeyEntry, type KeyStep, type MapKey } from '../model/key.js';
import type { Find } from '../model/finds.js';

// Reading a map's key, and noting what play has done to it.

export const keyOf = ({ records }: RulesContext, mapId: string | null | undefined): readonly KeyEntry[] =>
  records.mapKey.peek(mapId ?? '')?.entries ?? [];

export const keyIn = (game: RulesContext, channelId: string): readonly KeyEntry[] =>
  keyOf(game, boardIn(game, channelId)?.map.id);

export const entryAt = (entries: readonly KeyEntry[], square: Square): KeyEntry | undefined =>
  entries.find((entry) => distance(entry.square, square) === 0);

export const editKey = ({ records }: RulesContext, mapId: string): MapKey =>
  records.mapKey.get(mapId) ?? records.mapKey.put({ id: mapId, entries: [], searched: [] });

/** Returns false if it had been done before. */
export function markDone(game: RulesContext, mapId: string, square: Square, step: KeyStep): boolean {
  if (entryAt(keyOf(game, mapId), square)?.done.includes(step)) return false;
  entryAt(editKey(game, mapId).entries, square)?.done.push(step);
  return true;
}

/** The squares where a search has found this, and it is still there. */
export const foundSquares = (entries: readonly KeyEntry[], find: Find): Square[] =>
  entries.filter((entry) => entry.shown.includes(find)).map(({ square }) => square);

/** S1: the texts that were read out, and that something was found, but not what it does or holds. */
export function knownPartOf({ id, entries }: MapKey): MapKey | undefined {
  const known = entries.flatMap((entry): KeyEntry[] => {
    const text = entry.done.includes('read') ? entry.text : '';
    const { square, shown } = entry;
    return text || shown.length ? [{ ...blankEntry(square), text, shown, done: text ? ['read'] : [] }] : [];
  });
  return known.length ? { id, entries: known, searched: [] } : undefined;
}
