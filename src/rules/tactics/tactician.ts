import { openCastsBy } from '../open-casts/find.js';
import { requireReadyToCast } from '../declaring/declare.js';
import { squareOf } from '../scene/encounter.js';
import { turnBreach } from '../scene/turn-budget.js';
import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { refusalOf } from '../refusal-of.js';
import { hasCondition, incapacity } from '../sheet/conditions.js';
import { fieldOf } from './field.js';
import { Ground } from './ground.js';
import { attackPlans, bestFirst, spellPlans } from './plans.js';
import type { TurnStep } from './turn-step.js';

/**
 * The next thing for a character to do in its turn, or undefined when the turn is best ended. It changes nothing and
 * remembers nothing, so it is asked again after each step, and again once a counter window has closed.
 */
export function nextStep(game: RulesContext, character: Character): TurnStep | undefined {
  const encounter = game.records.encounter.peek(character.encounterId ?? '');
  if (!encounter?.turnId || encounter.channelId !== game.channelId) return undefined;
  // A move could take a spell that has yet to land out of range.
  if (incapacity(character) || turnBreach(game, character) || openCastsBy(game, character).length)
    return undefined;
  if (hasCondition(character, 'prone')) return { kind: 'stand' };

  const canAct = !turnBreach(game, character, 'action');
  // S4: nothing records the move of one who acts unseen, so it comes before the action and in the same breath.
  const hasMoved =
    encounter.turnId === character.id
      ? turnBreach(game, character, 'move') !== undefined
      : !canAct || game.events.some((event) => event.type === 'moved' && event.who.id === character.id);
  const canMove = !hasMoved && !incapacity(character, 'walk');
  if (!canAct && !(canMove && squareOf(game, character))) return undefined;

  const field = fieldOf(game, encounter, character);
  const ground = new Ground(field, canMove);
  const canCast =
    canAct &&
    !refusalOf(() => {
      requireReadyToCast(game, character);
    });
  const [plan] = bestFirst([
    ...(canAct ? attackPlans(field, ground) : []),
    ...(canCast ? spellPlans(game, field, ground) : []),
  ]);
  const { square, steps } = plan?.stand ?? (canMove ? ground.bestPlace() : ground.here);
  return square && steps ? { kind: 'move', to: square } : plan?.step;
}
