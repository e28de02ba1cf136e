import { choice, command, type Context, type Family } from '../src/discord/command.js';
import { jsonFile, LongJson } from '../src/discord/json-file.js';
import { withoutMarkup } from '../src/discord/markdown.js';
import { fileLines } from '../src/discord/views/history.js';
import { COLOURS } from '../src/discord/views/style.js';
import { Refusal } from '../src/rules/refusal.js';
import { exportHistory, exportRecords, MOST_EXPORTED_ENTRIES } from '../src/service/history/data-export.js';
import { charactersToErase, requireScope, type Scope } from '../src/service/history/personal-data.js';

const scope = choice('Yours, the default, or the whole server’s (Manage Server)', ['me', 'server']);

async function campaignData(
  { service, caller }: Context,
  campaignId: string,
  whose: Scope,
  onCutShort: () => void,
): Promise<object> {
  const there = { ...caller, campaignId };
  const game = await service.read(there, (seen) => seen);
  if (whose === 'server') await game.snapshot.parseAll();
  async function* history(): AsyncGenerator<object> {
    const actions = exportHistory(
      (work) => service.read(there, (_game, reader) => work(reader)),
      game,
      whose,
      onCutShort,
    );
    for await (const action of actions) {
      yield {
        ...action,
        at: new Date(action.at).toISOString(),
        events: fileLines(action, game).map(withoutMarkup),
      };
    }
  }
  return { ...exportRecords(game, whose), history: history() };
}

export const data = {
  name: 'data',
  description: 'Get or erase what the bot has stored',
  subcommands: [
    command({
      name: 'export',
      description: 'Get everything stored about you in this server’s campaigns, as a file',
      options: { scope },
      async run(context, { scope: whose = 'me' }) {
        const { guildId, userId } = context.caller;
        requireScope(context.caller, whose);
        const [, ...named] = (await context.service.campaigns.directory(guildId)).campaigns;
        const cutShort = new Set<string>();
        const dataOf = (id: string): Promise<object> =>
          campaignData(context, id, whose, () => cutShort.add(id));
        async function* campaigns(): AsyncGenerator<LongJson> {
          for (const { id, name } of named) yield new LongJson({ name, ...(await dataOf(id)) });
        }
        const header = {
          format: 'tomekeeper-data',
          version: 1,
          server: guildId,
          user: whose === 'me' ? userId : null,
        };
        const content = new LongJson({ ...header, ...(await dataOf(guildId)), campaigns: campaigns() });
        const file = await jsonFile('tomekeeper-data.json', content, context.fileBytes);
        if (!file) {
          throw new Refusal(
            'That is more than Discord lets one file hold. A GM can export each campaign by itself.',
            '/campaign export',
          );
        }
        return {
          title: whose === 'me' ? 'Your data on this server' : 'This server’s data',
          colour: COLOURS.plain,
          lines: [
            cutShort.size
              ? `The file holds every campaign’s characters, and the latest ${MOST_EXPORTED_ENTRIES} entries of each history.`
              : 'The file holds the characters and the history of every campaign.',
          ],
          files: [file],
          private: true,
        };
      },
    }),
    command({
      name: 'erase',
      description: 'Erase your characters and history in all this server’s campaigns for good, after asking',
      options: { scope },
      async run(context, { scope: whose = 'me' }) {
        const { service, caller } = context;
        const here = await service.campaigns.find(caller);
        let elsewhere = 0;
        for (const { id } of await service.campaigns.known(caller.guildId)) {
          if (id !== here.id)
            elsewhere += await service.read({ ...caller, campaignId: id }, (game) =>
              charactersToErase(game, whose),
            );
        }
        return context.act('eraseData', { scope: whose, elsewhere });
      },
    }),
  ],
} satisfies Family;
