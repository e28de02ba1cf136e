import { command, required, text, type Family } from '../src/discord/command.js';
import { repertoire } from '../src/rules/casting/sources.js';
import { isByHeart } from '../src/rules/learning/memory.js';
import { spellbooksOf } from '../src/rules/learning/spellbooks.js';
import { findSpells } from '../src/rules/spells/catalog.js';
import { grimoireAt } from './grimoire.js';
import { as, book, suggestSpells, actingCharacterFor, target } from './options.js';

const suggestMemorized = suggestSpells((typing) =>
  repertoire(typing.game, actingCharacterFor(typing)).filter(({ id }) =>
    isByHeart(actingCharacterFor(typing), id, typing.game.settings),
  ),
);
const suggestWritten = suggestSpells((typing) =>
  findSpells(typing.game, [
    ...new Set(spellbooksOf(actingCharacterFor(typing)).flatMap(({ spellIds }) => spellIds)),
  ]),
);

export const spellbook = {
  name: 'spellbook',
  description: 'Write in, erase from and swing your spellbooks',
  subcommands: [
    grimoireAt('books', 'show', 'Open your grimoire at your spellbooks'),
    command({
      name: 'write',
      description: 'Write a spell from memory into a spellbook',
      options: { spell: required(text('Which spell', { suggest: suggestMemorized })), book, as },
      run: (context, options) => context.act('write', options),
    }),
    command({
      name: 'erase',
      description: 'Erase a spell from a spellbook, memorizing it as you do',
      options: { spell: required(text('Which spell', { suggest: suggestWritten })), book, as },
      run: (context, options) => context.act('erase', options),
    }),
    command({
      name: 'strike',
      description: 'Hit someone with the book in your hands',
      options: { target: required(target('Whom')), as },
      run: (context, options) => context.act('strike', options),
    }),
  ],
} satisfies Family;
