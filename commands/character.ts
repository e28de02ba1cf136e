import {
  choice,
  command,
  flag,
  integer,
  required,
  text,
  type Controls,
  type Family,
  type Suggest,
} from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { rosterCard, sheetCard } from '../src/discord/views/sheet.js';
import { TEMPLATES } from '../src/content/templates.js';
import { LIMITS } from '../src/rules/limits.js';
import { fieldsInPlay, readField } from '../src/rules/characters/fields.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../src/rules/model/stats.js';
import { titleCase } from '../src/rules/text.js';
import { RANGES } from '../src/service/actions/args.js';
import { actingCharacter, findCharacter, keeps } from '../src/service/lookup/characters.js';
import { exportCharacter, importCharacter } from './character-files.js';
import {
  anyCharacter,
  as,
  suggestCharacters,
  actingCharacterFor,
  suggestAutoCounter,
  suggestExamples,
} from './options.js';
import { AUTO_TURNS } from '../src/rules/model/character.js';
import { guideCreation } from './new-character.js';
import { portrait } from './portrait.js';
import { statCommand } from './check.js';
import { editCharacter } from './sheet-forms.js';

export const template = choice(
  'The occupation, Mage by default',
  TEMPLATES.map(({ id }) => id),
  titleCase,
);
export const level = integer('6 by default', ...RANGES.level);

const suggestFields: Suggest = (typing) => {
  const { game } = typing;
  const character = actingCharacterFor(typing);
  const fields = fieldsInPlay(game.settings).map((name) => ({ id: name, name }));
  return suggestById(typing.text, fields, ({ name }) => `now ${readField(character, name)}`);
};

const ownCharacter = (description: string): ReturnType<typeof text> =>
  text(description, { suggest: suggestCharacters(keeps) });

const FIELD_VALUES = new Map([
  ['auto-counter', suggestAutoCounter],
  ['auto-turn', suggestExamples(...AUTO_TURNS)],
]);

export const character = {
  name: 'character',
  description: 'Make, show and edit characters',
  subcommands: [
    command({
      name: 'create',
      description: 'Make a character and play as them',
      options: {
        name: text('Makes a ready character at once. Leave it out to choose in a form', {
          longest: LIMITS.nameLength,
        }),
        template,
        level,
        primary: choice('The primary casting attribute, P', PRIMARY_ATTRIBUTES, titleCase),
        primaryScore: integer('Its score, 5 by default', ...RANGES.score),
        secondary: choice('The secondary casting attribute, S', SECONDARY_ATTRIBUTES, titleCase),
        secondaryScore: integer('Its score, 3 by default', ...RANGES.score),
      },
      run: (context, { name, ...options }) =>
        name === undefined
          ? guideCreation(context, options)
          : context.act('createCharacter', { name, ...options }),
    }),
    command({
      name: 'show',
      description: 'Show a character sheet',
      options: { name: anyCharacter('Whose; yours by default') },
      run: (context, { name }) =>
        context.read((game) =>
          sheetCard(game, name === undefined ? actingCharacter(game) : findCharacter(game, name)),
        ),
    }),
    command({
      name: 'list',
      description: 'List this campaign’s characters',
      run: (context) => context.read((game) => rosterCard(game, 0)),
    }),
    command({
      name: 'use',
      description: 'Switch to another of your characters',
      options: {
        name: required(
          text('Which one', { suggest: suggestCharacters((game, { ownerId }) => ownerId === game.userId) }),
        ),
      },
      run: (context, options) => context.act('useCharacter', options),
    }),
    command({
      name: 'set',
      description: 'Change anything on a sheet',
      options: {
        field: required(text('What to change', { suggest: suggestFields })),
        value: required(
          text('The new value, or +5 or -5 to change a pool. Separate a list with commas', {
            longest: 500,
            suggest: (typing) => FIELD_VALUES.get(typing.given.field ?? '')?.(typing) ?? [],
          }),
        ),
        as,
      },
      run: (context, options) => context.act('setField', options),
    }),
    statCommand,
    command({
      name: 'level-up',
      description: 'Gain a level and choose its spells, or take up an unfinished choice',
      options: {
        mage: flag('Raise the mage level instead, under the dabbling rule'),
        as,
        passed: flag('Gain no level, and see the spells still on offer from levels passed'),
      },
      run: (context, options) => context.act('levelUp', options),
    }),
    command({
      name: 'stand',
      description: 'Get up from prone',
      options: { as },
      run: (context, options) => context.act('stand', options),
    }),
    command({
      name: 'delete',
      description: 'Delete a character, after asking',
      options: { name: required(ownCharacter('Which one')) },
      run: (context, options) => context.act('deleteCharacter', options),
    }),
    editCharacter,
    exportCharacter,
    importCharacter,
    portrait,
  ],
} satisfies Family;

export const characterControls = {
  characters: async (context, { page }) => ({
    kind: 'replace',
    card: await context.read((game) => rosterCard(game, page)),
  }),
  lend: (context, { characterId }) => context.act('lend', { characterId }),
  'end-loan': (context, { characterId }) => context.act('assignNpcs', { character: characterId }),
  offer: (context, { characterId }) => context.act('takeOffer', { as: characterId }),
  passed: (context, { characterId }) => context.act('takeOffer', { as: characterId }),
  finish: (context, { characterId }) => context.act('declineOffers', { as: characterId }),
} satisfies Controls;
