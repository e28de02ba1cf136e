import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { freeSquaresAround } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, type Character } from '../model/character.js';
import type { Encounter } from '../model/encounter.js';
import type { Square } from '../model/grid.js';
import { fighters } from './encounter.js';

/** The nearest place around `centre` with room for the character, if there is one. */
export function freeSquareNear(
  game: RulesContext,
  encounter: Encounter,
  centre: Square | null,
  character: Character,
): Square | null {
  if (!centre) return null;
  const taken = fighters(game, encounter).flatMap((fighter) => squaresOf(game, fighter));
  const terrain = terrainIn(game, encounter.channelId);
  return freeSquaresAround(terrain, centre, taken, 1, sizeOf(character))[0] ?? null;
}
