import { command, required, text, type Family } from '../src/discord/command.js';
import { as, suggestItems, target } from './options.js';

export const siphon = {
  name: 'siphon',
  description: 'Trade Stamina for mana',
  subcommands: [
    command({
      name: 'ally',
      description: 'Draw 2d10 MP from an adjacent ally who agrees, for 5 Stamina',
      options: { ally: required(target('From whom')), as },
      run: (context, options) => context.act('siphonAlly', options),
    }),
    command({
      name: 'item',
      description: 'Draw 2d8 MP from an item that is worn or in hand, for 3 Stamina',
      options: { item: required(text('From what', { suggest: suggestItems(({ maxMp }) => maxMp > 0) })), as },
      run: (context, options) => context.act('siphonItem', options),
    }),
    command({
      name: 'leyline',
      description: 'Draw MP from this channel’s leyline, for 5 Stamina',
      options: { as },
      run: (context, options) => context.act('siphonLeyline', options),
    }),
  ],
} satisfies Family;
