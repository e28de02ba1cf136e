import { itemBrief } from '../../../rules/items/figures.js';
import { itemLabel } from '../../../rules/items/stacks.js';
import type { Character } from '../../../rules/model/character.js';
import type { Item, ItemKind } from '../../../rules/model/item.js';
import { findSpells } from '../../../rules/spells/catalog.js';
import { titleCase } from '../../../rules/text.js';
import { itemTasks } from '../../../service/lookup/open-tasks.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Card } from '../../card.js';
import { bold, joined, subtext, type Text } from '../../markdown.js';
import { prospectLines } from '../prospects.js';
import { COLOURS } from '../style.js';
import { bookmarkOf, pageButton, taskButton, taskMenu } from './buttons.js';
import { resourceLines, screenOf, spellMenu } from './frame.js';
import { factsOf } from './spell-states.js';

const ITEM_PAGES = {
  tomes: { name: 'tomes', kinds: ['tome'], perScreen: 4 },
  scrolls: { name: 'scrolls', kinds: ['scroll'], perScreen: 4 },
  books: { name: 'spellbooks', kinds: ['spellbook'], perScreen: 3 },
  gear: { name: 'gear', kinds: ['talisman', 'item', 'weapon'], perScreen: 5 },
} satisfies Record<string, { name: string; kinds: ItemKind[]; perScreen: number }>;
type ItemPage = keyof typeof ITEM_PAGES;

/** More than this would fill the screen, and go in a menu. */
const MOST_TASK_BUTTONS = 3;

const itemsOn = ({ items }: Character, page: ItemPage): Item[] =>
  items.filter(({ kind }) => ITEM_PAGES[page].kinds.some((each) => each === kind));

/** One for each page that has something on it. */
export const itemPageButtons = (character: Character): Button[] =>
  (Object.keys(ITEM_PAGES) as ItemPage[]).flatMap((page) => {
    const { length } = itemsOn(character, page);
    return length
      ? pageButton(`${titleCase(ITEM_PAGES[page].name)} (${length})`, bookmarkOf(character, page))
      : [];
  });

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
        pageButton('All spells', bookmarkOf(character)),
      ],
    };
  };
