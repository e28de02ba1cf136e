import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import type { Drop, Loot } from '../model/records.js';
import { Refusal } from '../refusal.js';
import { pack, receiveItem } from './inventory.js';
import { countedName, countOf, isCoins, itemLabel } from './stacks.js';
import { requireLivingPlayers } from '../scene/party.js';

// Taking a part of what lies in a drop, a pile of loot or a shop.

export type Pile = Drop | Loot;

/** How many of the latest takings a pile's message tells of. The history has them all. */
const MOST_RETOLD = 12;

export const itemsIn = (pile: Pile): Item[] => ('item' in pile ? [pile.item] : pile.items);
export const isShop = (pile: Pile): boolean => 'items' in pile && pile.prices !== undefined;
export const coinsIn = (pile: Pile): Item[] =>
  isShop(pile) ? [] : itemsIn(pile).filter((item) => isCoins(item) && countOf(item) > 1);

/** Takes some of an item, and returns them. A pile goes with its last item. */
export function takeFromPile(game: RulesContext, pile: Pile, item: Item, count = countOf(item)): Item {
  const left = countOf(item) - count;
  if (left < 0) throw new Refusal(`That is more than the ${countedName(item.name, countOf(item))} left.`);
  if (left > 0) {
    item.count = left;
    return { ...structuredClone(item), id: game.newId(), count };
  }
  if ('item' in pile) {
    game.records.drop.delete(pile.id);
    return item;
  }
  pile.items = pile.items.filter(({ id }) => id !== item.id);
  if (pile.prices) Reflect.deleteProperty(pile.prices, item.id);
  if (!pile.items.length) game.records.loot.delete(pile.id);
  return item;
}

/** Lets the pile's message tell what `happen` emits. A drop keeps no story, so it tells only of its end. */
export function tellOnPile(game: RulesContext, pile: Pile, happen: () => void): void {
  if ('items' in pile) {
    game.within(pile, happen);
    pile.story = pile.story.slice(-MOST_RETOLD);
  } else if (game.records.drop.peek(pile.id)) happen();
  else game.within({ id: pile.id, story: [] }, happen);
}

export function claimSome(game: RulesContext, pile: Pile, item: Item, taker: Character, count: number): Item {
  const taken = takeFromPile(game, pile, item, count);
  tellOnPile(game, pile, () => {
    receiveItem(game, taker, taken, 'claimed');
  });
  return taken;
}

/** Shares each kind of coin evenly among the living players' characters. Odd coins go one each, from the first on. */
export function splitCoins(game: RulesContext, pile: Pile, party: Character[]): Item[] {
  const members = requireLivingPlayers(party);
  const coins = coinsIn(pile).map((item) => takeFromPile(game, pile, item));
  if (!coins.length) throw new Refusal('Too late: there are no coins left to split.', '/log');
  tellOnPile(game, pile, () => {
    for (const item of coins) {
      const shares = members.flatMap((member, index) => {
        const count = Math.ceil((countOf(item) - index) / members.length);
        if (count < 1) return [];
        const share = { ...item, id: game.newId(), count };
        pack(member, share);
        return { who: who(member), item: itemLabel(share), count };
      });
      game.emit({ type: 'split', item: itemLabel(item), shares });
    }
  });
  return coins;
}
