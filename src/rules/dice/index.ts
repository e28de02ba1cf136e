export { asNumber, percent, type Chance } from './chance.js';
export { formulaProblem, isVariableName, namesIn, usesVariables } from './formula.js';
export { DICE_LIMITS } from './limits.js';
export { contestOdds, diceOdds, resultChances } from './odds/odds.js';
export { rollDice, type Roll, type RollDie } from './roll.js';
export type { Variables } from './variables.js';
