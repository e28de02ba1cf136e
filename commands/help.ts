import type { Card } from '../src/discord/card.js';
import { command, type Command, type Context, type Controls } from '../src/discord/command.js';
import { HELP_PAGES, helpCard } from '../src/discord/views/help.js';

/** Takes the other commands, since its last page lists them. */
export function helpFor(commands: readonly Command[]) {
  const card = (context: Context, wanted?: string): Promise<Card> =>
    context.read((game) =>
      helpCard(
        game,
        commands,
        context.links,
        HELP_PAGES.find((page) => page === wanted) ?? (game.isGm ? 'gm' : 'player'),
        context.picked[0],
      ),
    );
  return {
    command: command({
      name: 'help',
      description: 'Your first five minutes, as a player or a GM',
      run: (context) => card(context),
    }),
    controls: {
      help: async (context, { page }) => ({ kind: 'replace', card: await card(context, page) }),
    } satisfies Controls,
  };
}
