import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { fogOverEnemy } from '../maps/fog.js';
import { walkFrom } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, who, type Character } from '../model/character.js';
import type { EffectDetails } from '../model/effect.js';
import { distance, footprint, shifted, type Square } from '../model/grid.js';
import { withinRange } from '../model/stats.js';
import { squareOf } from './encounter.js';
import { charactersOn, peekStageOf, tokenOf } from '../maps/stage.js';

// K4: nobody grows across a wall.

/** How far someone may shift to find room. */
const MOST_STEPS = 1;

export const changesSize = (substance: EffectDetails): boolean =>
  substance.kind === 'modifier' && substance.stat === 'size';

/** The nearest place for a token of this size, on the character's own side of every wall. Free squares come first. */
function placeFor(
  game: RulesContext,
  character: Character,
  size: number,
  mostSteps: number,
): Square | undefined {
  const [stage, from] = [peekStageOf(game, character), squareOf(game, character)];
  if (!stage || !from) return undefined;
  const terrain = terrainIn(game, stage.channelId);
  if (terrain.fits(from, size)) return from;
  const taken = charactersOn(game, stage)
    .filter(({ id, hidden }) => id !== character.id && !hidden)
    .flatMap((other) => squaresOf(game, other));
  const isFree = (place: Square): boolean =>
    !footprint(place, size).some((square) => taken.some((each) => distance(each, square) === 0));
  const offsets = footprint({ column: 0, row: 0 }, size);
  for (const { square, steps } of walkFrom(terrain, from)) {
    if (steps > mostSteps) break;
    const places = offsets
      .map((offset) => shifted(square, offset, -1))
      .filter((place) => terrain.fits(place, size));
    if (places.length) return places.find(isFree) ?? places[0];
  }
  return undefined;
}

/** Whether there is room for the character at this size, if they have a square at all. */
export const fitsAtSize = (game: RulesContext, character: Character, size: number): boolean =>
  !squareOf(game, character) || placeFor(game, character, size, MOST_STEPS) !== undefined;

export const canGrow = (game: RulesContext, character: Character, substance: EffectDetails): boolean =>
  substance.kind !== 'modifier' ||
  !changesSize(substance) ||
  substance.amount < 1 ||
  fitsAtSize(game, character, withinRange('size', sizeOf(character) + substance.amount));

/** Call after any change of size. One whose shrinking wears off cannot be refused, so goes as far as it takes. */
export function shiftToFit(game: RulesContext, character: Character): void {
  const token = tokenOf(game, character);
  const from = token?.square;
  const to = placeFor(game, character, sizeOf(character), Infinity);
  if (!from || !to || distance(from, to) === 0) return;
  token.square = to;
  game.emit({
    type: 'displaced',
    who: who(character),
    how: 'shifted',
    squares: distance(from, to),
    from,
    to,
    ...fogOverEnemy(game, character, [from, to]),
  });
}
