import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { readSquares, squaresText } from './parts.js';

export const teleport = defineEffect(effectShape('teleport', { dice: formulaSchema }), {
  example: 'teleport 6',
  guesses: ['blink', 'tp', 'move', 'jump'],
  read: (text) => ({ dice: readSquares(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `teleports up to ${squaresText(dice)}`,
  hinders: () => false,
  lasts: () => false,
  needsSquare: 'destination',
  purpose: () => 'Squares',
  forecast: 'none',
  apply(impact) {
    impact.teleport(impact.amount);
  },
});
