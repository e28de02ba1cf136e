import { coinsIn, isShop, itemsIn } from '../../src/rules/items/piles.js';
import type { Moves } from './scene.js';

/** Sharing, shops and awards. */
export const TREASURE_MOVES = {
  takeSome({ int, pick, players, records }) {
    const pile = pick([...records.drop.peekAll(), ...records.loot.peekAll()]);
    return { by: pick(players), pileId: pile.id, itemId: pick(itemsIn(pile)).id, count: String(int(1, 3)) };
  },
  split: ({ game, pick, players, records }) => ({
    by: pick([game.gm, ...players]),
    pileId: pick(
      [...records.drop.peekAll(), ...records.loot.peekAll()].filter((pile) => coinsIn(pile).length),
    ).id,
  }),
  buy({ maybe, pick, players, records }) {
    const shop = pick(records.loot.peekAll().filter(isShop));
    return { by: pick(players), shopId: shop.id, itemId: maybe(50, () => pick(shop.items).id) };
  },
  closeShop: ({ pick, records }) => ({ shopId: pick(records.loot.peekAll().filter(isShop)).id }),
  award({ int, maybe, pick, someone }) {
    const what = pick([undefined, 'gp', 'gp', 'level', 'Rages', 'lore']);
    return {
      what,
      amount: what === 'level' ? undefined : int(1, 9),
      character: maybe(25, () => someone().id),
    };
  },
} satisfies Partial<Moves>;
