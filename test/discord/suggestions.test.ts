import { expect, test } from 'vitest';
import { matching, suggestById } from '../../src/discord/suggestions.js';

const named = (...names: string[]) => names.map((name) => ({ id: name, name }));
const namesFor = (text: string, ...names: string[]) =>
  matching(text, named(...names)).map(({ name }) => name);

test('the exact name comes first, then names that start with the text, then those that hold it', () => {
  expect(namesFor('fire', 'Wildfire', 'Fireball', 'Heal', 'Fire')).toEqual(['Fire', 'Fireball', 'Wildfire']);
});

test('a name with letters left out is still found', () => {
  expect(namesFor('firebll', 'Heal', 'Fireball')).toEqual(['Fireball']);
  expect(namesFor('xyz', 'Heal', 'Fireball')).toEqual([]);
});

test('only as many as Discord shows are suggested', () => {
  const many = named(...Array.from({ length: 100 }, (_, index) => `Spell ${index}`));
  expect(suggestById('spell', many)).toHaveLength(25);
});
