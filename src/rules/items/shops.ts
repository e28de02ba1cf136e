import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { who, type Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import type { Loot } from '../model/records.js';
import { Refusal } from '../refusal.js';
import { pay } from './gold.js';
import { pack } from './inventory.js';
import { isShop, takeFromPile, tellOnPile } from './piles.js';
import { addToStack, isGold, itemLabel, stacksWith } from './stacks.js';

// A shop is a pile of loot with prices.

export const priceOf = ({ prices }: Loot, { id }: Item): number => prices?.[id] ?? 0;

function shopWithRoom(game: RulesContext): Loot {
  const open = game.records.loot
    .filter((pile) => isShop(pile) && pile.channelId === game.channelId)
    .find(({ items }) => items.length < LIMITS.waresInShop);
  if (open) return open;
  requireWithin(
    game.records.loot.peekAll().length + 1,
    LIMITS.lootPiles,
    'shops and piles of loot in a campaign',
    '/drop clear',
  );
  return game.records.loot.put({
    id: game.newId(),
    channelId: game.channelId,
    items: [],
    prices: {},
    story: [],
  });
}

/** Adds to this channel's shop, or opens one. `price` is for each one of a stack. */
export function putOnSale(game: RulesContext, item: Item, price: number): void {
  if (isGold(item))
    throw new Refusal('Prices are paid in gold pieces, so gold takes no price.', '/drop item');
  const shop = shopWithRoom(game);
  const stack = shop.items.find((other) => stacksWith(other, item) && priceOf(shop, other) === price);
  if (stack) addToStack(stack, item);
  else {
    shop.items.push(item);
    shop.prices = { ...shop.prices, [item.id]: price };
  }
  game.emit({ type: 'dropped', item: itemLabel(item), price, about: shop.id });
}

export function buy(game: RulesContext, shop: Loot, item: Item, buyer: Character, count: number): Item {
  const paid = priceOf(shop, item) * count;
  const bought = takeFromPile(game, shop, item, count);
  pay(game, buyer, paid, itemLabel(bought));
  pack(buyer, bought);
  tellOnPile(game, shop, () => {
    game.emit({
      type: 'item',
      who: who(buyer),
      item: itemLabel(bought),
      kind: item.kind,
      how: 'claimed',
      paid,
    });
  });
  return bought;
}

export function closeShop(game: RulesContext, shop: Loot): void {
  game.records.loot.delete(shop.id);
  game.emit({ type: 'shop-closed', about: shop.id });
}
