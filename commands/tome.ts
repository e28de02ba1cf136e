import { command, required, text, type Family } from '../src/discord/command.js';
import { grimoireAt } from './grimoire.js';
import { as, suggestItems } from './options.js';

export const tome = {
  name: 'tome',
  description: 'Learn spells from tomes',
  subcommands: [
    command({
      name: 'study',
      description: 'Study a tome to learn its spell',
      options: {
        tome: required(text('Which tome', { suggest: suggestItems(({ kind }) => kind === 'tome') })),
        as,
      },
      run: (context, options) => context.act('study', { item: options.tome, as: options.as }),
    }),
    grimoireAt('tomes', 'list', 'Open your grimoire at your tomes'),
  ],
} satisfies Family;
