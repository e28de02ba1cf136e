import { command, file, required, text, type Suggest } from '../src/discord/command.js';
import { bold, md } from '../src/discord/markdown.js';
import { entryBrief } from '../src/discord/views/exploring/key-lines.js';
import { keyOf } from '../src/rules/scene/map-key.js';
import { LIMITS } from '../src/rules/limits.js';
import { squareName } from '../src/rules/model/grid.js';
import { keyDesignSchema } from '../src/rules/model/key.js';
import type { KeyRow, KeyTerms } from '../src/service/key-files/format.js';
import type * as jobs from '../src/service/key-files/jobs.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { spellRefsOf } from '../src/service/lookup/creatures.js';
import { mapOrChannels } from '../src/service/lookup/maps.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { inFileProcess } from '../src/workers/file-process.js';
import { exportedCard, startImport, type Importer } from './importing.js';

const JOBS = 'src/service/key-files/jobs.js';
const writeKeyFile = inFileProcess<typeof jobs.writeKeyFile>(JOBS, 'writeKeyFile', '/map export-key');

function keyNamed(game: SeenGame, name: string | undefined): KeyTerms & { mapId: string; rows: KeyRow[] } {
  requireGm(game, 'open a map’s key');
  const { id, columns, rows } = mapOrChannels(game, name);
  return {
    mapId: id,
    grid: { columns, rows },
    spells: spellRefsOf(game),
    rows: keyOf(game, id).map((entry) => ({
      ...keyDesignSchema.parse(entry),
      name: squareName(entry.square),
    })),
  };
}

export const keyImporter: Importer<KeyRow> = {
  noun: 'square',
  command: '/map import-key',
  wording: { acts: 'can be come upon', idles: 'can only be read by a GM' },
  plan: inFileProcess<typeof jobs.planKeyImport>(JOBS, 'planKeyImport', '/map import-key'),
  stock(game, into) {
    const { rows, grid, spells } = keyNamed(game, into);
    const existing = rows.map((item) => ({ item, origin: 'own' as const }));
    return { existing, room: LIMITS.keyedSquares - rows.length, grid, spells };
  },
  sample: (_game, row) => [md`${bold(row.name)} ${entryBrief(row)}`],
  save: (context, designs, map) => context.act('importKey', { map, designs }),
};

export function keyFileCommands(suggestMaps: Suggest) {
  const map = text('Which map; this channel’s by default', { suggest: suggestMaps });
  return [
    command({
      name: 'import-key',
      description: 'Fill a map’s key from a spreadsheet with one row for each square (GM)',
      options: { file: required(file('An .xlsx, CSV or JSON file')), map },
      async run(context, options) {
        const { mapId } = await context.read((game) => keyNamed(game, options.map));
        return startImport(context, keyImporter, options.file, mapId);
      },
    }),
    command({
      name: 'export-key',
      description: 'Get a map’s key as a spreadsheet, or an empty one to fill in (GM)',
      options: { map },
      async run(context, options) {
        const { rows, grid, spells } = await context.read((game) => keyNamed(game, options.map));
        const written = await writeKeyFile(context.caller.guildId, rows, { grid, spells });
        return exportedCard(keyImporter, rows.length, written);
      },
    }),
  ];
}
