import type { RulesContext } from '../../rules/context.js';
import { isShop, type Pile } from '../../rules/items/piles.js';
import type { Item } from '../../rules/model/item.js';
import type { Loot } from '../../rules/model/records.js';
import { Refusal } from '../../rules/refusal.js';

export function findPile({ records }: RulesContext, id: string): Pile {
  const pile = records.drop.get(id) ?? records.loot.get(id);
  if (!pile) throw new Refusal('Too late: that has been claimed or withdrawn.', '/log');
  return pile;
}

export function findShop({ records }: RulesContext, id: string): Loot {
  const shop = records.loot.get(id);
  if (!shop || !isShop(shop)) throw new Refusal('Too late: that shop has sold out or closed.', '/log');
  return shop;
}

export function findWare(items: Item[], itemId: string): Item {
  const item = items.find(({ id }) => id === itemId);
  if (!item) throw new Refusal('Too late: someone else got the last of that.', '/log');
  return item;
}
