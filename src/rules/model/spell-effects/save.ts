import { formulaSchema, writeDice } from '../formula.js';
import { Unreadable } from '../notation.js';
import { statName } from '../stats.js';
import { defineEffect, effectShape } from './kind.js';
import { numberNameSchema, readNumberName, readPlainDice } from './parts.js';

export const save = defineEffect(effectShape('save', { stat: numberNameSchema, dice: formulaSchema }), {
  example: 'save drive vs 10+P',
  guesses: ['saving-throw', 'check', 'dc', 'resist'],
  read(text) {
    const [, name, difficulty] = /^(.+?)\s(?:vs\.?|versus|against|dc)\s(.+)$/is.exec(text) ?? [];
    if (!name || !difficulty)
      throw new Unreadable('it needs a number of the target’s, “vs” and a difficulty');
    return {
      stat: readNumberName(name.trim(), 'what is checked'),
      dice: readPlainDice(difficulty.trim()),
    };
  },
  write: ({ stat, dice }) => `${stat} vs ${writeDice(dice)}`,
  summary: ({ stat, dice }) => `${statName(stat)} check against ${dice} to save`,
  // Nobody resists what is welcome.
  hinders: () => true,
  lasts: () => false,
  interrupts: () => false,
  purpose: () => 'Difficulty',
  forecast: 'as-cast',
  apply(impact, { stat }) {
    impact.save(stat, impact.amount);
  },
});
