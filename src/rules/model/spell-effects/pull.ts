import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { amountFlaw, readSquares, squaresText } from './parts.js';

export const pull = defineEffect(effectShape('pull', { dice: formulaSchema }), {
  example: 'pull 2',
  guesses: ['drag', 'yank'],
  read: (text) => ({ dice: readSquares(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `pulls ${squaresText(dice)} closer`,
  hinders: () => true,
  lasts: () => false,
  flaw: ({ dice }) => amountFlaw(dice, 'push'),
  purpose: () => 'Squares',
  needsCaster: true,
  forecast: 'none',
  apply(impact) {
    impact.shove('pulled', impact.amount);
  },
});
