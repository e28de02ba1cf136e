import { command, integer, text, type Controls, type Family } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { RANGES } from '../src/service/actions/args.js';
import { ritualsHere } from '../src/service/actions/rituals.js';
import { as } from './options.js';

const which = text('Which ritual, if several are open here', {
  suggest: ({ game, text: typed }) => suggestById(typed, ritualsHere(game), ({ brief }) => brief),
});

export const ritual = {
  name: 'ritual',
  description: 'Pay for a spell together',
  subcommands: [
    command({
      name: 'join',
      description: 'Put MP into a ritual that someone has begun with /cast',
      options: { mp: integer('How many MP', ...RANGES.mpSpent), ritual: which, as },
      run: (context, options) => context.act('joinRitual', options),
    }),
    command({
      name: 'cancel',
      description: 'Call off your ritual, or take back your share of another',
      options: { ritual: which },
      run: (context, options) => context.act('cancelRitual', options),
    }),
  ],
} satisfies Family;

export const ritualControls = {
  'ritual-join': (context, { ritual }) => context.act('joinRitual', { ritual }),
  'ritual-cancel': (context, { ritual }) => context.act('cancelRitual', { ritual }),
} satisfies Controls;
