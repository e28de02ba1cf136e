import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import type { Encounter } from '../model/encounter.js';
import type { TurnPart } from '../model/events/combat.js';
import { Refusal } from '../refusal.js';
import { combatantOf, encounterOf } from './encounter.js';

// E1: a turn is one move and one action.

/** What was spent is marked with its turn, so nothing has to be cleared when the turn passes. */
const turnKey = ({ id, turnCount }: Encounter): string => `${id}:${turnCount}`;

/** Why this act would break the turn order. Without a `part` it is a free act, which only needs the turn. */
export function turnBreach(
  game: RulesContext,
  character: Character,
  part?: TurnPart,
): 'out-of-turn' | 'spent' | undefined {
  const encounter = encounterOf(game, character);
  if (!encounter?.turnId) return undefined;
  if (encounter.turnId !== character.id) return 'out-of-turn';
  const spentIn = part === 'action' ? character.actedIn : part && combatantOf(game, character)?.movedIn;
  return spentIn === turnKey(encounter) ? 'spent' : undefined;
}

/** A GM is never held to the turn order. */
export const isHeldToTurns = (game: RulesContext): boolean => game.settings['strict-turns'] && !game.isGm;

/** For an act that asks questions before it spends anything. */
export function requireTurn(game: RulesContext, character: Character, part?: TurnPart): void {
  const breach = isHeldToTurns(game) && turnBreach(game, character, part);
  if (!breach) return;
  throw breach === 'spent'
    ? new Refusal(
        `${character.name} has used this turn’s ${part ?? 'action'}, and strict-turns is on.`,
        '/encounter next',
      )
    : new Refusal(`It is not ${character.name}’s turn, and strict-turns is on.`, '/encounter show');
}

/** Uses the turn's action or move. A breach is noted, or refused under `strict-turns`. Outside a running fight all is free. */
export function spendTurn(game: RulesContext, character: Character, part?: TurnPart): void {
  requireTurn(game, character, part);
  const breach = turnBreach(game, character, part);
  const [encounter, combatant] = [encounterOf(game, character), combatantOf(game, character)];
  if (breach === 'out-of-turn') game.emit({ type: 'out-of-turn', who: who(character) });
  if (!part || !combatant || encounter?.turnId !== character.id) return;
  if (breach) game.emit({ type: 'turn-overspent', who: who(character), part });
  // Each mark goes on a record that the act changes anyway, so that it stands in the way of no undo.
  if (part === 'action') character.actedIn = turnKey(encounter);
  else combatant.movedIn = turnKey(encounter);
}
