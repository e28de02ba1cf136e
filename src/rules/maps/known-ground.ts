import type { RulesContext } from '../context.js';
import { playerOf, type Who } from '../model/character.js';
import { footprint, squareName, type Square } from '../model/grid.js';
import { Refusal } from '../refusal.js';
import { boardIn } from './board.js';
import { partySight } from './fog.js';
import { SquareSet } from './square-set.js';

// S1: a player can name, and walk over, only what the party has seen. Any other answer would map the fog.

/** The squares that the caller knows. Undefined if that is all of them: for a GM, or without fog. */
export const knownGround = (game: RulesContext, channelId: string): SquareSet | undefined =>
  game.isGm ? undefined : partyGround(game, channelId);

/** The squares that a character knows, whoever is asking. The GM's creatures know them all. */
export const groundKnownTo = (
  game: RulesContext,
  channelId: string,
  character: Who,
): SquareSet | undefined => (playerOf(character) === null ? undefined : partyGround(game, channelId));

function partyGround(game: RulesContext, channelId: string): SquareSet | undefined {
  const board = boardIn(game, channelId);
  const sight = board && partySight(game, channelId);
  if (!board || !sight) return undefined;
  const known = new SquareSet(board.map, board.state.seen);
  known.addAll(sight);
  return known;
}

/** Whether all that a creature would cover there is known. */
export const isKnown = (known: SquareSet | undefined, square: Square, size = 1): boolean =>
  !known || footprint(square, size).every((each) => known.has(each));

/** Call it before any check of what is on the square. */
export function requireKnown(known: SquareSet | undefined, square: Square, size = 1): void {
  if (isKnown(known, square, size)) return;
  const what = size > 1 ? `all the ground at ${squareName(square)}` : squareName(square);
  throw new Refusal(`The party has not seen ${what}. Pick a square that it has, or ask a GM.`, '/map show');
}
