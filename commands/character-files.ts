import { withDownload } from '../src/discord/attachments.js';
import { command, file, member, required, text } from '../src/discord/command.js';
import { code, md } from '../src/discord/markdown.js';
import { COLOURS } from '../src/discord/views/style.js';
import { LIMITS } from '../src/rules/limits.js';
import { requireMayEditSheets } from '../src/service/actions/characters.js';
import type * as jobs from '../src/service/character-files/jobs.js';
import { characterFile } from '../src/service/character-files/format.js';
import { actingCharacter, keeps } from '../src/service/lookup/characters.js';
import { inFileProcess } from '../src/workers/file-process.js';
import { suggestCharacters } from './options.js';
import { requireKeeper } from '../src/rules/loans.js';

const JOBS = 'src/service/character-files/jobs.js';
const readCharacterFile = inFileProcess<typeof jobs.readCharacterFile>(
  JOBS,
  'readCharacterFile',
  '/character import',
);
const writeCharacterFile = inFileProcess<typeof jobs.writeCharacterFile>(
  JOBS,
  'writeCharacterFile',
  '/character export',
);

export const exportCharacter = command({
  name: 'export',
  description: 'Get a character as a file, with their items and homebrew spells',
  options: {
    name: text('Which one; your active character by default', { suggest: suggestCharacters(keeps) }),
  },
  async run(context, options) {
    const contents = await context.read((game) =>
      characterFile(game, requireKeeper(game, actingCharacter(game, options.name), 'export them')),
    );
    const { name, bytes } = await writeCharacterFile(context.caller.guildId, contents);
    return {
      title: contents.character.name,
      colour: COLOURS.plain,
      lines: [md`Bring this to any campaign with ${code('/character import')}.`],
      files: [{ name, data: bytes }],
      private: true,
    };
  },
});

export const importCharacter = command({
  name: 'import',
  description: 'Bring in a character from an exported file',
  options: {
    file: required(file('The JSON file')),
    name: text('Another name, if this one is taken here', { longest: LIMITS.nameLength }),
    for: member('The player who gets the character (GM)'),
  },
  async run(context, options) {
    await context.read(requireMayEditSheets);
    const { guildId } = context.caller;
    const upload = { guildId, attachment: options.file, command: '/character import' } as const;
    return context.act('importCharacter', {
      file: await withDownload(upload, (bytes) =>
        readCharacterFile(guildId, { name: options.file.name, bytes }),
      ),
      name: options.name,
      ownerId: options.for,
    });
  },
});
