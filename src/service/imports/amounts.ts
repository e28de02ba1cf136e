import { rollDice, type Variables } from '../../rules/dice/index.js';
import { Refusal } from '../../rules/refusal.js';

// Dice as other games' lists write them.

/** For use in a pattern that ignores case. Neither has groups. */
export const DICE = String.raw`(?<![a-z\d])\d{0,3}d\d{1,3}(?: ?[+-] ?(?:\d{0,3}d\d{1,3}|\d{1,4}(?![\d.]\d| ?to hit)))*(?!\d)`;
export const DAMAGE_TYPE = String.raw`(?:acid|bludgeoning|cold|electric(?:ity|al)?|fire|force|frost|holy|ice|lightning|necrotic|(?:negative|positive)(?: energy)?|physical|piercing|poison|psychic|mental|radiant|shadow|slashing|sonic|thunder|unholy|void|vitality|spirit|water|earth|wind|air|magic(?:al)?)`;

export const tidyDice = (dice: string): string => dice.replaceAll(' ', '').toLowerCase();

/** Near enough for a price or a creature's HP. Undefined for what cannot be rolled. */
export function averageOf(dice: string, variables?: Variables): number | undefined {
  const rolling = (round: (half: number) => number): number =>
    rollDice(dice, (sides) => round((sides + 1) / 2), variables).total;
  try {
    return (rolling(Math.floor) + rolling(Math.ceil)) / 2;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
