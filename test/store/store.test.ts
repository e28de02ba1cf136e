import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DuplicateCause, StoreUnavailable } from '../../src/store/store.js';
import { scratchDatabaseUrl } from '../support/database.js';
import { ALL_SHARDS, contents, entry, gate, NOW, open, put, record, times, writes } from './rows.js';

describe('transactions', () => {
  test('keep records and entries exactly, each on its own server', async () => {
    const store = await open();
    const mira = record('mira', { dueAt: NOW, data: JSON.stringify({ name: 'Zoë 火 🔥 \0 \'$1?"' }) });
    const cast = entry(1, { userId: null, undone: true, cause: '1234567890123456789' });
    await put(store, '1', [mira], [cast]);

    expect(await contents(store, '1')).toEqual({ revision: 1, records: [mira], entries: [cast] });
    expect(await contents(store, '2')).toEqual({ revision: 0, records: [], entries: [] });
  });

  test('keep nothing when the work throws, and pass its error on', async () => {
    const store = await open();
    // It looks like a lost connection, but it is the work's own.
    const refusal = Object.assign(new Error('no'), { code: 'ECONNRESET' });
    const attempt = store.transact('1', async (transaction) => {
      await transaction.write(writes({ created: [record('mira')] }));
      throw refusal;
    });

    await expect(attempt).rejects.toBe(refusal);
    expect(await store.guilds(ALL_SHARDS)).toEqual([]);
  });

  test('keep nothing when they are discarded, and still give their result', async () => {
    const store = await open();
    await put(store, '1', []);
    const result = await store.transact('1', async (transaction) => {
      await transaction.write(writes({ created: [record('mira')] }));
      transaction.discard();
      return 'nothing';
    });

    expect([result, await contents(store, '1')]).toEqual([
      'nothing',
      { revision: 1, records: [], entries: [] },
    ]);
  });

  test('fail when the work swallows a failed statement', async () => {
    const store = await open();
    const attempt = store.transact('1', async (transaction) => {
      await transaction.append(entry(1));
      await transaction.append(entry(1, { cause: 'other' })).catch(() => undefined);
    });

    await expect(attempt).rejects.not.toBeInstanceOf(StoreUnavailable);
    expect((await contents(store, '1')).revision).toBe(0);
  });

  test('refuse a repeated cause on the same server only', async () => {
    const store = await open();
    await put(store, '1', [], [entry(1, { cause: 'click' })]);
    await put(store, '2', [], [entry(1, { cause: 'click' })]);

    await expect(put(store, '1', [], [entry(2, { cause: 'click' })])).rejects.toBeInstanceOf(DuplicateCause);
  });

  test('refuse a repeated cause among many entries', async () => {
    const store = await open();
    const attempt = store.transact('1', (transaction) =>
      transaction.append(entry(1), entry(2, { cause: 'cause-1' })),
    );

    await expect(attempt).rejects.toBeInstanceOf(DuplicateCause);
  });

  test('run one at a time on a server, across connections', async () => {
    const url = await scratchDatabaseUrl();
    const stores = [await open(url), await open(url)];
    const increment = (index) =>
      stores[index % 2].transact('1', async (transaction) => {
        const [counter] = await transaction.records();
        await sleep(1);
        const data = String(Number(counter?.data ?? 0) + 1);
        await transaction.write(writes({ [counter ? 'updated' : 'created']: [record('counter', { data })] }));
        return transaction.revision;
      });

    const revisions = await Promise.all(times(30, increment));

    expect(revisions.sort((a, b) => a - b)).toEqual(times(30, (index) => index + 1));
    expect((await contents(stores[0], '1')).records[0].data).toBe('30');
  });

  test('create, update and delete thousands of records at once', async () => {
    const store = await open();
    const records = times(2000, (index) => record(`spell-${index}`));
    await put(store, '1', records);
    await put(store, '2', records);
    const updated = records.slice(0, 900).map((each) => ({ ...each, stamp: 2, data: 'new' }));
    await store.transact('1', (transaction) =>
      transaction.write(writes({ updated, deleted: records.slice(900) })),
    );

    expect(new Set((await contents(store, '1')).records)).toEqual(new Set(updated));
    expect((await contents(store, '2')).records).toHaveLength(2000);
  });

  test('do not take in the queries made beside them', async () => {
    const store = await open();
    await put(store, '2', []);
    const written = gate();
    const doomed = store.transact('1', async (transaction) => {
      await transaction.write(writes({ created: [record('ghost', { dueAt: NOW })] }));
      written.open();
      await sleep(100);
      throw new Error('rolled back');
    });
    await written.opened;

    const [seen, deadlines, guilds] = await Promise.all([
      contents(store, '1'),
      store.deadlines(ALL_SHARDS, 10),
      store.guilds(ALL_SHARDS),
      store.setMembership('2', { hasBot: true, removedAt: NOW }),
      expect(doomed).rejects.toThrow('rolled back'),
    ]);

    expect([seen.records, deadlines, guilds.map(({ id }) => id)]).toEqual([[], [], ['2']]);
    expect(await store.guilds(ALL_SHARDS)).toEqual([{ id: '2', hasBot: true, removedAt: NOW }]);
  });

  test('finish before the store closes, and none starts after', async () => {
    const url = await scratchDatabaseUrl();
    const store = await open(url);
    await Promise.all([store.transact('1', () => sleep(50)), store.close()]);

    await expect(put(store, '1', [])).rejects.toBeInstanceOf(StoreUnavailable);
    expect((await contents(await open(url), '1')).revision).toBe(1);
  });
});

test('a read sees one revision while another connection commits', async () => {
  const url = await scratchDatabaseUrl();
  const [store, other] = [await open(url), await open(url)];
  await put(store, '1', [record('mira')]);

  const seen = await store.read('1', async (reader) => {
    await put(other, '1', [record('dan')]);
    return [reader.revision, await reader.records()];
  });

  expect(seen).toEqual([1, [record('mira')]]);
});

describe('the ledger', () => {
  const ledger = [
    entry(1, { mentions: ' Mira bob ' }),
    entry(2, { group: 1, userId: 'bob', mentions: ' mira ' }),
    entry(3, { channelId: 'cave', undone: true, mentions: ' Miranda ' }),
    entry(4, { userId: 'cy', mentions: ' M_ra ' }),
    entry(5, { group: 4, userId: null, mentions: ' bob ' }),
  ];
  const seqs = async (store, filter, guildId = '1', limit = 10) =>
    (await store.read(guildId, (reader) => reader.entries(filter, limit))).map(({ seq }) => seq);
  const filled = async () => {
    const store = await open();
    await put(store, '1', [], ledger);
    await put(store, '2', [], ledger);
    return store;
  };

  test.each([
    [{}, [5, 4, 3, 2, 1]],
    [{ seqs: [1, 3] }, [3, 1]],
    [{ seqs: [] }, []],
    [{ groups: [1, 4] }, [5, 4, 2, 1]],
    [{ cause: 'cause-2' }, [2]],
    [{ userId: 'ann' }, [3, 1]],
    [{ channelId: 'cave' }, [3]],
    [{ mentioning: 'Mira' }, [1]],
    [{ mentioning: 'M_ra' }, [4]],
    [{ groupStarts: true, undone: false }, [4, 1]],
    [{ before: 4, since: NOW + 2 }, [3, 2]],
  ])('filters by %j', async (filter, expected) => {
    expect(await seqs(await filled(), filter)).toEqual(expected);
  });

  test('gives the newest first, up to the limit', async () => {
    expect(await seqs(await filled(), {}, '1', 2)).toEqual([5, 4]);
  });

  test('marks whole groups undone', async () => {
    const store = await filled();
    await store.transact('1', (transaction) => transaction.setUndone([1], true));

    expect(await seqs(store, { undone: true })).toEqual([3, 2, 1]);
    expect(await seqs(store, { undone: true }, '2')).toEqual([3]);
  });

  test('erases every group that touches a user, or everything', async () => {
    const store = await filled();
    await store.transact('1', (transaction) => transaction.eraseEntries('bob'));
    expect(await seqs(store, {})).toEqual([3]);

    await store.transact('1', (transaction) => transaction.eraseEntries());
    expect(await seqs(store, {})).toEqual([]);
    expect(await seqs(store, {}, '2')).toHaveLength(5);
  });

  test('prunes more than one batch of old entries', async () => {
    const store = await open();
    await put(
      store,
      '1',
      [],
      times(1200, (index) => entry(index + 1)),
    );
    await store.pruneEntries(NOW + 1199);

    expect(await seqs(store, {})).toEqual([1200, 1199]);
  });
});

describe('servers', () => {
  const snowflake = (index) => String(((300_000_000_000n + BigInt(index)) << 22n) + 4_000_000n);

  test('have their earliest deadline listed, soonest first, by shard', async () => {
    const store = await open();
    await put(
      store,
      snowflake(0),
      times(250, (index) => record(`cast-${index}`, { dueAt: NOW + index })),
    );
    await put(store, snowflake(1), [
      record('late', { dueAt: NOW + 900 }),
      record('soon', { dueAt: NOW + 500 }),
    ]);
    await put(store, snowflake(2), [record('cast', { dueAt: NOW + 400 })]);
    await put(store, snowflake(3), [record('mira')]);

    expect(await store.deadlines(ALL_SHARDS, 2)).toEqual([
      { campaignId: snowflake(0), dueAt: NOW },
      { campaignId: snowflake(2), dueAt: NOW + 400 },
    ]);
    const odd = { ids: [1], count: 2 };
    expect(await store.deadlines(odd, 10)).toEqual([{ campaignId: snowflake(1), dueAt: NOW + 500 }]);
    expect((await store.guilds(odd)).map(({ id }) => id)).toEqual([snowflake(1), snowflake(3)]);
  });

  test('are deleted whole, and are not created by being marked removed', async () => {
    const store = await open();
    await put(store, '1', [record('mira')], [entry(1)]);
    await put(store, '2', []);
    await store.deleteGuild('1');
    await store.setMembership('3', { hasBot: true, removedAt: NOW });

    expect(await contents(store, '1')).toEqual({ revision: 0, records: [], entries: [] });
    expect(await store.guilds(ALL_SHARDS)).toEqual([{ id: '2', hasBot: false, removedAt: null }]);
  });
});
