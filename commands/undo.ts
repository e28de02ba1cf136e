import { command, text, type Suggest } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { undoable } from '../src/service/history/undo.js';

const RECENT_ENTRIES = 60;

const suggestActions: Suggest = async ({ context, text: typed }) => {
  const entries = await context.read((game, reader) => undoable(reader, game, RECENT_ENTRIES));
  const actions = entries
    .filter(({ seq, group }) => seq === group)
    .map(({ group, title }) => ({ id: String(group), name: `#${group} ${title}` }));
  return suggestById(typed, actions);
};

export const undo = command({
  name: 'undo',
  description: 'Take back an action, after showing what will change',
  options: { action: text('Its number in /log; the latest by default', { suggest: suggestActions }) },
  run: (context, options) => context.act('undo', options),
});
