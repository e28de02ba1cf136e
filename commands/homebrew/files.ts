import { download } from '../../src/discord/attachments.js';
import { choice, command, file, flag, required } from '../../src/discord/command.js';
import { code, md } from '../../src/discord/markdown.js';
import { COLOURS } from '../../src/discord/views/style.js';
import { Refusal } from '../../src/rules/refusal.js';
import { everySpell } from '../../src/rules/spells/catalog.js';
import { counted } from '../../src/rules/text.js';
import { requireGm } from '../../src/service/lookup/characters.js';
import { readSpellFile, writeSpellFile } from '../../src/service/spell-files/index.js';

const MOST_PROBLEMS_LISTED = 5000;

export const importSpells = command({
  name: 'import',
  description: 'Add or update spells from a CSV or JSON file',
  options: { file: required(file('A spreadsheet saved as CSV, or JSON')) },
  async run(context, options) {
    await context.read((game) => {
      requireGm(game, 'import spells');
    });
    const reading = readSpellFile(options.file.name, await download(options.file, '/homebrew import'));
    if ('spells' in reading) return context.act('importSpells', reading);
    const { problems } = reading;
    throw new Refusal(
      [
        `Nothing was imported. The file has ${counted(problems.length, 'problem')}:`,
        ...problems.slice(0, MOST_PROBLEMS_LISTED),
      ].join('\n'),
      '/homebrew export starters:True',
    );
  },
});

export const exportSpells = command({
  name: 'export',
  description: 'Get this server’s homebrew spells as a file',
  options: {
    format: choice('CSV by default', ['csv', 'json']),
    starters: flag('Include the starter spells, as examples to work from'),
  },
  async run(context, { format = 'csv', starters }) {
    const spells = await context.read((game) => {
      requireGm(game, 'export spells');
      return (starters ? everySpell(game) : game.records.spell.peekAll()).filter(({ retired }) => !retired);
    });
    const sorted = spells.sort((a, b) => a.name.localeCompare(b.name));
    return {
      title: counted(sorted.length, 'spell'),
      colour: COLOURS.plain,
      lines: [md`Edit it in any spreadsheet or editor, and bring it back with ${code('/homebrew import')}.`],
      files: [{ name: `spells.${format}`, data: writeSpellFile(sorted, format) }],
      private: true,
    };
  },
});
