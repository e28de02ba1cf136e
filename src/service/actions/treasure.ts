import { z } from 'zod';
import { cannotAfford, goldOf, goldText } from '../../rules/items/gold.js';
import { offerLoot } from '../../rules/items/loot.js';
import { claimSome, isShop, itemsIn, splitCoins, type Pile } from '../../rules/items/piles.js';
import { buy, closeShop, priceOf } from '../../rules/items/shops.js';
import { countOf, itemLabel } from '../../rules/items/stacks.js';
import { noteUsed } from '../../rules/learning/take-back.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import type { Loot } from '../../rules/model/records.js';
import { title, type Title } from '../../rules/model/title.js';
import { party } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { isDead } from '../../rules/sheet/conditions.js';
import { allOf, counted } from '../../rules/text.js';
import { readWholeNumber } from '../../rules/typed-values.js';
import type { ActionContext } from '../state/context.js';
import { findCharacters, chooseInHand, ownCharacter } from '../lookup/characters.js';
import { findPile, findShop, findWare } from '../lookup/piles.js';
import { id, names, RANGES, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { approveParting } from '../../rules/loans.js';

const MOST_NAMED = 3;

const inShort = (items: Item[]): string =>
  items.length > MOST_NAMED ? counted(items.length, 'item') : allOf(items.map(itemLabel));

function pickLoot(game: ActionContext, { items }: Loot, taker: Character): Item[] {
  if (items.length === 1 && !game.hasAnswer('loot')) return items;
  const picked = game.ask({
    key: 'loot',
    title: `What does ${taker.name} take?`,
    lines: [],
    options: items.map((item) => ({ value: item.id, label: itemLabel(item) })),
    menu: items.length,
    decline: 'Nothing',
  });
  return items.filter((item) => picked.includes(item.id));
}

/** Always asks, since the shop may have changed under the button that was pressed. */
function pickWares(game: ActionContext, shop: Loot, buyer: Character): Item[] {
  const gold = goldOf(buyer);
  const affordable = shop.items.filter((item) => priceOf(shop, item) <= gold);
  if (!affordable.length)
    throw cannotAfford(buyer, 'the cheapest thing here', Math.min(...Object.values(shop.prices ?? {})));
  const picked = game.ask({
    key: 'wares',
    title: `What does ${buyer.name} buy?`,
    lines: [`${buyer.name} has ${goldText(gold)}.`],
    options: affordable.map((item) => ({
      value: item.id,
      label: item.name,
      description: goldText(priceOf(shop, item)),
    })),
    menu: affordable.length,
    decline: 'Nothing',
  });
  const wares = affordable.filter((item) => picked.includes(item.id));
  const total = wares.reduce((sum, item) => sum + priceOf(shop, item), 0);
  if (total > gold) throw cannotAfford(buyer, allOf(wares.map(({ name }) => name)), total);
  return wares;
}

/** From a shop, that is buying. */
function take(game: ActionContext, pile: Pile, taker: Character, wanted: [Item, number][]): Title {
  const shop = 'items' in pile && isShop(pile) ? pile : undefined;
  if (shop) {
    const price = wanted.reduce((sum, [item, count]) => sum + count * priceOf(shop, item), 0);
    const names = allOf(wanted.map(([{ name }]) => name));
    approveParting(game, taker, `spend:${price}`, `spend ${goldText(price)} of theirs on ${names}`);
  }
  const taken = wanted.map(([item, count]) =>
    shop ? buy(game, shop, item, taker, count) : claimSome(game, pile, item, taker, count),
  );
  return title`${taker} ${shop ? 'buys' : 'claims'} ${inShort(taken)}`;
}

/** Piles of loot, shops, and parts of drops. */
export const treasureActions = {
  offerLoot: defineAction({
    args: z.object({ character: names }),
    who: gmOnly('drop treasure'),
    run(game, { character }) {
      const carriers = findCharacters(game, character);
      for (const carrier of carriers.filter((each) => !isNpc(each))) {
        if (!isDead(carrier))
          throw new Refusal(`${carrier.name} is a player’s character, and is alive.`, '/inventory give');
        for (const { kind, penned, spellIds } of carrier.items)
          if (kind === 'spellbook') noteUsed(carrier, penned ?? spellIds);
      }
      if (carriers.every(({ items }) => !items.length))
        throw new Refusal(
          `There is nothing to take from ${allOf(carriers.map(({ name }) => name))}.`,
          '/inventory show as:',
        );
      offerLoot(game, carriers);
      if (carriers.some(({ items }) => items.length))
        throw new Refusal('There is too much unclaimed loot for that.', '/drop clear');
      return title`Loot is dropped`;
    },
  }),

  claimLoot: defineAction({
    args: z.object({ lootId: id }),
    who: anyone,
    run(game, { lootId }) {
      const loot = findPile(game, lootId);
      if (!('items' in loot) || isShop(loot)) throw new Refusal('That is not a pile of loot.', '/log');
      const taker = chooseInHand(game, 'Who claims?') ?? ownCharacter(game);
      const wanted = pickLoot(game, loot, taker).map((item): [Item, number] => [item, countOf(item)]);
      return take(game, loot, taker, wanted);
    },
  }),

  takeSome: defineAction({
    args: z.object({ pileId: id, itemId: id, count: text() }),
    who: anyone,
    run(game, { pileId, itemId, count }) {
      const pile = findPile(game, pileId);
      const amount = readWholeNumber(count, RANGES.things, 'The count', '/inventory show');
      const taker = chooseInHand(game, 'Who takes it?') ?? ownCharacter(game);
      return take(game, pile, taker, [[findWare(itemsIn(pile), itemId), amount]]);
    },
  }),

  split: defineAction({
    args: z.object({ pileId: id }),
    who: anyone,
    run(game, { pileId }) {
      const pile = findPile(game, pileId);
      // A player joins the party by playing, and this press is play.
      const members = new Set([...party(game), ...(game.isGm ? [] : [ownCharacter(game)])]);
      return title`The party splits ${inShort(splitCoins(game, pile, [...members]))}`;
    },
  }),

  buy: defineAction({
    args: z.object({ shopId: id, itemId: id.optional() }),
    who: anyone,
    run(game, { shopId, itemId }) {
      const shop = findShop(game, shopId);
      const buyer = chooseInHand(game, 'Who buys?') ?? ownCharacter(game);
      const wares = itemId === undefined ? pickWares(game, shop, buyer) : [findWare(shop.items, itemId)];
      return take(
        game,
        shop,
        buyer,
        wares.map((item) => [item, 1]),
      );
    },
  }),

  closeShop: defineAction({
    args: z.object({ shopId: id }),
    who: gmOnly('close a shop'),
    run(game, { shopId }) {
      closeShop(game, findShop(game, shopId));
      return title`The shop closes`;
    },
  }),
};
