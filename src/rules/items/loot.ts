import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { who, type Character } from '../model/character.js';
import type { Loot } from '../model/records.js';
import { addToStack, countOf, stacksWith } from './stacks.js';
import type { Item } from '../model/item.js';

/** Puts all that they carry in one pile to be claimed. Whoever's gear there is no room for keeps it. */
export function offerLoot(game: RulesContext, carriers: Character[]): void {
  if (game.records.loot.peekAll().length >= LIMITS.lootPiles) return;
  const loot: Loot = { id: game.newId(), channelId: game.channelId, items: [], story: [] };
  const looted: Character[] = [];
  for (const carrier of carriers) {
    if (!carrier.items.length || loot.items.length + carrier.items.length > LIMITS.itemsInLoot) continue;
    for (const item of carrier.items.splice(0)) {
      const heap = loot.items.find(
        (other) => stacksWith(other, item) && countOf(other) + countOf(item) <= LIMITS.ofOneThing,
      );
      if (heap) addToStack(heap, item);
      else loot.items.push({ ...item, carried: 'pack' });
    }
    looted.push(carrier);
  }
  if (!looted.length) return;
  game.within(game.records.loot.put(loot), () => {
    game.emit({ type: 'looted', members: looted.map(who) });
  });
}

/** Puts things that nobody carried in one pile to be claimed. */
export function dropPile(game: RulesContext, items: Item[]): void {
  game.records.loot.put({ id: game.newId(), channelId: game.channelId, items, story: [] });
}
