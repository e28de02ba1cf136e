import { expect, test } from 'vitest';
import {
  diceOdds,
  formulaProblem,
  isVariableName,
  namesIn,
  percent,
  rollDice,
  usesVariables,
} from '../../../src/rules/dice/index.js';
import { openGame } from '../../support/game.js';

const SHEET = { P: 5, S: 3, L: 6, X: 2, dealt: 9, Lore: 4, Mage: 1, 'Mage Level': 7, 'Thieves’ Tools': -1 };
const roll = (text, variables = SHEET) => rollDice(text, () => 2, variables);

test.each([
  ['1d20+lore', '1d20 + Lore', 6, undefined],
  ['1d20+Lore check', '1d20 + Lore', 6, 'check'],
  ['1d20 Lore', '1d20', 2, 'Lore'],
  ['d6+mage level', '1d6 + Mage Level', 9, undefined],
  ['d6+mage-level-L', '1d6 + Mage Level - L', 3, undefined],
  ['d6+Mage-L', '1d6 + Mage - L', -3, undefined],
  ["d20+thieves' tools adv", '2d20kh1 + Thieves’ Tools', 1, undefined],
  ['dealt/2', 'dealt / 2', 4, undefined],
  ['(L/2)d6', '3d6', 6, undefined],
  ['(1+X)d4+1', '3d4 + 1', 7, undefined],
  ['(L-9)d6', '1d6', 2, undefined],
  ['(Lore)d6kh2', '4d6kh2', 4, undefined],
])('%s reads as %s and gives %i', (text, expression, total, label) => {
  const result = roll(text);
  expect([result.expression, result.total, result.label]).toEqual([expression, total, label]);
});

test.each([
  ['d20+Lorem', 'at “Lorem”'],
  ['d20+constructor', 'at “constructor”'],
  ['(d4)d6', 'cannot itself be rolled'],
  ['Ld6', 'as in (L)d6'],
  ['(L*200)d6', 'more than 1,000 dice'],
  ['(L/0)d6', 'divide by zero'],
])('%s is refused', (text, reason) => {
  expect(() => roll(text)).toThrow(reason);
});

test('odds take names and computed dice', () => {
  expect(percent(diceOdds('d20+Lore', 15, SHEET).atLeast)).toBe('50%');
  expect(diceOdds('(X)d6', 12, SHEET).exactly).toEqual({ favourable: 1n, possible: 36n });
});

test('a formula may use only the names that it is given', () => {
  expect(formulaProblem('(1+X)d4')).toContain('at “X)d4”');
  expect(formulaProblem('(1+X)d4', ['X'])).toBeUndefined();
  expect(formulaProblem('d6+Animal Handling/2', 'any')).toBeUndefined();
  expect(formulaProblem('d6+P fire', 'any')).toContain('takes no label');
});

test('the names in a formula are listed', () => {
  expect(namesIn('(l/2)d6 + max-hp + animal handling + L', ['Max HP'])).toEqual([
    'L',
    'Max HP',
    'animal handling',
  ]);
  expect(['d20+Lore check', '(L)d6', 'fireball', 'd20 Lore'].filter(usesVariables)).toEqual([
    'd20+Lore check',
    '(L)d6',
  ]);
});

test('a number cannot be named like notation', () => {
  const names = ['Gold', 'Sleight of Hand', 'Ki-points', 'p', 'd6', 'adv', '2nd Wind', 'A+B', 'A#B', ''];
  expect(names.filter(isVariableName)).toEqual(['Gold', 'Sleight of Hand', 'Ki-points']);
});

test('a roll takes any number on the sheet', async () => {
  const { ann } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  const [{ roll: rolled }] = (await ann.do('roll', { dice: 'd1+mage level+reason' })).of('roll');
  expect([rolled.expression, rolled.total]).toEqual(['1d1 + Mage Level + Reason', 12]);
});
