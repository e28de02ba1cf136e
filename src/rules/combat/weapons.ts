import type { Attack } from '../model/attack.js';
import type { Character } from '../model/character.js';
import { isBook, type Item } from '../model/item.js';
import { statOf } from '../sheet/figures.js';

/** One way for a character to attack. */
export interface Means extends Attack {
  id: string;
  kind: 'weapon' | 'own' | 'book' | 'punch';
  item?: Item;
}

/** A1: anyone can punch. */
const PUNCH: Means = { id: 'punch', kind: 'punch', name: 'Punch', damage: '1d4', reach: 1, bonus: 0 };
const BOOK_DAMAGE = '1d6';

const weaponsAmong = (items: Item[]): Means[] =>
  items.flatMap((item) =>
    item.weapon ? { ...item.weapon, id: item.id, kind: 'weapon', name: item.name, item } : [],
  );

/** B10: with Bludgeon proficiency, a book in hand is a weapon. */
export function booksInHand(character: Character): Means[] {
  const bonus = statOf(character, 'bludgeon');
  return character.items
    .filter((item) => bonus && isBook(item) && item.carried === 'hand')
    .map((item) => ({
      id: item.id,
      kind: 'book',
      name: item.name,
      damage: BOOK_DAMAGE,
      reach: 1,
      bonus,
      item,
    }));
}

/** What the character can attack with as they stand, in order of preference. */
export const readyAttacks = (character: Character): Means[] => [
  ...weaponsAmong(character.items.filter(({ carried }) => carried === 'hand')),
  ...character.attacks.map((attack, index): Means => ({ ...attack, id: `attack-${index + 1}`, kind: 'own' })),
  ...booksInHand(character),
  PUNCH,
];

export const stowedWeapons = ({ items }: Character): Means[] =>
  weaponsAmong(items.filter(({ carried }) => carried !== 'hand'));

/** The first that reaches. Where none does, the first of all, which the rules then refuse. */
export function usualAttack(character: Character, squares = 0): Means {
  const ready = readyAttacks(character);
  return ready.find(({ reach }) => reach >= squares) ?? ready[0] ?? PUNCH;
}
