import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { amountFlaw, readSquares, squaresText } from './parts.js';

export const teleport = defineEffect(effectShape('teleport', { dice: formulaSchema }), {
  example: 'teleport 6',
  guesses: ['blink', 'tp', 'move', 'jump'],
  read: (text) => ({ dice: readSquares(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `teleports up to ${squaresText(dice)}`,
  hinders: () => false,
  lasts: () => false,
  needsSquare: 'destination',
  flaw: ({ dice }) => amountFlaw(dice),
  purpose: () => 'Squares',
  needsCaster: true,
  forecast: 'none',
  apply(impact) {
    impact.teleport(impact.amount);
  },
});
