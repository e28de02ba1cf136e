import { expect, test } from 'vitest';
import { withRetries } from '../../src/service/transactions/retries.js';

test('work with slow steps runs again with the same dice, three times at most', async () => {
  const [faces, story] = [[4, 17, 2], []];
  const late = await withRetries(
    () => faces.shift(),
    async ({ rollDie, runOutside }) => {
      story.push(rollDie(6), rollDie(20));
      runOutside([() => story.push('step')]);
      return rollDie(6);
    },
  );
  expect([...story, late].join(' ')).toBe('4 17 step 4 17 step 4 17 step 4 17 2');
});

test('nothing is retried once the work is done', async () => {
  const { runOutside } = await withRetries(
    () => 1,
    async (attempt) => attempt,
  );
  expect(() => runOutside([])).not.toThrow();
});
