import { itemBrief } from '../../../rules/items/figures.js';
import { itemLabel } from '../../../rules/items/stacks.js';
import type { Character } from '../../../rules/model/character.js';
import type { Item } from '../../../rules/model/item.js';
import { findSpells } from '../../../rules/spells/catalog.js';
import { itemTasks } from '../../../service/lookup/open-tasks.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { bold, joined, subtext, type Text } from '../../markdown.js';
import { prospectLines } from '../prospects.js';
import { COLOURS } from '../style.js';
import {
  bookmarkOf,
  ITEM_PAGES,
  itemPageButtons,
  itemsOn,
  pageButton,
  taskButton,
  taskMenu,
  type ItemPage,
} from './buttons.js';
import { resourceLines, screenOf, spellMenu } from './frame.js';
import { factsOf } from './spell-states.js';

/** More than this would fill the screen, and go in a menu. */
const MOST_TASK_BUTTONS = 3;

function itemLines(game: SeenGame, character: Character, item: Item): Text[] {
  const spells = findSpells(game, item.spellIds);
  const heading = joined([bold(itemLabel(item)), itemBrief(game, item)]);
  if (item.kind === 'spellbook')
    return [heading, ...(spells.length ? [subtext(spells.map(({ name }) => name).join(', '))] : [])];
  return [
    heading,
    ...spells.map((spell) => factsOf(game, character, spell)),
    ...prospectLines(game, character, item).map(subtext),
  ];
}

export const itemPage =
  (page: ItemPage) =>
  (game: SeenGame, character: Character, at: string): Card => {
    const { name, perScreen } = ITEM_PAGES[page];
    const screen = screenOf(character, { page, at }, itemsOn(character, page), perScreen, (item) => item);
    const here = bookmarkOf(character, page, screen.number);
    const tasks = screen.shown.flatMap((item) =>
      itemTasks(game, character, item).map((task) => ({ ...task, description: itemBrief(game, item) })),
    );
    const fitButtons = tasks.length <= MOST_TASK_BUTTONS;
    const spells = findSpells(game, [...new Set(screen.shown.flatMap(({ spellIds }) => spellIds))]).map(
      (spell) => ({
        value: spell.id,
        label: spell.name,
        description: factsOf(game, character, spell),
      }),
    );
    const lines = screen.shown.flatMap((item) => itemLines(game, character, item));
    return {
      title: `${character.name}’s ${name}`,
      colour: COLOURS.treasure,
      lines: [
        ...resourceLines(game, character),
        '',
        ...(lines.length ? lines : ['Nothing yet. Treasure comes from the GM.']),
      ],
      footer: screen.footer,
      menus: [
        ...(fitButtons ? [] : taskMenu(here, 'Do something with one', tasks)),
        ...spellMenu(character, 'Cast or manage a spell', spells),
        ...screen.menus,
      ],
      buttons: [
        ...(fitButtons ? tasks.map((task) => taskButton(here, task)) : []),
        ...screen.buttons,
        ...itemPageButtons(character, 'grimoire-page', page),
        pageButton('All spells', bookmarkOf(character)),
      ],
    };
  };
