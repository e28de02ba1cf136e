import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { readSquares, squaresText } from './parts.js';
import { LIMITS } from '../../limits.js';

export const wall = defineEffect(effectShape('wall', { dice: formulaSchema }), {
  example: 'wall 5',
  guesses: ['barricade', 'block'],
  read: (text) => ({ dice: readSquares(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `raises a wall of ${squaresText(dice)} that blocks spells and movement`,
  hinders: () => false,
  lasts: () => true,
  once: true,
  needsSquare: 'site',
  purpose: () => 'Squares',
  forecast: 'none',
  apply(impact) {
    impact.raiseWall(Math.min(Math.max(1, impact.amount), LIMITS.spellWallLength));
  },
});
