import { goldText } from '../../../rules/items/gold.js';
import type { ItemChange } from '../../../rules/model/events.js';
import type { ItemKind } from '../../../rules/model/item.js';
import { bold, md, subtext } from '../../markdown.js';
import { afterHandling } from '../next-steps.js';
import { name, type Narrators } from './narrator.js';

const ITEM_CHANGES: Record<ItemChange, string> = {
  received: 'receives',
  claimed: 'claims',
  held: 'holds',
  worn: 'puts on',
  stowed: 'stows',
  discarded: 'discards',
  'used-up': 'uses up',
  bound: 'binds',
  added: 'adds',
};

/** The bot names these itself. Any other name may have its own article, or an owner's name. */
const TAKES_THE: ItemKind[] = ['tome', 'scroll', 'talisman'];

export const itemNarrators = {
  item: {
    lines: ({ who, item, kind, how, paid }) =>
      md`${name(who)} ${paid ? 'buys' : ITEM_CHANGES[how]} ${TAKES_THE.includes(kind) ? 'the ' : ''}${bold(item)}${paid ? ` for ${goldText(paid)}` : ''}.`,
    buttons: afterHandling,
    recap: ({ who, item, how }) =>
      (how === 'claimed' || how === 'received') && { kind: 'treasure', who, item },
  },
  'item-given': ({ who, to, item }) => md`${name(who)} hands ${bold(item)} to ${name(to)}.`,
  'item-used': ({ who, item, target, left }) => [
    md`${name(who)} uses ${bold(item)}${target ? md` on ${name(target)}` : ''}.`,
    left !== undefined && subtext(left ? `${left} left` : 'That was the last.'),
  ],
  dropped: ({ item, price }) =>
    price ? md`For sale: ${bold(item)}, at ${goldText(price)}.` : md`${bold(item)} waits to be claimed.`,
  split: {
    lines: ({ item, shares }) =>
      md`💰 The party splits ${bold(item)}: ${shares.map(({ who, count }) => `${who.name} ${count}`).join(', ')}.`,
    recap: ({ shares }) => shares.map(({ who, item }) => ({ kind: 'treasure', who, item })),
  },
  'shop-closed': () => 'The shop is closed.',
  withdrawn: ({ item }) => md`${bold(item)} is withdrawn.`,
} satisfies Partial<Narrators>;
