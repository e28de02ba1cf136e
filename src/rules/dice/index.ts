export { percent, type Chance } from './chance.js';
export type { Variables } from './expression.js';
export { formulaProblem, usesVariables } from './formula.js';
export { DICE_LIMITS } from './limits.js';
export { contestOdds, diceOdds } from './odds/odds.js';
export { rollDice, type Die, type Roll, type RollDie } from './roll.js';
