import { choice, command, flag, integer } from '../src/discord/command.js';
import { RANGES } from '../src/service/actions/args.js';
import { as } from './options.js';

export const rest = command({
  name: 'rest',
  description: 'Rest and recover',
  options: {
    length: choice('Short is an hour, and the default. Long is eight', ['short', 'long']),
    hours: integer('How many hours', ...RANGES.restHours),
    party: flag('Rest the whole party (GM)'),
    as,
  },
  run: (context, options) => context.act('rest', options),
});
