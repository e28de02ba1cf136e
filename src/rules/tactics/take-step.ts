import { declareCast } from '../declaring/declare.js';
import { move } from '../movement.js';
import { spendTurn } from '../scene/turn-budget.js';
import { attack } from '../combat/weapon-attack.js';
import type { RulesContext } from '../context.js';
import { standUp } from '../effects/removal.js';
import { carry } from '../items/inventory.js';
import type { Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { reveal } from '../secrecy.js';
import { requireSpell } from '../spells/catalog.js';
import { meansOf } from './arsenal.js';
import { lastingSources } from './ready-spells.js';
import type { TurnStep } from './turn-step.js';

/** Does what `nextStep` gave, by the rules that a person's action calls. */
export function takeTurnStep(game: RulesContext, character: Character, step: TurnStep): void {
  switch (step.kind) {
    case 'stand':
      standUp(game, character);
      return;
    case 'move':
      // A GM's own moves are free, but this one is the character's.
      if (game.isGm) spendTurn(game, character, 'move');
      move(game, character, step.to, { walk: true, byItself: true });
      return;
    case 'attack': {
      const target = game.records.character.get(step.targetId);
      const means = meansOf(character).find(({ id }) => id === step.meansId);
      if (!target || !means)
        throw new Refusal(`${character.name} can no longer make that attack.`, '/encounter show');
      if (means.item && means.item.carried !== 'hand') carry(game, character, means.item, 'hand');
      attack(game, character, target, means);
      return;
    }
    case 'cast': {
      const spell = requireSpell(game, step.spellId);
      const targets = game.records.character.getMany(step.targetIds);
      reveal(game, character);
      declareCast(game, character, {
        spell,
        aim: { targets, scenery: null, squares: step.square ? [step.square] : [] },
        sources: lastingSources(game, character, spell),
        boost: step.boost,
        // It catches no friend that the caster knows of, and a hidden one must not stop the turn.
        areaChecked: true,
      });
    }
  }
}
