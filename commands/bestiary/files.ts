import { command, file, required } from '../../src/discord/command.js';
import { bold, joined, shorten, subtext } from '../../src/discord/markdown.js';
import { creatureBrief } from '../../src/discord/views/bestiary.js';
import { everyCreature, isStarter, roomForCreatures } from '../../src/rules/bestiary/catalog.js';
import type { CreatureDesign } from '../../src/rules/model/creature.js';
import { writeAttacks } from '../../src/rules/sheet/attack-notation.js';
import type * as jobs from '../../src/service/creature-files/jobs.js';
import { bestiaryOf, spellRefsOf } from '../../src/service/lookup/creatures.js';
import { inFileProcess } from '../../src/workers/file-process.js';
import { exportedCard, exportOptions, startImport, type Importer } from '../importing.js';

const JOBS = 'src/service/creature-files/jobs.js';
const writeCreatureFile = inFileProcess<typeof jobs.writeCreatureFile>(
  JOBS,
  'writeCreatureFile',
  '/bestiary export',
);
const ATTACKS_SHOWN = 90;

export const creatureImporter: Importer<CreatureDesign> = {
  noun: 'creature',
  command: '/bestiary import',
  wording: { acts: 'can attack or cast', idles: 'can only punch' },
  plan: inFileProcess<typeof jobs.planCreatureImport>(JOBS, 'planCreatureImport', '/bestiary import'),
  stock: (game) => ({
    room: roomForCreatures(game),
    existing: everyCreature(game).map((item) => ({
      item,
      origin: isStarter(game, item) ? 'starter' : 'own',
    })),
    spells: spellRefsOf(game),
  }),
  sample: (_game, creature) => [
    joined([bold(creature.name), creatureBrief(creature), `Defense ${creature.stats.defense ?? 0}`]),
    ...(creature.attacks.length ? [subtext(shorten(writeAttacks(creature.attacks), ATTACKS_SHOWN))] : []),
  ],
  save: (context, creatures) => context.act('importCreatures', { creatures }),
};

export const importCreatures = command({
  name: 'import',
  description: 'Add or update creatures from a spreadsheet, or a CSV or JSON file',
  options: { file: required(file('An .xlsx, CSV or JSON file')) },
  run: (context, options) => startImport(context, creatureImporter, options.file),
});

export const exportCreatures = command({
  name: 'export',
  description: 'Get this campaign’s creatures as a file',
  options: exportOptions(creatureImporter),
  async run(context, { format = 'csv', starters }) {
    const { creatures, spells } = await context.read((game) => ({
      creatures: bestiaryOf(game).filter((creature) => starters === true || !isStarter(game, creature)),
      spells: spellRefsOf(game),
    }));
    const written = await writeCreatureFile(context.caller.guildId, creatures, spells, format);
    return exportedCard(creatureImporter, creatures.length, written);
  },
});
