import type { Card } from '../src/discord/card.js';
import { command, flag, integer, type Context, type Controls } from '../src/discord/command.js';
import { fitsScreen, logCard } from '../src/discord/views/history.js';
import { recapCard } from '../src/discord/views/recap/index.js';
import { logPage, recap, type Read } from '../src/service/history/log.js';
import { anyCharacter } from './options.js';

const ACTIONS_PER_PAGE = 5;
const EVENING_HOURS = 12;

const pageCard = (context: Context, character: string | undefined, before?: number): Promise<Card> =>
  context.read(async (game, reader) =>
    logCard(
      await logPage(reader, game, {
        character,
        before,
        size: ACTIONS_PER_PAGE,
        fits: (actions) => fitsScreen(actions, game),
      }),
      game,
      {
        first: before === undefined,
      },
    ),
  );

async function recapOf(context: Context, hours: number): Promise<Card> {
  const game = await context.read((seen) => seen);
  const there = { ...context.caller, campaignId: game.campaignId };
  const read: Read = (work) => context.service.read(there, (_game, reader) => work(reader));
  return recapCard(await recap(read, game, hours), hours);
}

export const log = command({
  name: 'log',
  description: 'Look through the history, or get a recap of the evening',
  options: {
    character: anyCharacter('One character’s history; this channel’s by default'),
    recap: flag('Get the story of this channel’s evening, and its full log'),
    hours: integer(`How far back the recap goes; ${EVENING_HOURS} by default`, 1, 720),
  },
  run: (context, options) =>
    options.recap || options.hours
      ? recapOf(context, options.hours ?? EVENING_HOURS)
      : pageCard(context, options.character),
});

export const logControls = {
  log: async (context, { before, character }) => ({
    kind: 'replace',
    card: await pageCard(context, character, before || undefined),
  }),
} satisfies Controls;
