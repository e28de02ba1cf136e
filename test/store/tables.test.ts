import { join } from 'node:path';
import { expect, test } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { TABLES } from '../../src/store/backup-rows.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import { Prisma } from '../../src/store/generated/sqlite/client.js';
import { NoSuchCampaign } from '../../src/store/store.js';
import { scratchDatabaseUrl, scratchFolder } from '../support/database.js';
import { ALL_SHARDS, contents, entry, NOW, open, put, quiet, record, times, writes } from './rows.js';

const MIRA = {
  id: 'mira',
  name: 'Mira "火"',
  ownerId: 'ann',
  day: 1,
  items: [
    { kind: 'tome', name: 'Tome of Embers' },
    { kind: 'scroll', name: 'Scroll of Mending' },
  ],
  spells: [{ spellId: 'spark', memorized: true }],
};
const SPARK = { id: 'spark', name: 'Spark', school: 'fire', level: 2, mp: 3 };
const mira = (fields = {}) => record('mira', { data: JSON.stringify({ ...MIRA, ...fields }), dueAt: NOW });
const spark = record('spark', { kind: 'spell', data: JSON.stringify(SPARK) });
const held = async (store, id) => (await contents(store, id)).records.map(({ data }) => JSON.parse(data));

const editDirectory = (store, now, edit) =>
  store.transact('1', (transaction) => transaction.editDirectory(now, edit));

async function addCampaign(store, id, name) {
  await store.draftCampaign(id, 0, NOW);
  await put(store, id, [mira(), spark], [entry(1)]);
  await editDirectory(store, NOW, ({ campaigns, bindings }) => {
    campaigns.push({ id, name, archived: true, gmIds: ['ann', 'bo'] });
    bindings.set(`${name}-hall`, id);
  });
}

test('characters, their items and spells are rows of their own, and read back whole', async () => {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  await put(store, '1', [mira(), spark]);
  expect(await held(store, '1')).toEqual([MIRA, SPARK]);
  expect(await store.deadlines(ALL_SHARDS, 5)).toEqual([{ campaignId: '1', dueAt: NOW }]);
  expect(
    await select(
      url,
      `SELECT c."name", i."data" AS "item", k."data" AS "known", s."id" AS "spell" FROM "Character" c
       JOIN "Item" i ON i."characterId" = c."id" JOIN "KnownSpell" k ON k."characterId" = c."id"
       JOIN "Spell" s ON s."campaignId" = c."campaignId" WHERE c."ownerId" = 'ann' AND i."position" = 0`,
    ),
  ).toEqual([
    {
      name: MIRA.name,
      item: '{"kind":"tome","name":"Tome of Embers"}',
      known: '{"spellId":"spark","memorized":true}',
      spell: 'spark',
    },
  ]);

  const change = (some) => store.transact('1', (transaction) => transaction.write(writes(some)));
  const edit = { day: 2, items: MIRA.items.slice(1) };
  await change({ updated: [{ ...mira(edit), changed: ['day', 'items'] }] });
  expect(await held(store, '1')).toEqual([{ ...MIRA, ...edit }, SPARK]);

  await change({ deleted: [mira(), spark] });
  expect(await held(store, '1')).toEqual([]);
  expect(await select(url, 'SELECT "data" FROM "Item" UNION SELECT "data" FROM "KnownSpell"')).toEqual([]);
});

test('a campaign is out of sight until it is listed, and again once it is not', async () => {
  const store = await open();
  await store.draftCampaign('1-draft', 0, NOW);
  await put(
    store,
    '1-draft',
    [mira()],
    times(1200, (index) => entry(index + 1)),
  );
  await addCampaign(store, '1-a', 'Ash');
  expect(await store.directory('1')).toEqual({
    guildId: '1',
    revision: 1,
    campaigns: [
      { id: '1', name: null, archived: false, gmIds: [] },
      { id: '1-a', name: 'Ash', archived: true, gmIds: ['ann', 'bo'] },
    ],
    bindings: new Map([['Ash-hall', '1-a']]),
  });
  expect(await store.deadlines(ALL_SHARDS, 5)).toEqual([{ campaignId: '1-a', dueAt: NOW }]);
  expect([await store.playedSince('1', NOW), await store.playedSince('1', NOW + 5000)]).toEqual([
    true,
    false,
  ]);

  await editDirectory(store, NOW + 1, ({ campaigns, bindings }) => [campaigns.pop(), bindings.clear()]);
  await store.deleteHidden({ by: NOW });
  await expect(contents(store, '1-draft')).rejects.toBeInstanceOf(NoSuchCampaign);
  expect(await held(store, '1-a')).toHaveLength(2);
  await store.deleteHidden({ campaignId: '1-a' });
  await expect(put(store, '1-a', [])).rejects.toBeInstanceOf(NoSuchCampaign);
});

test('a hidden campaign is deleted a few characters at a time, and no other loses any', async () => {
  const databaseUrl = await scratchDatabaseUrl();
  const store = await open(databaseUrl);
  await put(store, '1', [mira(), spark]);
  await store.draftCampaign('1-a', 0, NOW);
  const copy = (index) => record(`m${index}`, { data: JSON.stringify({ ...MIRA, id: `m${index}` }) });
  await put(store, '1-a', [...times(7, copy), spark]);
  await store.deleteHidden({ campaignId: '1-a' });

  expect(await held(store, '1')).toEqual([MIRA, SPARK]);
  expect(await select(databaseUrl, 'SELECT "campaignId" FROM "Item"')).toEqual([
    { campaignId: '1' },
    { campaignId: '1' },
  ]);
});

test('a long history is erased in batches, and its end in the transaction', async () => {
  const store = await open();
  await put(
    store,
    '1',
    [],
    times(1200, (index) => entry(index + 1, { userId: index % 100 ? 'ann' : 'bo' })),
  );
  const from = await store.eraseHistory('1', 'ann');
  await store.transact('1', (transaction) => transaction.eraseEntries('ann', from));

  expect(from).toBe(1101);
  expect((await contents(store, '1')).entries.map(({ userId }) => userId)).toEqual(times(12, () => 'bo'));
});

test('a backup lists every column of every table but uploads', () => {
  const models = Object.values(Prisma.ModelName).filter((name) => name !== 'Upload');
  expect(
    Object.fromEntries(Object.entries(TABLES).map(([name, { row }]) => [name, Object.keys(row.shape)])),
  ).toEqual(Object.fromEntries(models.map((name) => [name, Object.keys(Prisma[`${name}ScalarFieldEnum`])])));
});

test('a backup carries campaigns, characters and pictures, and replaces later ones', async () => {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  const bytes = Uint8Array.from(times(256, (index) => index));
  await addCampaign(store, '1-a', 'Ash');
  await store.transact('1-a', (transaction) => transaction.putPicture('map', bytes, NOW));
  const before = await store.directory('1');
  const file = join(await scratchFolder(), 'backup.jsonl.gz');
  await backUp(url, file, quiet);
  await addCampaign(store, '1-b', 'Birch');
  await restore(url, file, { replace: true, logger: quiet });

  expect(await store.directory('1')).toEqual({ ...before, revision: 4 });
  expect(await held(store, '1-a')).toEqual([MIRA, SPARK]);
  expect(await store.read('1-a', (reader) => reader.picture('map'))).toEqual(bytes);
});
