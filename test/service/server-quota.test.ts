import { expect, test } from 'vitest';
import { ServerQuota } from '../../src/service/transactions/server-quota.js';
import { contents, entry, NOW, open, put, record, times } from '../store/rows.js';
import { openGame } from '../support/game.js';

const KB = 1000;
const LIMITS = { bytes: 500 * KB, withoutHistory: 300 * KB, share: 100 * KB, measureEvery: 50 * KB };

async function openServer() {
  const store = await open();
  const quota = new ServerQuota(store, LIMITS);
  let measuring;
  store.onWrite = (campaignId, bytes) => (measuring = quota.noteWrite(campaignId, bytes) ?? measuring);
  let seq = 0;
  /** Each takes exactly this much, with its row. */
  const play = async (campaignId, userId, count, kilobytes, fields = {}) => {
    const body = 'x'.repeat(kilobytes * KB - 300);
    await put(
      store,
      campaignId,
      [],
      times(count, () => entry(++seq, { userId, body, ...fields })),
    );
    await measuring;
  };
  return {
    ...{ store, quota, play },
    measured: () => measuring,
    seqs: async (campaignId) => (await contents(store, campaignId)).entries.map((each) => each.seq).reverse(),
    async found(id, fill) {
      await store.draftCampaign(id, 0, NOW);
      await quota.admit(id, fill);
    },
  };
}
const range = (first, last) => times(last - first + 1, (at) => first + at);

test('past its limit a server loses its oldest history, and no other server any', async () => {
  const { play, seqs } = await openServer();
  await play('2', 'eve', 10, 10);
  for (const player of ['a', 'b', 'c', 'd', 'e', 'f']) await play('1', player, 10, 10);

  expect([await seqs('1'), await seqs('2')]).toEqual([range(21, 70), range(1, 10)]);
});

test('a player’s flood pushes out only itself, and not even that player’s turns', async () => {
  const { play, seqs } = await openServer();
  for (const player of ['ann', 'bo', 'eve']) await play('1', player, 9, 10);
  for (let round = 0; round < 20; round++) await play('1', 'eve', 1, 100);

  expect(await seqs('1')).toEqual([...range(1, 27), 46, 47]);
});

test('an action goes whole', async () => {
  const { play, seqs } = await openServer();
  await play('1', 'a', 1, 10);
  await play('1', 'b', 4, 10, { group: 1 });
  for (const player of ['c', 'd', 'e', 'f', 'g']) await play('1', player, 9, 10);
  await play('1', 'h', 6, 10);

  expect(await seqs('1')).toEqual(range(7, 56));
});

test('an imported history makes room from itself before a smaller campaign’s', async () => {
  const { play, seqs, found } = await openServer();
  await play('1', 'gm', 10, 10);
  await found('1-big', () => play('1-big', 'gm', 100, 10));

  expect([await seqs('1'), await seqs('1-big')]).toEqual([range(1, 10), range(71, 110)]);
});

test('records never give way: what would add more is refused until there is room', async () => {
  const { store, quota, play, found, measured } = await openServer();
  const bulk = (id) => record(id, { kind: 'creature', data: 'x'.repeat(200 * KB) });
  await put(store, '1', [bulk('one')]);
  await expect(found('1-copy', () => put(store, '1-copy', [bulk('two')]))).rejects.toThrow(
    'Delete a campaign',
  );
  quota.requireRoom('1');

  await put(store, '1', [bulk('two')]);
  await play('1', 'gm', 1, 60);
  expect(() => quota.requireRoom('1')).toThrow('would pass the limit');
  await store.transact('1', (rows) => rows.write({ created: [], updated: [], deleted: [bulk('two')] }));
  await measured();
  quota.requireRoom('1');
});

test('an edited history that puts everything in one action is not read', async () => {
  const { store, gm } = await openGame();
  await gm.do('createCharacter', { name: 'Mira' });
  const [first] = (await contents(store, gm.caller.guildId)).entries;
  await store.transact(gm.caller.guildId, (rows) =>
    rows.append(...times(2000, (at) => ({ ...first, seq: 1000 + at, cause: `copy${at}` }))),
  );

  expect(await gm.refused('undo', { action: String(first.group) })).toContain(
    'nothing that can be taken back',
  );
});
