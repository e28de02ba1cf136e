import { command, text } from '../src/discord/command.js';
import { as } from './options.js';

export const sacrifice = command({
  name: 'sacrifice',
  description: 'Sacrifice a living creature for a quarter of your mana',
  options: { victim: text('What is sacrificed. A character dies, if a GM approves'), as },
  run: (context, options) => context.act('sacrifice', options),
});
