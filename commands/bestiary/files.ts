import { choice, command, file, flag, required } from '../../src/discord/command.js';
import { bold, code, joined, md, shorten, subtext } from '../../src/discord/markdown.js';
import { creatureBrief } from '../../src/discord/views/bestiary.js';
import { COLOURS } from '../../src/discord/views/style.js';
import { everyCreature, isStarter, roomForCreatures } from '../../src/rules/bestiary/catalog.js';
import type { CreatureDesign } from '../../src/rules/model/creature.js';
import { writeAttacks } from '../../src/rules/sheet/attack-notation.js';
import { counted } from '../../src/rules/text.js';
import type * as jobs from '../../src/service/creature-files/jobs.js';
import { bestiaryOf, spellRefsOf } from '../../src/service/lookup/creatures.js';
import { inWorker } from '../../src/workers/pool.js';
import { startImport, type Importer } from '../importing.js';

const JOBS = 'src/service/creature-files/jobs.js';
const writeCreatureFile = inWorker<typeof jobs.writeCreatureFile>(JOBS, 'writeCreatureFile');
const ATTACKS_SHOWN = 90;

export const creatureImporter: Importer<CreatureDesign> = {
  noun: 'creature',
  command: '/bestiary import',
  plan: inWorker<typeof jobs.planCreatureImport>(JOBS, 'planCreatureImport'),
  stock: (game) => ({
    room: roomForCreatures(game),
    existing: everyCreature(game).map((item) => ({
      item,
      standing: isStarter(game, item) ? 'starter' : 'own',
    })),
    spells: spellRefsOf(game),
  }),
  sample: (_game, creature) => [
    joined([bold(creature.name), creatureBrief(creature), `Defense ${creature.stats.defense ?? 0}`]),
    ...(creature.attacks.length ? [subtext(shorten(writeAttacks(creature.attacks), ATTACKS_SHOWN))] : []),
  ],
  save: (context, creatures, notes) => context.act('importCreatures', { creatures, notes }),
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
  options: {
    format: choice('CSV by default', ['csv', 'json']),
    starters: flag('Include the starter creatures, as examples to work from'),
  },
  async run(context, { format = 'csv', starters }) {
    const { creatures, spells } = await context.read((game) => ({
      creatures: bestiaryOf(game).filter((creature) => starters === true || !isStarter(game, creature)),
      spells: spellRefsOf(game),
    }));
    const { name, bytes } = await writeCreatureFile(context.caller.guildId, creatures, spells, format);
    return {
      title: counted(creatures.length, 'creature'),
      colour: COLOURS.plain,
      lines: [md`Edit it in any spreadsheet or editor, and bring it back with ${code('/bestiary import')}.`],
      files: [{ name, data: bytes }],
      private: true,
    };
  },
});
