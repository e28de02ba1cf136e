import { openCastsBy } from '../casting/cast.js';
import { requireReadyToCast } from '../casting/declare.js';
import { turnBreach } from '../combat/turn-budget.js';
import { readyAttacks } from '../combat/weapons.js';
import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { refusalOf } from '../refusal-of.js';
import { hasCondition, incapacity } from '../sheet/conditions.js';
import { fieldOf, type Field } from './field.js';
import { Ground } from './ground.js';
import { averageDamage } from './outlooks.js';
import { attackPlans, bestFirst, spellPlans } from './plans.js';
import { reachOfSpell, readySpells } from './ready-spells.js';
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
  if (!canAct && !canMove) return undefined;

  const field = fieldOf(game, encounter, character);
  if (!canAct && !field.self.square) return undefined;
  const ground = new Ground(field, canMove && field.self.square ? favouriteReach(field) : 1, canMove);
  const canCast =
    canAct &&
    !refusalOf(() => {
      requireReadyToCast(game, character);
    });
  const [plan] = bestFirst([
    ...(canAct && !incapacity(character, 'attack') ? attackPlans(field, ground) : []),
    ...(canCast ? spellPlans(game, field, ground) : []),
  ]);
  const { square, steps } = plan?.stand ?? (canMove ? ground.bestPlace() : ground.here);
  return square && steps ? { kind: 'move', to: square } : plan?.step;
}

/** The reach of what it hits hardest with. A spell that is cooling counts, since it will be back. */
function favouriteReach({ game, self: { sheet } }: Field): number {
  const spells = incapacity(sheet, 'cast') ? [] : readySpells(game, { ...sheet, cooldowns: [] });
  const [best] = bestFirst([
    ...readyAttacks(sheet).map((means) => ({ reach: means.reach, worth: averageDamage(game, sheet, means) })),
    ...spells.map(({ spell, effects }) => ({
      reach: reachOfSpell(spell),
      worth: effects.reduce(
        (sum, { effect, amount }) => sum + (effect.kind === 'damage' && !effect.onCaster ? amount : 0),
        0,
      ),
    })),
  ]);
  return best?.reach ?? 1;
}
