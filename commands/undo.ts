import { command, text, type Controls, type Suggest } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { requireOwnButton } from '../src/service/history/numbered-buttons.js';
import { undoable } from '../src/service/history/undo.js';
import { actionSeenBy } from '../src/service/viewer/index.js';

const RECENT_ENTRIES = 60;

const suggestActions: Suggest = async ({ context, text: typed }) => {
  const actions = await context.read(async (game, reader) =>
    (await undoable(reader, game, RECENT_ENTRIES))
      .filter(({ seq, group }) => seq === group)
      .map((entry) => ({
        id: String(entry.group),
        name: `#${entry.group} ${actionSeenBy(game, game, entry).title}`,
      })),
  );
  return suggestById(typed, actions);
};

export const undo = command({
  name: 'undo',
  description: 'Take back an action, after showing what will change',
  options: { action: text('Its number in /log; the latest by default', { suggest: suggestActions }) },
  run: (context, options) => context.act('undo', options),
});

export const undoControls = {
  async undo(context, button) {
    await context.read((game, reader) => requireOwnButton(game, reader, button));
    return context.act('undo', { action: String(button.action) });
  },
} satisfies Controls;
