import { command, required, text, type Controls, type Family } from '../../src/discord/command.js';
import { bestiaryCard, creatureCard } from '../../src/discord/views/bestiary.js';
import { isStarter } from '../../src/rules/bestiary/catalog.js';
import { LIMITS } from '../../src/rules/limits.js';
import { isNpc } from '../../src/rules/model/character.js';
import { findEntry } from '../../src/service/lookup/creatures.js';
import { suggestCharacters } from '../options.js';
import { exportCreatures, importCreatures } from './files.js';
import { suggestCreatures } from './suggestions.js';
import { formPart, openSheetForm } from '../sheet-forms.js';
import { NEW_CREATURE } from '../../src/discord/views/sheet-forms.js';

const name = required(text('Which creature', { suggest: suggestCreatures() }));

export const bestiary = {
  name: 'bestiary',
  description: 'Keep creatures ready to become NPCs (GM)',
  subcommands: [
    command({
      name: 'list',
      description: 'List the bestiary',
      run: (context) => context.read((game) => bestiaryCard(game, 0)),
    }),
    command({
      name: 'show',
      description: 'Show a creature',
      options: { name },
      run: (context, options) => context.read((game) => creatureCard(game, findEntry(game, options.name))),
    }),
    command({
      name: 'create',
      description: 'Write a creature in a form',
      run: (context) =>
        openSheetForm(context, () => ({ kind: 'creature', id: NEW_CREATURE, part: 'basics' })),
    }),
    command({
      name: 'edit',
      description: 'Change a creature. Editing a starter overrides it in this campaign',
      options: { name, part: formPart('creature') },
      run: (context, { part = 'basics', ...options }) =>
        openSheetForm(context, (game) => ({ kind: 'creature', id: findEntry(game, options.name).id, part })),
    }),
    command({
      name: 'save',
      description: 'Keep an NPC’s sheet, spells and gear as a creature',
      options: {
        character: required(text('Which NPC', { suggest: suggestCharacters((_game, each) => isNpc(each)) })),
        name: text('What to call it; the NPC’s name without its number by default', {
          longest: LIMITS.nameLength,
        }),
      },
      run: (context, options) => context.act('saveCreature', options),
    }),
    command({
      name: 'delete',
      description: 'Delete a creature, or take back your changes to a starter',
      options: {
        name: required(
          text('Which creature', { suggest: suggestCreatures((game, each) => !isStarter(game, each)) }),
        ),
      },
      run: (context, options) => context.act('deleteCreature', options),
    }),
    importCreatures,
    exportCreatures,
  ],
} satisfies Family;

export const bestiaryControls = {
  'creature-show': (context) =>
    context.read((game) => creatureCard(game, findEntry(game, context.picked[0] ?? ''))),
  bestiary: async (context, { page }) => ({
    kind: 'replace',
    card: await context.read((game) => bestiaryCard(game, page)),
  }),
} satisfies Controls;
