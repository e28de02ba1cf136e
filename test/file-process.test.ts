import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Refusal } from '../src/rules/refusal.js';
import { inFileProcess } from '../src/workers/file-process.js';
import { inWorker } from '../src/workers/pool.js';
import { withRoomFor } from '../src/workers/upload-room.js';

const job = (path, name) => inFileProcess(path, name, '/map import');
const counted = job('src/rules/text.js', 'counted');
const moduleOf = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;

test('a job gives its result, its refusal or its error', async () => {
  const refused = await job('src/rules/limits.js', 'requireWithin')('a', 3, 2, 'hats', '/help').catch(
    (error) => error,
  );
  expect(refused).toBeInstanceOf(Refusal);
  expect([refused.message, refused.helpingCommand]).toEqual([
    'That would pass the limit of 2 hats.',
    '/help',
  ]);
  await expect(job('src/rules/text.js', 'absent')('a')).rejects.toThrow(/does not export absent/);
  expect(await counted('a', 2, 'hat')).toBe('2 hats');
});

test.each([
  ['crashes', 'process.kill(process.pid, "SIGKILL")'],
  ['takes too much memory', 'new Promise((done) => setTimeout(done, 50_000, Buffer.alloc(300e6, 1)))'],
])('a job that %s is refused, and those behind it still run', async (_, work) => {
  const [bad, good] = await Promise.all([
    job(moduleOf(`export const run = () => ${work}`), 'run')('a').catch((error) => error),
    counted('b', 2, 'hat'),
  ]);
  expect(bad).toBeInstanceOf(Refusal);
  expect([bad.message, good]).toEqual([expect.stringContaining('limit of 280 MB'), '2 hats']);
});

test('the threads that draw do not wait for files', async () => {
  const ended: string[] = [];
  const endless = job(moduleOf('export const run = () => new Promise(() => {})'), 'run');
  const findProcess = job(moduleOf('export const run = () => process.pid'), 'run');
  // The first answer may come from a process that has grown, and is then replaced.
  const pid = await findProcess('a').then(() => findProcess('a'));
  const stuck = endless('a').catch(() => ended.push('file'));
  ended.push(await inWorker('src/rules/text.js', 'counted')('a', 1, 'map'));
  process.kill(pid, 'SIGKILL');
  await stuck;
  expect(ended).toEqual(['1 map', 'file']);
});

test('a large upload waits for room, and a server has one at a time', async () => {
  const started: string[] = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const upload = (guildId, megabytes) =>
    withRoomFor(guildId, megabytes * 2 ** 20, () => (started.push(`${guildId} ${megabytes}`), held));
  const all = [upload('a', 25), upload('a', 1), upload('b', 5), upload('c', 25)];
  await setImmediate();
  expect(started).toEqual(['a 25', 'b 5']);
  release();
  await Promise.all(all);
  expect(started).toHaveLength(4);
});
