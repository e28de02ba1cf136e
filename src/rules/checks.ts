import type { Character } from './model/character.js';
import type { Check } from './model/events.js';
import type { Settings } from './model/settings.js';
import { poolMatters } from './model/stats.js';
import type { RulesContext } from './context.js';
import { maxOf } from './sheet/figures.js';
import { titleCase } from './text.js';
import type { EDGES, Ruling } from './model/ruling.js';

export const STRAIN = 2;

/** O3 row 6: Resolve and Sanity at 0 each hinder every check. A creature that never had any does not miss them. */
export const strainOf = (character: Character, settings: Settings): Record<string, number> =>
  Object.fromEntries(
    (['resolve', 'sanity'] as const)
      .filter(
        (pool) => poolMatters(pool, settings) && character.pools[pool] <= 0 && maxOf(character, pool) > 0,
      )
      .map((pool) => [`no ${titleCase(pool)}`, -STRAIN]),
  );

/** Those of 0 are left out of the working. */
export const termsOf = (bonuses: Record<string, number>): Check['bonuses'] =>
  Object.entries(bonuses).flatMap(([name, amount]) => (amount ? [{ name, amount }] : []));

/** C4: the campaign's check dice plus bonuses, less the roller's strain. The roller may have been deleted. */
export function rollCheck(
  game: RulesContext,
  roller: Character | undefined,
  bonuses: Record<string, number>,
  ruling?: Ruling,
): Check {
  const { roll, ...edge } = rollCheckDice(game, ruling && 'edge' in ruling ? ruling.edge : undefined);
  const extra = ruling && 'dice' in ruling ? game.roll(ruling.dice) : undefined;
  const named = termsOf({
    ...bonuses,
    ...(roller && strainOf(roller, game.settings)),
    ...(extra && {
      [/d/i.test(extra.expression) ? `ruling (${extra.expression.replace(/^-/, '')})` : 'ruling']:
        extra.total,
    }),
  });
  return {
    roll,
    ...edge,
    bonuses: named,
    total: named.reduce((sum, { amount }) => sum + amount, roll.total),
  };
}

/** With an edge the dice are rolled twice, and the better or the worse counts. */
function rollCheckDice(
  game: RulesContext,
  kind: (typeof EDGES)[number] | undefined,
): Pick<Check, 'roll' | 'edge'> {
  const first = game.roll(game.settings['check-dice']);
  if (!kind) return { roll: first };
  const second = game.roll(game.settings['check-dice']);
  const keepsSecond = kind === 'advantage' ? second.total > first.total : second.total < first.total;
  const [roll, other] = keepsSecond ? [second, first] : [first, second];
  return { roll, edge: { kind, other: other.total } };
}
