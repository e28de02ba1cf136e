import type { RulesContext } from '../context.js';
import { sizeOf, type Character } from '../model/character.js';
import { footprint, squareName, type Square } from '../model/grid.js';
import { Refusal } from '../refusal.js';
import { boardIn, terrainIn } from './board.js';
import { barrierText, type Barrier } from './terrain.js';
import { onSameStage, peekStageOf, peekToken } from './stage.js';

/** The squares that a character covers. None if they have no square. */
export function squaresOf(game: RulesContext, character: Readonly<Character>): Square[] {
  const square = peekToken(game, character)?.square;
  return square ? footprint(square, sizeOf(character)) : [];
}

/**
 * K4: what is in the way, when no square of the one has a clear line to any square of the other. Where a
 * position is unknown nothing is, and it is the GM's call.
 */
export function obstacleTo(
  game: RulesContext,
  actor: Readonly<Character>,
  target: Readonly<Character> | Square,
): Barrier | undefined {
  const stage = peekStageOf(game, actor);
  if (!stage || ('id' in target && !onSameStage(game, actor, target))) return undefined;
  const terrain = terrainIn(game, stage.channelId);
  const ends = 'id' in target ? squaresOf(game, target) : [target];
  const starts = squaresOf(game, actor);
  if (starts.some((from) => ends.some((to) => terrain.isClear(from, to)))) return undefined;
  return starts[0] && ends[0] && terrain.obstacleBetween(starts[0], ends[0]);
}

/** An enemy whom the party knows of, but does not see now. */
export const isInFog = (game: RulesContext, character: Readonly<Character>): boolean =>
  peekToken(game, character)?.sighting === 'out of sight';

/** Whether to offer a target. In a player's view of the game an enemy in fog has no square to draw a line to. */
export function canSee(game: RulesContext, actor: Readonly<Character>, target: Readonly<Character>): boolean {
  return (game.isGm || !isInFog(game, target)) && !obstacleTo(game, actor, target);
}

/** The sentence that says what blocks a line, if anything does. */
export function whyBlocked(
  game: RulesContext,
  actor: Readonly<Character>,
  target: Readonly<Character> | Square,
): string | undefined {
  const barrier = obstacleTo(game, actor, target);
  if (!barrier) return undefined;
  // In fog, the barrier's square would point to where the target has gone.
  const { channelId = '' } = peekStageOf(game, actor) ?? {};
  const what = boardIn(game, channelId)?.fog && !game.isGm ? barrier.name : barrierText(barrier);
  return `${actor.name} cannot ${barrier.kind === 'window' ? 'reach' : 'see'} ${'id' in target ? target.name : squareName(target)}: ${what} is in the way.`;
}

/** K4: refuses a player whose line is blocked, and asks a GM, who may overrule it. Returns whether one did. */
export function requireClearLine(
  game: RulesContext,
  actor: Readonly<Character>,
  target: Readonly<Character> | Square,
): boolean {
  const reason = whyBlocked(game, actor, target);
  if (!reason) return false;
  if (!game.isGm)
    throw new Refusal(`${reason} A GM can overrule that by acting for ${actor.name}.`, '/encounter move');
  game.confirm({
    key: `blocked:${'id' in target ? target.id : squareName(target)}`,
    title: 'The line is blocked',
    lines: [reason],
    accept: 'Overrule',
  });
  return true;
}
