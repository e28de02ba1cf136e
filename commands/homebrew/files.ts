import { command, file, required } from '../../src/discord/command.js';
import { bold, md } from '../../src/discord/markdown.js';
import { spellBrief } from '../../src/rules/spells/summary.js';
import type { SpellDesign } from '../../src/rules/model/spell.js';
import { everySpell } from '../../src/rules/spells/catalog.js';
import { roomForSpells } from '../../src/rules/spells/homebrew.js';
import { requireGm } from '../../src/service/lookup/characters.js';
import type * as jobs from '../../src/service/spell-files/jobs.js';
import { inFileProcess } from '../../src/workers/file-process.js';
import { exportedCard, exportOptions, startImport, type Importer } from '../importing.js';

const JOBS = 'src/service/spell-files/jobs.js';
const writeSpellFile = inFileProcess<typeof jobs.writeSpellFile>(JOBS, 'writeSpellFile', '/homebrew export');
const LIST_DESCRIBED = { label: 'List those with no effect', command: '/homebrew described' } as const;

export const spellImporter: Importer<SpellDesign> = {
  noun: 'spell',
  command: '/homebrew import',
  wording: { acts: 'will act when cast', idles: 'will only be described', listIdle: LIST_DESCRIBED },
  plan: inFileProcess<typeof jobs.planSpellImport>(JOBS, 'planSpellImport', '/homebrew import'),
  stock: (game) => ({
    room: roomForSpells(game),
    existing: everySpell(game).map((item) => {
      const origin = game.records.spell.peek(item.id) ? 'own' : 'starter';
      return { item, origin: item.retired ? 'unlisted' : origin };
    }),
  }),
  sample: (game, spell) => [md`${bold(spell.name)} ${spellBrief(game, spell)}`],
  save: (context, spells) => context.act('importSpells', { spells }),
  madeSecret: (spell) => ({ ...spell, secret: true }),
};

export const importSpells = command({
  name: 'import',
  description: 'Add or update spells from a spreadsheet, or a CSV or JSON file',
  options: { file: required(file('An .xlsx, CSV or JSON file')) },
  run: (context, options) => startImport(context, spellImporter, options.file),
});

export const exportSpells = command({
  name: 'export',
  description: 'Get this campaign’s homebrew spells as a file',
  options: exportOptions(spellImporter),
  async run(context, { format = 'csv', starters }) {
    const spells = await context.read((game) => {
      requireGm(game, 'export spells');
      return (starters ? everySpell(game) : game.records.spell.peekAll()).filter(({ retired }) => !retired);
    });
    const sorted = spells.sort((a, b) => a.name.localeCompare(b.name));
    const written = await writeSpellFile(context.caller.guildId, sorted, format);
    return exportedCard(spellImporter, sorted.length, written);
  },
});
