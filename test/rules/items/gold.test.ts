import { expect, test } from 'vitest';
import { goldOf, purseOf } from '../../../src/rules/items/gold.js';
import { itemLabel } from '../../../src/rules/items/stacks.js';
import type { Character } from '../../../src/rules/model/character.js';

test('gold that a sheet stores under several names is one purse', () => {
  const items = [
    { kind: 'plain', name: 'gp', count: 20 },
    { kind: 'plain', name: 'Gold Ring' },
    { kind: 'plain', name: 'Gold piece' },
    { kind: 'plain', name: 'gold pieces', count: 9 },
  ];
  const character = { items } as Character;
  expect(goldOf(character)).toBe(30);
  expect(purseOf(character)?.count).toBe(30);
  expect(character.items.map(itemLabel)).toEqual(['30 gold pieces', 'Gold Ring']);
});
