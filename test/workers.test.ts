import { expect, test } from 'vitest';
import { Refusal } from '../src/rules/refusal.js';
import { inWorker } from '../src/workers/pool.js';

const counted = inWorker('src/rules/text.js', 'counted');

test('a job gives its result, its refusal or its error, and the next job still runs', async () => {
  const refused = await inWorker('src/rules/limits.js', 'requireWithin')('a', 3, 2, 'hats', '/help').catch(
    (error) => error,
  );
  expect(refused).toBeInstanceOf(Refusal);
  expect([refused.message, refused.helpingCommand]).toEqual([
    'That would pass the limit of 2 hats.',
    '/help',
  ]);
  await expect(inWorker('src/rules/text.js', 'absent')('a')).rejects.toThrow(/does not export absent/);
  expect(await counted('a', 2, 'hat')).toBe('2 hats');
});

test('a server that asks last does not wait for the queues of busy ones', async () => {
  const finished = [];
  const ask = (guildId) => counted(guildId, 1, 'hat').then(() => finished.push(guildId));
  // More busy servers than there are threads.
  const busy = Array.from({ length: 100 }, (_, index) => ask(`busy ${index % 5}`));
  await Promise.all([...busy, ask('quiet')]);
  expect(finished.indexOf('quiet')).toBeLessThan(50);
});
