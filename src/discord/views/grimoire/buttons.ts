import type { Bookmark, OpenTask, PageName } from '../../../rules/model/grimoire.js';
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
