import { itemFigures, PLACES } from '../../rules/items/figures.js';
import { itemLabel } from '../../rules/items/stacks.js';
import type { Character } from '../../rules/model/character.js';
import type { EventOf } from '../../rules/model/events.js';
import type { Item } from '../../rules/model/item.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { spellBrief } from '../../rules/spells/summary.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { itemPageButtons } from './grimoire/buttons.js';
import { bold, code, joined, md, subtext, type Text } from '../markdown.js';
import { COLOURS } from './style.js';

/** The item that an event tells of, while its holder has it. Of namesakes, the newest. */
export function itemNamed(
  game: SeenGame,
  event: EventOf<'item'>,
): { holder: Character; item: Item } | undefined {
  const holder = game.records.character.peek(event.who.id);
  const item = holder?.items.findLast((each) => itemLabel(each) === event.item);
  return holder && item && { holder, item };
}

export function itemDetails(game: SeenGame, item: Item): Text[] {
  const spells = findSpells(game, item.spellIds);
  const [only] = spells;
  const figures = itemFigures(game, item).join(' · ');
  return [
    ...spells.map((spell) => md`${bold(spell.name)} · ${spellBrief(game, spell)}`),
    ...(figures ? [figures.charAt(0).toUpperCase() + figures.slice(1)] : []),
    ...(item.kind !== 'spellbook' && only?.description ? [only.description] : []),
    ...(item.description ? [item.description] : []),
  ];
}

export function inventoryCard(game: SeenGame, character: Character): Card {
  const { items } = character;
  const lines = items.flatMap((item) => {
    const contents =
      item.kind === 'spellbook'
        ? findSpells(game, item.spellIds)
            .map(({ name }) => name)
            .join(', ')
        : '';
    return [
      joined([bold(itemLabel(item)), PLACES[item.carried], ...itemFigures(game, item)]),
      ...[contents, item.description].flatMap((text) => (text ? subtext(text) : [])),
    ];
  });
  return {
    title: `${character.name}’s inventory`,
    colour: COLOURS.treasure,
    lines: lines.length
      ? lines
      : [md`Nothing yet. Treasure comes from the GM, and ${code('/inventory add')} notes plain things.`],
    buttons: itemPageButtons(character, 'grimoire'),
    private: true,
  };
}
