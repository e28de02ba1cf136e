import { expect, test } from 'vitest';
import { withDelays } from '../../src/service/put-off.js';

test('work that puts something off runs again with the same dice, three times at most', async () => {
  const [faces, story] = [[4, 17, 2], []];
  const late = await withDelays(
    () => faces.shift(),
    async ({ rollDie, putOff }) => {
      story.push(rollDie(6), rollDie(20));
      putOff([() => story.push('step')]);
      return rollDie(6);
    },
  );
  expect([...story, late].join(' ')).toBe('4 17 step 4 17 step 4 17 step 4 17 2');
});

test('nothing is put off once the work is done', async () => {
  const { putOff } = await withDelays(
    () => 1,
    async (attempt) => attempt,
  );
  expect(() => putOff([])).not.toThrow();
});
