import { command, integer, required, text } from '../src/discord/command.js';
import { RANGES } from '../src/service/actions/args.js';
import { as } from './options.js';

export const spend = command({
  name: 'spend',
  description: 'Spend mana on something other than a spell',
  options: { amount: required(integer('How many MP', ...RANGES.mpSpent)), reason: text('What for'), as },
  run: (context, options) => context.act('spend', options),
});
