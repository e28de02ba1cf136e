import { squaresTaken } from '../../src/rules/casting/aim.js';
import { priceOf } from '../../src/rules/casting/boost.js';
import { repertoire } from '../../src/rules/casting/sources.js';
import { areOpponents, fighters, squareOf, squaresBetween } from '../../src/rules/scene/encounter.js';
import { moveOptions } from '../../src/rules/combat/move-options.js';
import { readyAttacks } from '../../src/rules/combat/weapons.js';
import type { RulesContext } from '../../src/rules/context.js';
import type { Character } from '../../src/rules/model/character.js';
import type { Encounter } from '../../src/rules/model/encounter.js';
import { Unanswered } from '../../src/rules/model/question.js';
import { Refusal } from '../../src/rules/refusal.js';
import { hasCondition, incapacity, isDown } from '../../src/rules/sheet/conditions.js';
import { isHostile } from '../../src/rules/spells/catalog.js';
import { takeTurnStep } from '../../src/rules/tactics/take-step.js';
import type { TurnStep } from '../../src/rules/tactics/turn-step.js';

/** Each attack and affordable spell, at each target. Harm goes to a standing foe, and help to a friend. */
function actionsOf(game: RulesContext, encounter: Encounter, self: Character): TurnStep[] {
  const everyone = fighters(game, encounter);
  const foes = everyone.filter((other) => areOpponents(game, self, other) && !isDown(other));
  const friends = everyone.filter((other) => !areOpponents(game, self, other));
  const spells = repertoire(game, self).filter(
    (spell) => priceOf(game, self, spell, 0) <= self.pools.mp && !squaresTaken(spell).includes('destination'),
  );
  return [
    ...readyAttacks(self).flatMap(({ id, reach }) =>
      foes
        .filter((foe) => (squaresBetween(game, self, foe) ?? 0) <= reach)
        .map((foe): TurnStep => ({ kind: 'attack', meansId: id, targetId: foe.id })),
    ),
    ...spells.flatMap((spell) =>
      (isHostile(spell) ? foes : friends).map(({ id }): TurnStep => ({
        kind: 'cast',
        spellId: spell.id,
        boost: 0,
        targetIds: [id],
        square: null,
      })),
    ),
  ];
}

/** A move to any square in reach, or none, and then any action that the rules allow. */
export function takeRandomTurn(game: RulesContext, encounter: Encounter, self: Character): void {
  if (incapacity(self)) return;
  if (hasCondition(self, 'prone')) takeTurnStep(game, self, { kind: 'stand' });
  const squares = squareOf(game, self) ? moveOptions(game, encounter, self).squares : [];
  const to = squares[game.draw(squares.length + 1)]?.square;
  if (to) takeTurnStep(game, self, { kind: 'move', to });
  const actions = actionsOf(game, encounter, self);
  while (actions.length) {
    try {
      for (const step of actions.splice(game.draw(actions.length), 1)) takeTurnStep(game, self, step);
      return;
    } catch (error) {
      // The rules check a step before they change anything.
      if (!(error instanceof Refusal || error instanceof Unanswered)) throw error;
    }
  }
}
