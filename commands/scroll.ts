import { command, required, text, type Family } from '../src/discord/command.js';
import { grimoireAt } from './grimoire.js';
import { as, book, suggestItems } from './options.js';

const which = required(text('Which scroll', { suggest: suggestItems(({ kind }) => kind === 'scroll') }));

export const scroll = {
  name: 'scroll',
  description: 'Copy scrolls, or make tomes of them',
  subcommands: [
    command({
      name: 'copy',
      description: 'Copy a scroll into a spellbook, which uses it up',
      options: { scroll: which, book, as },
      run: (context, { scroll: item, ...options }) => context.act('copyScroll', { item, ...options }),
    }),
    command({
      name: 'make-tome',
      description: 'Turn a scroll into a tome, from level 16',
      options: { scroll: which, as },
      run: (context, { scroll: item, ...options }) => context.act('makeTome', { item, ...options }),
    }),
    grimoireAt('scrolls', 'list', 'Open your grimoire at your scrolls'),
  ],
} satisfies Family;
