import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { amountFlaw, readSquares, squaresText } from './parts.js';

export const push = defineEffect(effectShape('push', { dice: formulaSchema }), {
  example: 'push 2',
  guesses: ['knockback', 'knock-back', 'shove', 'repel'],
  read: (text) => ({ dice: readSquares(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `pushes ${squaresText(dice)} away`,
  hinders: () => true,
  lasts: () => false,
  flaw: ({ dice }) => amountFlaw(dice, 'pull'),
  purpose: () => 'Squares',
  needsCaster: true,
  forecast: 'none',
  apply(impact) {
    impact.shove('pushed', impact.amount);
  },
});
