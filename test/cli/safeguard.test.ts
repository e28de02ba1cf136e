import { randomBytes } from 'node:crypto';
import { mkdir, readdir, utimes, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { parseEnvironment } from '../../src/cli/environment.js';
import { Safeguard } from '../../src/cli/safeguard/index.js';
import { runJob } from '../../src/cli/safeguard/jobs.js';
import { inspectDatabase } from '../../src/store/inspect.js';
import { openStore } from '../../src/store/open.js';
import { copiedDatabase, restoredBackup } from '../store/released-database.js';
import { contents, entry, open, put, quiet, record } from '../store/rows.js';
import { zeroPageOf } from '../support/damage.js';
import { scratchSqliteUrl } from '../support/database.js';
import { ScriptedClock } from '../support/scripted-clock.js';

const DAY_MS = 86_400_000;

async function game(body = '{}') {
  const url = await scratchSqliteUrl();
  const store = await open(url);
  await put(store, '1', [record('mira')], [entry(1, { body })]);
  await store.close();
  return url;
}

function guard(url, env = {}) {
  const settings = parseEnvironment({ DATABASE_URL: url, ...env });
  const { folder } = settings.backups;
  const logs = [];
  const clock = new ScriptedClock(0);
  const logger = pino({}, { write: (line) => logs.push(JSON.parse(line).msg) });
  const safeguard = new Safeguard(settings, clock, logger);
  onTestFinished(() => safeguard.stop());
  return {
    ...{ safeguard, logs, clock },
    /** As the other process would. */
    backUp: (policy = {}) => runJob({ databaseUrl: url, backup: { ...settings.backups, ...policy } }, quiet),
    kept: async () =>
      (await readdir(folder).catch(() => [])).map((name) => name.replace(/\d{4}-\S+Z/, 'today')).sort(),
    async leave(name, daysOld, bytes = 10) {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, name), Buffer.alloc(bytes));
      const time = new Date(Date.now() - daysOld * DAY_MS);
      await utimes(join(folder, name), time, time);
    },
  };
}
const auto = (label) => `auto-tomekeeper.${label}.jsonl.gz`;

test('a start makes the day’s backup once, and the next day’s check finds damage', async () => {
  const url = await game();
  const { safeguard, logs, clock, kept } = guard(url);
  await safeguard.start();
  const { file } = await safeguard.newestBackup();
  expect((await contents(await open(await restoredBackup(file)), '1')).entries).toHaveLength(1);

  zeroPageOf(url, 'Entry');
  await clock.advance(DAY_MS - 1);
  expect([logs, safeguard.isDamaged]).toEqual([['Backed up the database'], false]);
  await clock.advance(1);
  expect([logs[1], safeguard.isDamaged]).toEqual([expect.stringContaining('is damaged'), true]);
  expect(await kept()).toEqual([auto('today')]);
});

test('a good backup pushes out those over a week old, and no file that is not the bot’s own', async () => {
  const { backUp, leave, kept } = guard(await game());
  for (const days of [1, 6, 8]) await leave(auto(days), days);
  await leave(`${auto('x')}.1234.partial`, 1);
  await leave('tomekeeper-by-hand.jsonl.gz', 90);
  await leave('auto-other.9.jsonl.gz', 90);
  await backUp();

  expect(await kept()).toEqual([
    'auto-other.9.jsonl.gz',
    ...[1, 6, 'today'].map(auto),
    'tomekeeper-by-hand.jsonl.gz',
  ]);
});

test('after a long break one old backup stays, and the oldest make room in bytes', async () => {
  const rested = guard(await game());
  for (const days of [30, 31]) await rested.leave(auto(days), days);
  await rested.backUp();
  expect(await rested.kept()).toEqual([30, 'today'].map(auto));

  const crowded = guard(await game());
  for (const days of [1, 2, 3]) await crowded.leave(auto(days), days, 4000);
  await crowded.backUp({ mostBytes: 10_000 });
  expect(await crowded.kept()).toEqual([1, 2, 'today'].map(auto));
});

test.each([
  ['an empty database', scratchSqliteUrl, { result: 'sound' }],
  [
    'a damaged one',
    () => game().then((url) => (zeroPageOf(url, 'Entry_at_idx'), url)),
    { result: 'damaged' },
  ],
  [
    'one that is too large',
    () => game(randomBytes(20_000).toString('hex')),
    { result: 'failed', problem: expect.stringContaining('BACKUP_MAX_MB') },
  ],
])('%s pushes out no backup', async (_what, make, report) => {
  const { backUp, leave, kept } = guard(await make());
  for (const days of [20, 21, 22]) await leave(auto(days), days);

  expect(await backUp({ mostBytes: 10_000 })).toMatchObject(report);
  expect(await kept()).toEqual([20, 21, 22].map(auto));
});

test('an upgrade waits for its backup, and does not go on without one', async () => {
  const url = await copiedDatabase('test/fixtures/release-1.db');
  const start = ({ safeguard }) => openStore(url, quiet, () => safeguard.backUpBeforeUpgrade());

  await expect(start(guard(url, { BACKUP_DIR: 'package.json/backups' }))).rejects.toThrow(
    'Nothing was upgraded',
  );
  expect((await inspectDatabase(url, quiet)).state).toBe('older');

  const guarded = guard(url);
  for (let starts = 0; starts < 2; starts++) await (await start(guarded)).close();
  expect(await guarded.kept()).toEqual([auto('today')]);
  expect((await inspectDatabase(url, quiet)).state).toBe('current');
});

test('a missing database that has backups is not passed over in silence', async () => {
  const url = (await scratchSqliteUrl()).replace('tomekeeper.db', 'tomekeeper.sqlite');
  const { safeguard, leave, logs } = guard(url);
  await safeguard.warnIfGone();
  await leave(auto(1), 1);
  await safeguard.warnIfGone();

  expect(logs.map((line) => basename(line))).toEqual([`${auto(1)} --replace".`]);
});
