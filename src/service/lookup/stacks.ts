import type { RulesContext } from '../../rules/context.js';
import { purseOf } from '../../rules/items/gold.js';
import { GOLD, isStackable, splitCount, thingKey } from '../../rules/items/stacks.js';
import type { Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import { exactMatch } from './names.js';
import { findItem } from './things.js';

/** An item and how many of it are meant, as in `20 gp` or `2 Torch`. Without a number, that is all of it. */
export function findSome(
  game: RulesContext,
  character: Character,
  text: string,
): { item: Item; count?: number | undefined } {
  const isHeld = (name: string): boolean =>
    character.items.some((item) => isStackable(item) && thingKey(item.name) === thingKey(name));
  const { name, count } = exactMatch(text, character.items) ? { name: text } : splitCount(text, isHeld);
  const purse = thingKey(name) === GOLD ? purseOf(character) : undefined;
  return { item: purse ?? findItem(game, character, name), count };
}
