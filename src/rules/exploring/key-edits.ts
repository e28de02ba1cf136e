import { isDeepStrictEqual } from 'node:util';
import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { squaresAlong, type WallLine } from '../map-edits/walls.js';
import { isOn, squareName, type Square } from '../model/grid.js';
import { blankEntry, isEmpty, type KeyDesign, type KeyEntry, type KeyStep } from '../model/key.js';
import type { GameMap } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { sweepRetired } from '../spells/homebrew.js';
import { editKey, entryAt, keyOf } from '../scene/map-key.js';
import { isWalledUp, squareBeyond, wallUp } from './secret-doors.js';

// A GM's changes to a map's key.

const COMMAND = '/map key';

/** What play has done stands, unless the edit changes the part that it was done to. */
const UNDONE_BY: Record<KeyStep, (keyof KeyDesign)[]> = {
  read: ['text'],
  sprung: ['trap'],
  taken: ['treasure', 'leyline'],
  found: ['trap', 'treasure', 'leyline', 'door', 'difficulty'],
};

const spellsIn = ({ treasure }: KeyDesign): string[] => treasure.flatMap(({ spellIds }) => spellIds);

function putEntry(game: RulesContext, map: Readonly<GameMap>, design: KeyDesign): void {
  const { square, door } = design;
  const name = squareName(square);
  if (!isOn(map, square)) throw new Refusal(`${name} is not on ${map.name}.`, COMMAND);
  if (!isOn(map, squareBeyond(design) ?? square))
    throw new Refusal(`A door on the ${door ?? ''} edge of ${name} would lead off the map.`, COMMAND);
  const key = editKey(game, map.id);
  const old = entryAt(key.entries, square) ?? blankEntry(square);
  const isKept = (field: keyof KeyDesign): boolean => isDeepStrictEqual(old[field], design[field]);
  const entry: KeyEntry = {
    ...design,
    done: old.done.filter((step) => UNDONE_BY[step].every(isKept)),
    shown: old.shown.filter(isKept),
  };
  key.entries = [...key.entries.filter((other) => other !== old), ...(isEmpty(entry) ? [] : [entry])].sort(
    (a, b) => a.square.column - b.square.column || a.square.row - b.square.row,
  );
  requireWithin(key.entries.length, LIMITS.keyedSquares, 'squares in a map’s key', COMMAND);
  if (door && !isKept('door')) wallUp(game, map.id, design);
  sweepRetired(game, spellsIn(old));
}

/** Each takes the place of whatever its square had. An empty one only clears it. */
export function setKey(game: RulesContext, map: Readonly<GameMap>, designs: readonly KeyDesign[]): void {
  for (const design of designs) putEntry(game, map, design);
  const how = designs.length && designs.every(isEmpty) ? 'removed' : 'set';
  game.emit({ type: 'key-edited', mapId: map.id, how, squares: designs.map(({ square }) => square) });
}

export const designAt = (game: RulesContext, mapId: string, square: Square): KeyDesign =>
  entryAt(keyOf(game, mapId), square) ?? blankEntry(square);

export function addSecretDoors(
  game: RulesContext,
  map: Readonly<GameMap>,
  { from, to, edge }: WallLine,
): void {
  setKey(
    game,
    map,
    squaresAlong(from, to).map((square) => ({ ...designAt(game, map.id, square), door: edge ?? 'square' })),
  );
}

/** Call it after walls have changed. A secret door goes with the wall that it was in. */
export function dropLostDoors(game: RulesContext, map: Readonly<GameMap>): void {
  for (const entry of keyOf(game, map.id)) {
    if (entry.door && !entry.done.includes('found') && !isWalledUp(game, map.id, entry))
      putEntry(game, map, { ...entry, door: null });
  }
}

/** Makes the place new, as after a rehearsal: texts unread, traps set, treasure back and secret doors walled up. */
export function resetKey(game: RulesContext, map: Readonly<GameMap>): void {
  const key = editKey(game, map.id);
  key.searched = [];
  for (const entry of key.entries) {
    Object.assign(entry, { done: [], shown: [] });
    if (entry.door) wallUp(game, map.id, entry);
  }
  game.emit({ type: 'key-edited', mapId: map.id, how: 'reset', squares: [] });
}
