import { command, required, text, type Family, type Runnable } from '../src/discord/command.js';
import { inventoryCard } from '../src/discord/views/items.js';
import type { Item, ItemKind } from '../src/rules/model/item.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { anyCharacter, as, suggestItems } from './options.js';

/** A subcommand that lists what a character carries: one kind of item, or all. */
export const listing = (name: string, description: string, kind?: ItemKind): Runnable =>
  command({
    name,
    description,
    options: { as },
    run: (context, options) =>
      context.read((game) => {
        const character = actingCharacter(game, options.as);
        const items = character.items.filter((item) => !kind || item.kind === kind);
        return inventoryCard(game, character, {
          title: kind ? `${kind}s` : 'inventory',
          items,
          empty: 'Nothing yet. A GM hands out treasure with /drop.',
        });
      }),
  });

const handling = (
  name: 'hold' | 'wear' | 'stow' | 'discard',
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
    listing('show', 'Show what you carry'),
    handling('hold', 'Take an item in hand, stowing what is in the way', ({ carried }) => carried !== 'hand'),
    handling(
      'wear',
      'Put an item on',
      ({ carried, kind }) => carried !== 'worn' && (kind === 'item' || kind === 'talisman'),
    ),
    handling('stow', 'Put an item in your pack', ({ carried }) => carried !== 'pack'),
    command({
      name: 'give',
      description: 'Give an item to another character',
      options: {
        item: required(text('Which item', { suggest: suggestItems() })),
        to: required(anyCharacter('To whom')),
        as,
      },
      run: (context, options) => context.act('give', options),
    }),
    handling('discard', 'Throw an item away, after asking'),
  ],
} satisfies Family;
