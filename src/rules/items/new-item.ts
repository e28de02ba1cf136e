import type { RulesContext } from '../context.js';
import type { Item, ItemKind } from '../model/item.js';
import type { Attack } from '../model/attack.js';
import type { Spell } from '../model/spell.js';
import { GOLD, splitCount, thingKey } from './stacks.js';
import { readName, tidyLine } from '../text.js';
import { LIMITS, requireWithin } from '../limits.js';

export const BOOK_CAPACITY = 8;
export const POTION_ROUNDS = 10;
/** The check that a tome or scroll asks for, unless a GM sets one. */
export const defaultMinimum = ({ level }: Pick<Spell, 'level'>): number => 9 + level;

export function newItem(game: RulesContext, kind: ItemKind, name: string, details: Partial<Item>): Item {
  const { spellIds = [] } = details;
  return {
    id: game.newId(),
    kind,
    name,
    carried: 'pack',
    spellIds,
    capacity: spellIds.length,
    minimum: 0,
    mp: 0,
    maxMp: 0,
    bonuses: {},
    ...details,
  };
}

export const newWeapon = (game: RulesContext, { name, ...weapon }: Attack): Item =>
  newItem(game, 'weapon', name, { weapon });

/** Without a `count`, the name may hold one, as in `250 gold pieces`. */
export function newPlainThing(
  game: RulesContext,
  typed: { name: string; count?: number; description?: string },
  command: `/${string}`,
): Item {
  const { name, count = 1 } = typed.count === undefined ? splitCount(typed.name) : typed;
  const description = tidyLine(typed.description ?? '');
  requireWithin(count, LIMITS.ofOneThing, 'of one thing', command);
  requireWithin(description.length, LIMITS.itemDescriptionLength, 'characters in a description', command);
  return newItem(game, 'plain', thingKey(name) === GOLD ? GOLD : readName(name, command), {
    ...(count > 1 && { count }),
    ...(description && { description }),
  });
}
