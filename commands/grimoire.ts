import { command, type Context, type Controls, type Reply, type Runnable } from '../src/discord/command.js';
import { bookmarkOf } from '../src/discord/views/grimoire/buttons.js';
import { grimoireCard } from '../src/discord/views/grimoire/index.js';
import { TASKS, type Bookmark, type PageName } from '../src/rules/model/grimoire.js';
import { readOneOf } from '../src/rules/typed-values.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { as } from './options.js';

/** A command that opens the grimoire at one of its pages. */
export const grimoireAt = (page: PageName, name: string, description: string): Runnable =>
  command({
    name,
    description,
    options: { as },
    run: (context, options) =>
      context.read((game) => grimoireCard(game, bookmarkOf(actingCharacter(game, options.as), page))),
  });

export const grimoire = grimoireAt(
  'spells',
  'grimoire',
  'See all your magic: cast, learn, study and recover MP',
);

export const turnTo = async (context: Context, bookmark: Bookmark): Promise<Reply> => ({
  kind: 'replace',
  card: await context.read((game) => grimoireCard(game, bookmark)),
});

export const grimoireControls = {
  grimoire: (context, bookmark) => context.read((game) => grimoireCard(game, bookmark)),
  'grimoire-page': turnTo,
  'grimoire-pick': (context, page) => turnTo(context, { ...page, at: context.picked[0] ?? '' }),
  task: (context, { task, on, ...bookmark }) => context.act('grimoireTask', { bookmark, task, on }),
  'task-pick'(context, bookmark) {
    const [task = '', on = ''] = context.picked[0]?.split(':') ?? [];
    return context.act('grimoireTask', { bookmark, task: readOneOf(task, TASKS, 'A pick', '/grimoire'), on });
  },
} satisfies Controls;
