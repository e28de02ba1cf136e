import { expect, test } from 'vitest';
import { combineActions } from '../../src/service/actions/define.js';
import { openGame } from '../support/game.js';

test('two actions cannot share a name', () => {
  expect(() => combineActions({ rest: () => 'a' }, { cast: () => 'b', rest: () => 'c' })).toThrow(
    'Two actions are called rest.',
  );
});

test('an action checks its caller, and then bounds its arguments whatever Discord let through', async () => {
  const { gm, ann } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  expect(await ann.refused('createNpcs', { name: 'Orc', count: 41 })).toContain('Only a GM can make NPCs');
  expect(await gm.refused('createNpcs', { name: 'Orc', count: 41 })).toContain('“count” does not fit');
  expect(await ann.refused('spend', { amount: -5 })).toContain('“amount” does not fit');
  expect(await ann.refused('rest', { hours: 1.5 })).toContain('“hours” does not fit');
  expect(await ann.refused('spend', { amount: 1, reason: 'x'.repeat(101) })).toContain('at most 100');
  expect((await ann.do('spend', { amount: 1, reason: '🔥'.repeat(100) })).outcome.kind).toBe('done');
});
