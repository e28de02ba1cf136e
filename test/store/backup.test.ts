import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import {
  scratchDatabaseUrl,
  scratchFolder,
  scratchSqliteUrl,
  unmigratedDatabaseUrl,
} from '../support/database.js';
import { ALL_SHARDS, contents, entry, NOW, open, put, quiet, record, times, writes } from './rows.js';

const intoEmpty = { replace: false, logger: quiet };
const replacing = { replace: true, logger: quiet };
const newFile = async () => join(await scratchFolder(), 'backup.jsonl.gz');

async function backedUp(url, size = 3) {
  const store = await open(url);
  const data = JSON.stringify({ name: 'Zoë 🔥\n\u2028' });
  await put(
    store,
    '1',
    times(size, (index) => record(`spell-${index}`, { data, dueAt: index % 2 ? NOW : null })),
    times(size, (index) => entry(index + 1, { undone: index % 2 === 0, userId: index % 3 ? 'ann' : null })),
  );
  await put(store, '2', [record('mira')]);
  await store.setMembership('2', { hasBot: true, removedAt: NOW });
  const file = await newFile();
  return { store, file, counts: await backUp(url, file, quiet) };
}

const everything = async (store) => [
  await store.guilds(ALL_SHARDS),
  await contents(store, '1'),
  await contents(store, '2'),
];

test.each([
  ['from SQLite', scratchSqliteUrl, unmigratedDatabaseUrl],
  ['to SQLite', scratchDatabaseUrl, scratchSqliteUrl],
])('a backup carries everything %s', async (_direction, source, target) => {
  const { store, file, counts } = await backedUp(await source(), 600);
  const url = await target();

  expect(counts).toMatchObject({ Guild: 2, Campaign: 2, Record: 601, Entry: 600 });
  expect(await restore(url, file, intoEmpty)).toEqual(counts);
  const sorted = (state) =>
    state.map((part) => ({ ...part, records: part.records?.toSorted((a, b) => a.id.localeCompare(b.id)) }));
  expect(sorted(await everything(await open(url)))).toEqual(sorted(await everything(store)));
});

test('a backup made during play is of one moment', async () => {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  await put(
    store,
    '0',
    times(3000, (index) => record(`filler-${index}`)),
  );
  const play = () =>
    store.transact('1', async (transaction) => {
      await transaction.write(writes({ updated: [record('mira', { stamp: transaction.revision })] }));
      await transaction.append(entry(transaction.revision));
    });
  await play();

  const file = await newFile();
  let isDone = false;
  const saving = backUp(url, file, quiet).finally(() => (isDone = true));
  while (!isDone) await play().then(() => new Promise(setImmediate));
  await saving;

  const copy = await scratchDatabaseUrl();
  await restore(copy, file, intoEmpty);
  const { revision, records, entries } = await contents(await open(copy), '1');
  expect([records[0].stamp, entries[0].seq]).toEqual([revision, revision]);
});

test('replacing needs the flag, and raises every revision past what a bot has cached', async () => {
  const url = await scratchDatabaseUrl();
  const { store, file } = await backedUp(url);
  for (const index of [1, 2, 3]) await put(store, '1', [record(`later-${index}`)]);
  await put(store, '3', [record('newcomer')], [entry(1)]);

  await expect(restore(url, file, intoEmpty)).rejects.toThrow('--replace');
  await restore(url, file, replacing);

  const [first, third] = [await contents(store, '1'), await contents(store, '3')];
  expect(first.records).toHaveLength(3);
  expect(first.revision).toBeGreaterThan(4);
  expect([third.records, third.entries]).toEqual([[], []]);
  expect(third.revision).toBeGreaterThan(1);
});

describe('a restore changes nothing, and names the file, when it is', () => {
  const edited = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()));

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, bytes.length - 200), 'cut short or damaged'],
    ['missing its checksum', (bytes) => bytes.subarray(0, -4), 'cut short or damaged'],
    ['missing its last line', edited((text) => text.replace(/.*\n$/, '')), 'cut short or damaged'],
    ['missing a row', edited((text) => text.replace(/.*"seq":2,.*\n/, '')), 'cut short or damaged'],
    ['holding a row twice', edited((text) => text.replace('"seq":2,', '"seq":1,')), 'could not be restored'],
    ['empty', () => '', 'not a readable Tomekeeper backup'],
    ['something else', () => 'name,mp\nSpark,1\n', 'not a readable Tomekeeper backup'],
    ['from a newer version', edited((text) => text.replace('"version":3', '"version":99')), 'newer version'],
  ])('%s', async (_what, spoil, complaint) => {
    const url = await scratchDatabaseUrl();
    const { store, file } = await backedUp(url, 300);
    await put(store, '1', [record('later')]);
    const before = await everything(store);
    await writeFile(file, spoil(await readFile(file)));

    const { message } = await restore(url, file, replacing).catch((error) => error);

    expect(message).toContain(file);
    expect(message).toContain(complaint);
    expect(await everything(store)).toEqual(before);
  });
});

test('a backup overwrites an earlier backup, and nothing else', async () => {
  const url = await scratchDatabaseUrl();
  const { file } = await backedUp(url);
  await backUp(url, file, quiet);
  expect(await readdir(dirname(file))).toHaveLength(1);

  await writeFile(file, 'my notes');
  await expect(backUp(url, file, quiet)).rejects.toThrow('choose another name');
});

test('a backup neither creates nor migrates a database', async () => {
  await expect(backUp(await unmigratedDatabaseUrl(), await newFile(), quiet)).rejects.toThrow(
    /no database|is empty/,
  );
});
