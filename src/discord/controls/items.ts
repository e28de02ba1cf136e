import { arg, control } from './control.js';

export const ITEM_CONTROLS = {
  claim: control({ args: { dropId: arg.text }, marks: 'drop' }),
  'claim-loot': control({ args: { lootId: arg.text }, marks: 'loot' }),
  /** `id` is a drop's or a pile's. */
  prospects: control({ args: { id: arg.text } }),
  loot: control({
    args: { character: arg.text },
    live: ({ records }, { character }) => Boolean(records.character.peek(character)?.items.length),
  }),
};
