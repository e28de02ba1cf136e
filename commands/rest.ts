import { choice, command, flag, integer } from '../src/discord/command.js';
import { as } from './options.js';

export const rest = command({
  name: 'rest',
  description: 'Rest and recover',
  options: {
    length: choice('Short is an hour, and the default. Long is eight', ['short', 'long']),
    hours: integer('How many hours', 1, 168),
    party: flag('Rest the whole party (GM)'),
    as,
  },
  run: (context, options) => context.act('rest', options),
});
