import type { Bookmark, OpenTask, PageName } from '../../../rules/model/grimoire.js';
import type { Character } from '../../../rules/model/character.js';
import type { Item, ItemKind } from '../../../rules/model/item.js';
import { titleCase } from '../../../rules/text.js';
import type { Button, Card } from '../../card.js';
import { controlId } from '../../controls/index.js';

// The controls that lead into a grimoire from other messages, and about inside it.

interface Owner {
  id: string;
}

export const bookmarkOf = ({ id }: Owner, page: PageName = 'spells', at: string | number = ''): Bookmark => ({
  characterId: id,
  page,
  at: String(at),
});

export const grimoireButton = (owner: Owner, page?: PageName): Button => ({
  id: controlId('grimoire', bookmarkOf(owner, page)),
  label: 'Grimoire',
});

export const learnButton = (owner: Owner): Button => ({
  ...grimoireButton(owner, 'learn'),
  label: 'Learn a spell',
});

export const castButton = (owner: Owner, spellId: string): Button => ({
  id: controlId('aim', { step: 'open', characterId: owner.id, spellId }),
  label: 'Cast',
  style: 'primary',
});

export const pageButton = (label: string, bookmark: Bookmark): Button => ({
  id: controlId('grimoire-page', bookmark),
  label,
});

/** `bookmark` is where the grimoire stands once the task is done. */
export const taskButton = (bookmark: Bookmark, { task, on, label }: OpenTask): Button => ({
  id: controlId('task', { ...bookmark, task, on }),
  label,
});

export const taskMenu = (
  bookmark: Bookmark,
  placeholder: string,
  tasks: OpenTask[],
): NonNullable<Card['menus']> =>
  tasks.length
    ? [
        {
          id: controlId('task-pick', bookmark),
          placeholder,
          options: tasks.map(({ task, on, label, description }) => ({
            value: `${task}:${on}`,
            label,
            description,
          })),
        },
      ]
    : [];

export const ITEM_PAGES = {
  tomes: { name: 'tomes', kinds: ['tome'], perScreen: 4 },
  scrolls: { name: 'scrolls', kinds: ['scroll'], perScreen: 4 },
  books: { name: 'spellbooks', kinds: ['spellbook'], perScreen: 3 },
  gear: { name: 'gear', kinds: ['talisman', 'item', 'weapon', 'potion'], perScreen: 5 },
} satisfies Record<string, { name: string; kinds: ItemKind[]; perScreen: number }>;
export type ItemPage = keyof typeof ITEM_PAGES;

export const itemsOn = ({ items }: Character, page: ItemPage): Item[] =>
  items.filter(({ kind }) => ITEM_PAGES[page].kinds.some((each) => each === kind));

/** One for each page that has something on it. */
export const itemPageButtons = (
  character: Character,
  control: 'grimoire' | 'grimoire-page',
  except?: ItemPage,
): Button[] =>
  (Object.keys(ITEM_PAGES) as ItemPage[]).flatMap((page) => {
    const { length } = itemsOn(character, page);
    return length && page !== except
      ? {
          id: controlId(control, bookmarkOf(character, page)),
          label: `${titleCase(ITEM_PAGES[page].name)} (${length})`,
        }
      : [];
  });
