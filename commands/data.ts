import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { File } from '../src/discord/card.js';
import { choice, command, type Family } from '../src/discord/command.js';
import { DISCORD } from '../src/discord/limits.js';
import { withoutMarkup } from '../src/discord/markdown.js';
import { fileLines } from '../src/discord/views/history.js';
import { COLOURS } from '../src/discord/views/style.js';
import { exportHistory, exportRecords, MOST_EXPORTED_ENTRIES } from '../src/service/history/personal-data.js';

const scope = choice('Yours, the default, or the whole server’s (Manage Server)', ['me', 'server']);

async function jsonFile(name: string, content: object): Promise<File> {
  const data = Buffer.from(JSON.stringify(content, null, 1));
  return data.length < DISCORD.fileBytes
    ? { name, data }
    : { name: `${name}.gz`, data: await promisify(gzip)(data) };
}

export const data = {
  name: 'data',
  description: 'Get or erase what the bot has stored',
  subcommands: [
    command({
      name: 'export',
      description: 'Get everything stored about you on this server, as a file',
      options: { scope },
      async run(context, { scope: whose = 'me' }) {
        const { guildId, userId } = context.caller;
        const { records, viewer } = await context.read((game) => ({
          records: exportRecords(game, whose),
          viewer: game,
        }));
        const { actions, complete } = await exportHistory(
          (work) => context.read((_game, reader) => work(reader)),
          viewer,
          whose,
        );
        const history = actions.map((action) => ({
          ...action,
          at: new Date(action.at).toISOString(),
          events: fileLines(action, viewer).map(withoutMarkup),
        }));
        const content = {
          format: 'tomekeeper-data',
          version: 1,
          server: guildId,
          user: whose === 'me' ? userId : null,
          ...records,
          history,
        };
        return {
          title: whose === 'me' ? 'Your data on this server' : 'This server’s data',
          colour: COLOURS.plain,
          lines: [
            complete
              ? 'The file holds the characters and the history.'
              : `The file holds the characters, and the latest ${MOST_EXPORTED_ENTRIES} entries of the history.`,
          ],
          files: [await jsonFile('tomekeeper-data.json', content)],
          private: true,
        };
      },
    }),
    command({
      name: 'erase',
      description: 'Erase your characters and history on this server for good, after asking',
      options: { scope },
      run: (context, options) => context.act('eraseData', { scope: options.scope ?? 'me' }),
    }),
  ],
} satisfies Family;
