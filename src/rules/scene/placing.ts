import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { freeSquaresAround } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, type Character } from '../model/character.js';
import { PARTY_SIDE, type Stage } from '../model/encounter.js';
import { footprint, gapBetween, type Square } from '../model/grid.js';
import { addBystander, charactersOn, stageOf, tokenOf, tokenOn } from '../maps/stage.js';
import { LIMITS } from '../limits.js';

/** The nearest place around `centre` with room for the character, if there is one. */
export function freeSquareNear(
  game: RulesContext,
  stage: Stage,
  centre: Square | null,
  character: Character,
): Square | null {
  if (!centre) return null;
  // S3: a hidden NPC's square counts as empty, except to a GM who is laying out the fog or an ambush.
  const isInTheWay = (other: Character): boolean =>
    !other.hidden || character.hidden || (game.isPrivate && other.fogged === true);
  const taken = charactersOn(game, stage)
    .filter(isInTheWay)
    .flatMap((other) => squaresOf(game, other));
  const terrain = terrainIn(game, stage.channelId);
  return freeSquaresAround(terrain, centre, taken, 1, sizeOf(character))[0] ?? null;
}

/** Before round 1, one of the party who has no square takes a free starting square, or one near the last. */
export function takeStartingSquare(game: RulesContext, stage: Stage, character: Character): void {
  const { starts = [], round, channelId } = stage;
  const token = tokenOf(game, character);
  const last = starts.at(-1);
  if (!last || round > 0 || token?.side !== PARTY_SIDE || token.square) return;
  // S3: to go round a hidden NPC would show where it is.
  const taken = charactersOn(game, stage).flatMap((other) => (other.hidden ? [] : squaresOf(game, other)));
  const [terrain, size] = [terrainIn(game, channelId), sizeOf(character)];
  const free = starts.find(
    (square) => terrain.fits(square, size) && gapBetween(footprint(square, size), taken) > 0,
  );
  const square = free ?? freeSquaresAround(terrain, last, taken, 1, size)[0];
  token.square = square ? { ...square } : null;
}

/** Gives a newcomer who has no square one beside another, in a fight or outside one. */
export function standBeside(game: RulesContext, host: Character, newcomer: Character, side: number): void {
  const stage = stageOf(game, host);
  const centre = tokenOf(game, host)?.square ?? null;
  if (!stage || !centre) return;
  const square = freeSquareNear(game, stage, centre, newcomer);
  const hasRoom = square && !newcomer.encounterId && stage.bystanders.length < LIMITS.bystanders;
  const token = tokenOn(stage, newcomer.id) ?? (hasRoom ? addBystander(stage, newcomer, side) : undefined);
  if (token) token.square ??= square;
}
