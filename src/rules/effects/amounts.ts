import { DICE_LIMITS, rollDice, type Variables } from '../dice/index.js';
import { Refusal } from '../refusal.js';
import type { RulesContext } from '../context.js';

/** Mishap 1. Penalties shrink as bonuses do. */
export const halve = (amount: number): number => Math.trunc(amount / 2) || 0;

/** Keeps sums of amounts far from where whole numbers stop being exact. */
const LARGEST_AMOUNT = 1_000_000;

interface Formula {
  purpose: string;
  dice: string;
  variables: Variables;
  halved: boolean;
  bonus?: number;
}

/** Rolls one of a spell's numbers in the open. */
export function rollAmount(
  game: RulesContext,
  { purpose, dice, variables, halved, bonus = 0 }: Formula,
): number {
  if (game.diceRolled >= DICE_LIMITS.dice) {
    game.emit({ type: 'dice-failed', dice, why: 'too-many' });
    return 0;
  }
  try {
    const roll = game.roll(dice, variables);
    const full = Math.max(-LARGEST_AMOUNT, Math.min(LARGEST_AMOUNT, roll.total + bonus));
    const amount = halved ? halve(full) : full;
    const isPlainNumber = roll.expression === String(amount) || roll.expression === `-${-amount}`;
    if (!isPlainNumber)
      game.emit({
        type: 'amount',
        purpose,
        roll,
        bonus: bonus || undefined,
        halvedTo: halved ? amount : undefined,
      });
    return amount;
  } catch (error) {
    // A formula such as 10/S can fail for one caster only, and by now the spell is paid for and must resolve.
    if (!(error instanceof Refusal)) throw error;
    game.emit({ type: 'dice-failed', dice, why: 'formula' });
    return 0;
  }
}

/** What a formula comes to when every die shows its highest face. 0 if it cannot be rolled so. */
export function mostOf(dice: string, variables: Variables): number {
  try {
    return rollDice(dice, (sides) => sides, variables).total;
  } catch (error) {
    if (error instanceof Refusal) return 0;
    throw error;
  }
}
