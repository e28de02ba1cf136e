import type { RulesContext } from '../context.js';
import { receiveItem } from '../items/inventory.js';
import { newPlainThing } from '../items/new-item.js';
import { GOLD } from '../items/stacks.js';
import { levelUp } from '../learning/level-up.js';
import { openOffers } from '../learning/offers.js';
import { who, type Character } from '../model/character.js';
import { isStat, MAX_LEVEL, statName } from '../model/stats.js';
import { Refusal } from '../refusal.js';
import { allOf, signed } from '../text.js';
import { editSheet } from './fields.js';
import { baseStatOf } from '../sheet/figures.js';
import { changeOwnNumber, ownNumber } from './own-numbers.js';

// What a GM gives to several characters at once.

const COMMAND = '/gm award';

/** A counter stops at its ends, so that one full counter does not refuse everyone's award. */
function addToOwnNumber(game: RulesContext, member: Character, name: string, amount: number): void {
  const { value = 0, maximum = null } = ownNumber(member, name) ?? {};
  const step = maximum === null ? amount : Math.max(-value, Math.min(amount, maximum - value));
  changeOwnNumber(game, member, { name, value: signed(step) });
}

/** `number` is a built-in number's key, or a name of the table's own, which a sheet that lacks it gains. */
export function awardNumber(game: RulesContext, members: Character[], number: string, amount: number): void {
  game.emit({ type: 'awarded', members: members.map(who), name: statName(number), amount });
  for (const member of members) {
    if (isStat(number)) editSheet(game, member, number, String(baseStatOf(member, number) + amount));
    else addToOwnNumber(game, member, number, amount);
  }
}

export function awardGold(game: RulesContext, members: Character[], count: number): void {
  if (count < 1) throw new Refusal('An award cannot take gold pieces away.', '/inventory discard');
  for (const member of members)
    receiveItem(game, member, newPlainThing(game, { name: GOLD, count }, COMMAND), 'received');
}

/** All gain it or none do, so that the command can be given again. Whoever is at the cap is passed over. */
export function awardLevel(
  game: RulesContext,
  members: Character[],
  { mage }: { mage: boolean },
): Character[] {
  const rising = members.filter((member) => baseStatOf(member, mage ? 'mage-level' : 'level') < MAX_LEVEL);
  if (!rising.length) throw new Refusal(`Level ${MAX_LEVEL} is the highest.`, '/party show');
  const undecided = mage || !game.on('memory') ? [] : rising.filter((each) => openOffers(game, each).length);
  if (undecided.length)
    throw new Refusal(
      `${allOf(undecided.map(({ name }) => name))} must first take or pass up the last level’s spells, so nobody has gained a level.`,
      `/character level-up as:${undecided[0]?.id ?? ''}`,
    );
  for (const member of rising) levelUp(game, member, { mage });
  return rising;
}
