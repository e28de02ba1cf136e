import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import { Refusal } from '../refusal.js';
import { takeFrom } from './inventory.js';
import { addToStack, countedName, countOf, GOLD, isGold } from './stacks.js';

export const goldText = (amount: number): string => countedName(GOLD, amount);

export const goldOf = ({ items }: Character): number =>
  items.filter(isGold).reduce((sum, item) => sum + countOf(item), 0);

/** The character's gold as one stack. A stored sheet may hold it under several names. */
export function purseOf(character: Character): Item | undefined {
  const [purse, ...others] = character.items.filter(isGold);
  if (!purse) return undefined;
  for (const other of others) addToStack(purse, other);
  character.items = character.items.filter((item) => !others.includes(item));
  return purse;
}

export const cannotAfford = (character: Character, what: string, price: number): Refusal =>
  new Refusal(
    `${character.name} has ${goldText(goldOf(character))}, and needs ${price} for ${what}.`,
    '/inventory show',
  );

export function pay(game: RulesContext, character: Character, price: number, what: string): void {
  const purse = purseOf(character);
  if (!purse || countOf(purse) < price) throw cannotAfford(character, what, price);
  takeFrom(game, character, purse, price);
}
