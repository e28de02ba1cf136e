import { priceOf } from '../../rules/casting/boost.js';
import type { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import type { Option } from '../../rules/model/question.js';
import type { Spell } from '../../rules/model/spell.js';
import { refusalOf } from '../../rules/refusal-of.js';
import { affordableExtras } from './odds.js';

/** The boosts that the caster can pay for, from none upwards. Empty when there is no choice to make. */
export function boostOptions(game: RulesContext, caster: Character, spell: Spell): Option[] {
  if (spell.boost === null || !game.on('mana')) return [];
  const price = (steps: number): number => priceOf(game, caster, spell, steps);
  const options = affordableExtras(Math.floor((caster.pools.mp - price(0)) / spell.boost))
    .filter((steps) => !refusalOf(() => price(steps)))
    .map((steps) => ({
      value: String(steps),
      label: steps ? `Boost ${steps}` : 'No boost',
      description: `${price(steps)} MP`,
    }));
  return options.length > 1 ? options : [];
}

export function chooseBoost(game: RulesContext, caster: Character, spell: Spell): number | undefined {
  const options = boostOptions(game, caster, spell);
  if (!options.length) return undefined;
  const [picked] = game.ask({
    key: 'boost',
    title: `Boost ${spell.name}?`,
    lines: [`Each step costs ${spell.boost ?? 0} MP, and ${caster.name} has ${caster.pools.mp}.`],
    options,
    menu: 1,
    decline: 'Cancel',
  });
  return Number(picked);
}
