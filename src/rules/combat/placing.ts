import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { freeSquaresAround } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, type Character } from '../model/character.js';
import { PARTY_SIDE, type Encounter } from '../model/encounter.js';
import { footprint, gapBetween, type Square } from '../model/grid.js';
import { combatantOf, fighters } from './encounter.js';

/** The nearest place around `centre` with room for the character, if there is one. */
export function freeSquareNear(
  game: RulesContext,
  encounter: Encounter,
  centre: Square | null,
  character: Character,
): Square | null {
  if (!centre) return null;
  // S3: a hidden NPC's square counts as empty, except to a GM who is laying out the fog or an ambush.
  const isInTheWay = (other: Character): boolean =>
    !other.hidden || character.hidden || (game.isPrivate && other.fogged === true);
  const taken = fighters(game, encounter)
    .filter(isInTheWay)
    .flatMap((fighter) => squaresOf(game, fighter));
  const terrain = terrainIn(game, encounter.channelId);
  return freeSquaresAround(terrain, centre, taken, 1, sizeOf(character))[0] ?? null;
}

/** Before round 1, one of the party who has no square takes a free starting square, or one near the last. */
export function takeStartingSquare(game: RulesContext, encounter: Encounter, character: Character): void {
  const { starts = [], round, channelId } = encounter;
  const combatant = combatantOf(game, character);
  const last = starts.at(-1);
  if (!last || round > 0 || combatant?.side !== PARTY_SIDE || combatant.square) return;
  // S3: to go round a hidden NPC would show where it is.
  const taken = fighters(game, encounter).flatMap((other) => (other.hidden ? [] : squaresOf(game, other)));
  const [terrain, size] = [terrainIn(game, channelId), sizeOf(character)];
  const free = starts.find(
    (square) => terrain.fits(square, size) && gapBetween(footprint(square, size), taken) > 0,
  );
  const square = free ?? freeSquaresAround(terrain, last, taken, 1, size)[0];
  combatant.square = square ? { ...square } : null;
}
