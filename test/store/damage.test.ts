import fs from 'node:fs';
import { chmod, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KEYS_BY_VERSION } from '../../src/store/backup-rows.js';
import { backUp } from '../../src/store/backup.js';
import { inspectDatabase } from '../../src/store/inspect.js';
import { readMigrations } from '../../src/store/migrations.js';
import { openStore } from '../../src/store/open.js';
import { restore } from '../../src/store/restore.js';
import { zeroPageOf } from '../support/damage.js';
import { scratchFolder, scratchSqliteUrl } from '../support/database.js';
import { releasedDatabase } from './released-database.js';
import { contents, entry, open, put, quiet, record } from './rows.js';

const replacing = { replace: true, logger: quiet };
const DAMAGED = /^The database at \S+ is damaged.*tomekeeper restore.*--replace/;
const modeOf = async (path) => ((await stat(path)).mode & 0o777).toString(8);

async function backedUpGame() {
  const url = await scratchSqliteUrl();
  const store = await open(url);
  await put(store, '1', [record('mira')], [entry(1)]);
  await store.close();
  const file = join(await scratchFolder(), 'good.jsonl.gz');
  await backUp(url, file, quiet);
  return { url, path: url.slice('file:'.length), file };
}

test('a zeroed page is blamed on the database by doctor, backup and restore, and fails the health check', async () => {
  const { url, file } = await backedUpGame();
  zeroPageOf(url, 'Entry');

  await expect(inspectDatabase(url, quiet)).rejects.toThrow(DAMAGED);
  await expect(backUp(url, file, quiet)).rejects.toThrow(DAMAGED);
  await expect(restore(url, file, { ...replacing, replace: false })).rejects.toThrow(DAMAGED);
  const store = await open(url);
  await expect(put(store, '1', [], [entry(2)])).rejects.toThrow('malformed');
  await expect(store.ping()).rejects.toThrow(DAMAGED);
  await expect(restore(url, file, replacing)).rejects.toThrow('stop the bot first');
});

test.each([
  ['a zeroed page', ({ url }) => zeroPageOf(url, 'Entry')],
  ['no header', ({ path }) => writeFile(path, 'x'.repeat(8192))],
])('a restore sets aside a file with %s, but only for a good backup', async (_what, spoil) => {
  const game = await backedUpGame();
  const { url, path, file } = game;
  await spoil(game);
  const spoiled = await readFile(path);
  await writeFile(`${file}.cut`, (await readFile(file)).subarray(0, -10));

  await expect(restore(url, `${file}.cut`, replacing)).rejects.toThrow(/cut short|not a readable/);
  expect(await readdir(dirname(path))).toEqual(['tomekeeper.db']);
  await restore(url, file, replacing);

  const [, aside, ...others] = (await readdir(dirname(path))).sort();
  expect([aside, others]).toEqual([expect.stringMatching(/^tomekeeper\.db\.damaged-/), []]);
  expect(spoiled.equals(await readFile(join(dirname(path), aside)))).toBe(true);
  expect((await contents(await open(url), '1')).entries).toHaveLength(1);
});

test('an emptied file is no new game, and takes a restore', async () => {
  const { url, path, file } = await backedUpGame();
  await writeFile(path, '');

  for (const use of [openStore, inspectDatabase])
    await expect(use(url, quiet)).rejects.toThrow(/is an empty file.*restore.*or delete the file/);
  await restore(url, file, { ...replacing, replace: false });
  expect((await contents(await open(url), '1')).records).toHaveLength(1);
});

test('a disk with under 32 MB free fails doctor and the health check, until there is room', async () => {
  const { url } = await backedUpGame();
  const store = await open(url);
  const disk = vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 8191, bsize: 4096 });
  syncBuiltinESMExports();
  onTestFinished(() => (disk.mockRestore(), syncBuiltinESMExports()));

  await expect(inspectDatabase(url, quiet)).rejects.toThrow('is on a full disk, so free some room');
  await expect(store.ping()).rejects.toThrow('is on a full disk');
  disk.mockResolvedValue({ bavail: 8192, bsize: 4096 });
  await store.ping();
});

test('only its owner can read the database, whether it is new or was left open to all', async () => {
  const fresh = join(await scratchFolder(), 'new', 'bot.db');
  const { path } = await backedUpGame();
  await chmod(path, 0o644);

  for (const each of [fresh, path]) {
    await put(await open(`file:${each}`), '2', [record('bo')]);
    expect(await Promise.all([each, `${each}-wal`, `${each}-shm`].map(modeOf))).toEqual([
      '600',
      '600',
      '600',
    ]);
  }
});

test('a database that is a version behind is backed up as that version would have', async () => {
  const released = 'test/fixtures/release-1.jsonl.gz';
  const file = join(await scratchFolder(), 'behind.jsonl.gz');
  const url = await releasedDatabase(released);
  const linesOf = async (path) =>
    gunzipSync(await readFile(path))
      .toString()
      .trim()
      .split('\n')
      .map((line) => ({ ...JSON.parse(line), createdAt: 0 }));

  await backUp(url, file, quiet);

  expect(await linesOf(file)).toEqual(await linesOf(released));
  expect((await inspectDatabase(url, quiet)).state).toBe('older');
  expect(Object.keys(KEYS_BY_VERSION)).toHaveLength((await readMigrations('sqlite')).length);
});
