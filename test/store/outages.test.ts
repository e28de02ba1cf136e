import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { StoreUnavailable } from '../../src/store/store.js';
import { scratchDatabaseUrl, testProvider } from '../support/database.js';
import { contents, entry, gate, open, put, record, times, writes } from './rows.js';

/** Takes server 1's lock as another process would, for ever, until the returned function is called. */
async function holdLock(url) {
  const other = await open(url);
  const [held, released] = [gate(), gate()];
  let isHeld = true;
  const holding = other.transact('1', async (transaction) => {
    held.open();
    // Keeps Postgres from ending the transaction as idle.
    while (isHeld) await Promise.race([released.opened, transaction.records().then(() => sleep(500))]);
  });
  await held.opened;
  return async () => {
    isHeld = false;
    released.open();
    await holding;
  };
}

test('a stall of four seconds is waited out, and reading goes on', async () => {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  const release = await holdLock(url);

  const waiting = Promise.all(times(5, (index) => put(store, '1', [record(`mage-${index}`)])));
  expect((await contents(store, '1')).revision).toBe(0);
  await sleep(4000);
  await release();
  await waiting;

  expect((await contents(store, '1')).records).toHaveLength(5);
});

test.runIf(testProvider === 'sqlite')('a stall without end is given up on', async () => {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  const release = await holdLock(url);

  const failure = await put(store, '1', [record('mira')]).catch((error) => error);
  await release();

  expect(failure).toBeInstanceOf(StoreUnavailable);
  expect(failure.mayHaveCommitted).toBe(false);
  await put(store, '1', [record('dan')]);
});

describe.runIf(testProvider === 'postgresql')('Postgres', () => {
  /** A store whose traffic, once it is open, passes through `meddle`, which returns true to hold a packet back. */
  async function openThroughProxy(meddle: (packet: Buffer, client: Socket) => boolean) {
    const url = new URL(await scratchDatabaseUrl());
    const { hostname, port } = url;
    let isOpen = false;
    const proxy = createServer((client) => {
      const server = connect(Number(port), hostname);
      client.on('data', (packet) => (isOpen && meddle(packet, client)) || server.write(packet));
      server.on('data', (packet) => client.write(packet));
      client.on('error', () => undefined).on('close', () => server.end());
      server.on('error', () => undefined).on('close', () => client.end());
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onTestFinished(() => void proxy.close());
    url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const store = await open(url.href);
    isOpen = true;
    return store;
  }

  test('lets other servers play while one is locked', async () => {
    const url = await scratchDatabaseUrl();
    const store = await open(url);
    const release = await holdLock(url);
    await put(store, '2', [record('mira')]);
    await release();
  });

  test('says that a commit whose answer was lost may have happened', async () => {
    const store = await openThroughProxy((packet, client) => {
      if (packet.includes('COMMIT')) client.destroy();
      return false;
    });

    const failure = await put(store, '1', [record('mira')]).catch((error) => error);

    expect(failure).toBeInstanceOf(StoreUnavailable);
    expect(failure.mayHaveCommitted).toBe(true);
  });

  test('gives up on a silent server, and never commits the abandoned half', async () => {
    const store = await openThroughProxy((packet) => packet.includes('swallowed'));

    const failure = await put(store, '1', [record('half')], [entry(1, { body: 'swallowed' })]).catch(
      (error) => error,
    );
    await put(store, '1', [record('whole')]);

    expect(failure).toBeInstanceOf(StoreUnavailable);
    expect(failure.mayHaveCommitted).toBe(false);
    expect((await contents(store, '1')).records).toEqual([record('whole')]);
  });

  test.each(['fast', 'immediate'] as const)('recovers from a restart after a %s shutdown', async (mode) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.destroy());
    const store = await open(postgres.url);
    await Promise.all(times(5, (index) => put(store, String(index), [record('mira')])));

    const cutOff = store.transact('1', async (transaction) => {
      await postgres.stop(mode);
      await transaction.write(writes({ created: [record('lost')] }));
    });
    await expect(cutOff).rejects.toBeInstanceOf(StoreUnavailable);
    await expect(store.ping()).rejects.toBeInstanceOf(StoreUnavailable);
    await Promise.all([put(store, '1', [record('dan')]), postgres.start()]);

    expect((await contents(store, '1')).records).toEqual([record('dan'), record('mira')]);
  });
});
