import type { Check } from './model/events.js';
import type { RulesContext } from './context.js';

/** C4: the server's check dice plus bonuses. Bonuses of 0 are left out of the working. */
export function rollCheck(game: RulesContext, bonuses: Record<string, number>): Check {
  const roll = game.roll(game.settings['check-dice']);
  const named = Object.entries(bonuses).flatMap(([name, amount]) => (amount ? [{ name, amount }] : []));
  return { roll, bonuses: named, total: named.reduce((sum, { amount }) => sum + amount, roll.total) };
}
