import { averageOf } from '../imports/amounts.js';

// What the starter spells cost, as a rule: a level's usual price, or more for strong dice.

const MP_AT_LEVEL_0 = 1.3;
const MP_FOR_LEVEL = 0.55;
const AMOUNT_FOR_MP = 7;
const AREA_FACTOR = 1.5;
const MOST_MP = 999;

export function priceOf(level: number, dice: string | undefined, isForMany: boolean): number {
  const average = (dice && averageOf(dice, { P: 5, S: 3, L: Math.max(level, 5), X: 0 })) || 0;
  const byDice = (average / AMOUNT_FOR_MP) * (isForMany ? AREA_FACTOR : 1);
  return Math.min(MOST_MP, Math.round(Math.max(MP_AT_LEVEL_0 + MP_FOR_LEVEL * level, byDice)));
}
