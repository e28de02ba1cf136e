import { Refusal } from '../refusal.js';

export const DICE_HELP = '/rules topic:dice';

/** Keeps the bare clause too, for forms and imports that put it in a sentence of their own. */
export class DiceRefusal extends Refusal {
  constructor(readonly problem: string) {
    super(`Those dice cannot be rolled: ${problem}.`, DICE_HELP);
  }
}

export const figure = (amount: number): string => amount.toLocaleString('en-GB');
