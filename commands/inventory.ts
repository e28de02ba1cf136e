import { command, integer, required, text, type Family, type Runnable } from '../src/discord/command.js';
import { inventoryCard } from '../src/discord/views/items.js';
import type { Item } from '../src/rules/model/item.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { anyCharacter, as, suggestItems, target } from './options.js';
import { LIMITS } from '../src/rules/limits.js';
import { RANGES } from '../src/service/actions/args.js';
import { isStackable } from '../src/rules/items/stacks.js';

const count = integer('How many; all by default', ...RANGES.things);

const handling = (
  name: 'hold' | 'wear' | 'stow',
  description: string,
  suits?: (item: Item) => boolean,
): Runnable =>
  command({
    name,
    description,
    options: { item: required(text('Which item', { suggest: suggestItems(suits) })), as },
    run: (context, options) => context.act(name, options),
  });

export const inventory = {
  name: 'inventory',
  description: 'See, use and hand over what you carry',
  subcommands: [
    command({
      name: 'show',
      description: 'Show what you carry',
      options: { as },
      run: (context, options) =>
        context.read((game) => inventoryCard(game, actingCharacter(game, options.as))),
    }),
    command({
      name: 'add',
      description: 'Add a plain thing to your pack, such as rope or coins',
      options: {
        name: required(text('What it is', { longest: LIMITS.nameLength })),
        count: integer('How many; 1 by default', ...RANGES.things),
        description: text('A line about it', { longest: LIMITS.itemDescriptionLength }),
        as,
      },
      run: (context, options) => context.act('addItem', options),
    }),
    command({
      name: 'use',
      description: 'Drink a potion or give it to someone to drink, or use up one of a plain thing',
      options: {
        item: required(text('Which item', { suggest: suggestItems(isStackable) })),
        target: target('On whom; yourself by default'),
        as,
      },
      run: (context, options) => context.act('useItem', options),
    }),
    handling('hold', 'Take an item in hand, stowing what is in the way', ({ carried }) => carried !== 'hand'),
    handling(
      'wear',
      'Put an item on',
      ({ carried, kind }) =>
        carried !== 'worn' && (kind === 'item' || kind === 'plain' || kind === 'talisman'),
    ),
    handling('stow', 'Put an item in your pack', ({ carried }) => carried !== 'pack'),
    command({
      name: 'give',
      description: 'Give an item to another character',
      options: {
        item: required(text('Which item', { suggest: suggestItems() })),
        to: required(anyCharacter('To whom')),
        count,
        as,
      },
      run: (context, options) => context.act('give', options),
    }),
    command({
      name: 'discard',
      description: 'Throw an item away after asking, or spend some of your coins',
      options: { item: required(text('Which item', { suggest: suggestItems() })), count, as },
      run: (context, options) => context.act('discard', options),
    }),
  ],
} satisfies Family;
