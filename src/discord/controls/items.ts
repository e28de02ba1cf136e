import { arg, control } from './control.js';

export const ITEM_CONTROLS = {
  claim: control({ args: { dropId: arg.text }, marks: 'drop' }),
  'claim-loot': control({ args: { lootId: arg.text }, marks: 'loot' }),
  /** `itemId` is there when the shop showed just one thing. */
  buy: control({ args: { shopId: arg.text, itemId: arg.optional(arg.text) }, marks: 'loot' }),
  'close-shop': control({ args: { shopId: arg.text }, marks: 'loot' }),
  split: control({ args: { pileId: arg.text } }),
  some: control({ args: { pileId: arg.text } }),
  /** The form that `some` opens. `itemId` is its first stack. */
  'some-count': control({ args: { pileId: arg.text, itemId: arg.text } }),
  /** `id` is a drop's or a pile's. */
  prospects: control({ args: { id: arg.text } }),
  loot: control({
    args: { character: arg.text },
    live: ({ records }, { character }) => Boolean(records.character.peek(character)?.items.length),
  }),
};
