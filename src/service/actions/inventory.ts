import { z } from 'zod';
import { discardItem, giveItem, receiveItem } from '../../rules/items/inventory.js';
import { newPlainThing } from '../../rules/items/new-item.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { useItem } from '../../rules/items/using.js';
import { LIMITS } from '../../rules/limits.js';
import { reveal } from '../../rules/secrecy.js';
import { actingCharacter, findCharacter } from '../lookup/characters.js';
import { findSome } from '../lookup/stacks.js';
import { findItem } from '../lookup/things.js';
import { acting, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';
import { title } from '../../rules/model/title.js';
import { approveParting, requireKeeper } from '../../rules/loans.js';

const count = wholeNumber(RANGES.things).optional();

export const inventoryActions = {
  addItem: defineAction({
    args: z.object({
      ...acting,
      name: text(),
      count,
      description: text(LIMITS.itemDescriptionLength).optional(),
    }),
    who: anyone,
    run(game, { as, ...thing }) {
      const character = requireKeeper(game, actingCharacter(game, as), 'add to their things');
      const item = newPlainThing(game, thing, '/inventory add');
      receiveItem(game, character, item, 'added');
      return title`${character} adds ${itemLabel(item)}`;
    },
  }),

  useItem: defineAction({
    args: z.object({ ...acting, item: text(), target: text().optional() }),
    who: anyone,
    run(game, args) {
      const user = actingCharacter(game, args.as);
      const item = findItem(game, user, args.item);
      const target = args.target === undefined ? user : findCharacter(game, args.target);
      if (!target.hidden) reveal(game, user);
      useItem(game, user, item, target);
      return title`${user} uses ${item.name}`;
    },
  }),

  give: defineAction({
    args: z.object({ ...acting, item: text(), to: text(), count }),
    who: anyone,
    run(game, args) {
      const giver = actingCharacter(game, args.as);
      const { item, count } = findSome(game, giver, args.item);
      const receiver = findCharacter(game, args.to);
      const gift = itemLabel({ ...item, count: args.count ?? count });
      approveParting(game, giver, `${item.id}:${receiver.id}`, `give ${gift} to ${receiver.name}`);
      if (!receiver.hidden) reveal(game, giver);
      return title`${giver} gives ${itemLabel(giveItem(game, giver, item, receiver, args.count ?? count))} to ${receiver}`;
    },
  }),

  discard: defineAction({
    args: z.object({ ...acting, item: text(), count }),
    who: anyone,
    run(game, args) {
      const character = requireKeeper(game, actingCharacter(game, args.as), 'throw their things away');
      const { item, count } = findSome(game, character, args.item);
      const discarded = discardItem(game, character, item, args.count ?? count);
      return title`${character} discards ${itemLabel(discarded)}`;
    },
  }),
};
