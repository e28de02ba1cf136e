import { goldOf, goldText } from '../../rules/items/gold.js';
import { coinsIn, isShop, itemsIn, type Pile } from '../../rules/items/piles.js';
import { priceOf } from '../../rules/items/shops.js';
import { countOf, itemLabel } from '../../rules/items/stacks.js';
import type { Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import { Refusal } from '../../rules/refusal.js';
import type { Button, Form, FormField } from '../card.js';
import { controlId } from '../controls/index.js';
import { DISCORD } from '../limits.js';

const stacksIn = (pile: Pile): Item[] => itemsIn(pile).filter((item) => countOf(item) > 1);

/** The ways to take less than all of something. */
export const sharingButtons = (pile: Pile): Button[] => [
  ...(coinsIn(pile).length ? [{ id: controlId('split', { pileId: pile.id }), label: 'Split' }] : []),
  ...(stacksIn(pile).length
    ? [{ id: controlId('some', { pileId: pile.id }), label: isShop(pile) ? 'Get several' : 'Take some' }]
    : []),
];

export function countForm(pile: Pile, taker: Character): Form {
  const stacks = stacksIn(pile).slice(0, DISCORD.menuOptions);
  const [first, second] = stacks;
  if (!first) throw new Refusal('Too late: only single things are left there.');
  const shop = 'items' in pile && isShop(pile) ? pile : undefined;
  const stock = (item: Item): string =>
    `${itemLabel(item)}${shop ? `, at ${goldText(priceOf(shop, item))} each` : ''}`;
  const which: FormField = {
    id: 'item',
    label: 'Of what',
    kind: 'select',
    most: 1,
    options: stacks.map((item) => ({ value: item.id, label: stock(item), selected: item === first })),
  };
  const hint = [!second && `Of ${stock(first)}.`, shop && `${taker.name} has ${goldText(goldOf(taker))}.`]
    .filter(Boolean)
    .join(' ');
  return {
    id: controlId('some-count', { pileId: pile.id, itemId: first.id }),
    title: shop ? 'Buy several' : 'Take some',
    inputs: [
      ...(second ? [which] : []),
      {
        id: 'count',
        label: 'How many',
        ...(hint && { hint }),
        kind: 'line',
        value: '',
        maxLength: 9,
        required: true,
      },
    ],
  };
}
