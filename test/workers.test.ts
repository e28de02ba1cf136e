import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  // The pool starts jobs in the order given. The order in which they finish is up to the threads.
  const run = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => run.mockRestore());
  // More busy servers than there are threads.
  const busy = ['a', 'b', 'c', 'd', 'e'];
  const askers = [...busy.flatMap((guildId) => Array(20).fill(guildId)), 'quiet'];

  await Promise.all(askers.map((guildId) => counted(guildId, 1, guildId)));

  const given = run.mock.calls.map(([{ args }]) => args[1]);
  expect(given.slice(0, 6)).toEqual([...busy, 'quiet']);
  expect(given).toHaveLength(101);
});
