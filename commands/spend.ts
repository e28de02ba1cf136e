import { command, integer, required, text } from '../src/discord/command.js';
import { as } from './options.js';

export const spend = command({
  name: 'spend',
  description: 'Spend mana on something other than a spell',
  options: { amount: required(integer('How many MP', 1, 999)), reason: text('What for'), as },
  run: (context, options) => context.act('spend', options),
});
