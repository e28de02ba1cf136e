import { itemFigures } from '../../rules/items/figures.js';
import { goldText } from '../../rules/items/gold.js';
import { priceOf } from '../../rules/items/shops.js';
import { countOf, itemLabel } from '../../rules/items/stacks.js';
import type { Item } from '../../rules/model/item.js';
import type { Loot } from '../../rules/model/records.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { spellBrief } from '../../rules/spells/summary.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, subtext, type Text } from '../markdown.js';
import { buttonsForClaims } from './drop-post.js';
import { EVERYONE, narrate } from './narration/index.js';
import { prospectsButton } from './prospects.js';
import { sharingButtons } from './sharing.js';
import { COLOURS } from './style.js';

const LATEST_SALES = 4;

function wareLines(game: SeenGame, shop: Loot, item: Item): Text[] {
  const price = `${goldText(priceOf(shop, item))}${countOf(item) > 1 ? ' each' : ''}`;
  const spells = findSpells(game, item.spellIds);
  const about = joined([
    ...(item.kind === 'spellbook'
      ? [spells.map(({ name }) => name).join(', ')]
      : spells.map((spell) => spellBrief(game, spell))),
    ...itemFigures(game, item),
    item.description,
  ]);
  return [md`${bold(itemLabel(item))} · ${price}`, ...(about.text ? [subtext(about)] : [])];
}

export function shopCard(game: SeenGame, shop: Loot): Card {
  const { id: shopId, items, story } = shop;
  const [first, second] = items;
  const latest = story.slice(-LATEST_SALES);
  const sales = narrate(latest, EVERYONE);
  return {
    title: 'For sale',
    colour: COLOURS.treasure,
    lines: [...items.flatMap((item) => wareLines(game, shop, item)), ...(sales.length ? ['', ...sales] : [])],
    buttons: [
      {
        id: controlId('buy', { shopId, itemId: second ? undefined : first?.id }),
        label: 'Buy',
        style: 'primary',
      },
      ...sharingButtons(shop),
      ...prospectsButton(shopId, items),
      ...buttonsForClaims(game, latest),
      { id: controlId('close-shop', { shopId }), label: 'Close shop (GM)' },
    ],
  };
}
