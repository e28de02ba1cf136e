import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { join } from 'node:path';
import { query } from '../../scripts/postgres.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import { inspectDatabase } from '../../src/store/inspect.js';
import { locate } from '../../src/store/location.js';
import { openDatabase } from '../../src/store/open.js';
import { scratchFolder, testProvider, unmigratedDatabaseUrl } from '../support/database.js';
import { behindPgBouncer, startTlsPostgres } from '../support/hosted-postgres.js';
import { contents, open, put, quiet, record, times } from './rows.js';

const onPostgres = describe.runIf(testProvider === 'postgresql');
const changed = (url, parts) => Object.assign(new URL(url), parts).href;

/** Opens the database as the bot does, and selects one value inside a transaction. */
async function select(url, sql) {
  const database = await openDatabase(locate(url), { purpose: 'play', logger: quiet });
  const rows = await database
    .write((client) => client.$queryRawUnsafe(sql), Promise.resolve.bind(Promise))
    .finally(() => database.close());
  return Object.values(rows[0])[0];
}

onPostgres('a server that wants TLS', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startTlsPostgres()));
  afterAll(() => postgres.destroy());

  const urlWith = (search, parts = {}) =>
    changed(postgres.url, { search: search.replace(/\w+\.(crt|key)/g, postgres.file), ...parts });
  const isEncrypted = (url) => select(url, 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');

  test.each([
    ['sslmode=require', {}, true],
    ['', {}, true],
    ['sslmode=allow', {}, true],
    ['sslmode=no-verify', {}, true],
    ['sslmode=verify-full&sslrootcert=authority.crt', {}, true],
    ['sslmode=verify-ca&sslrootcert=authority.crt', { hostname: 'localhost' }, true],
    ['sslmode=require&sslcert=certified.crt&sslkey=certified.key', { username: 'certified' }, true],
    ['sslmode=prefer', { username: 'plain' }, false],
    ['sslmode=prefer&sslrootcert=stranger.crt', { username: 'plain' }, false],
  ])('accepts "%s" %j', async (search, parts, encrypted) => {
    expect(await isEncrypted(urlWith(search, parts))).toBe(encrypted);
  });

  test.each([
    ['sslmode=disable', {}, 'refuses unencrypted connections'],
    ['', { password: 'hunter2' }, 'refused the user name or password'],
    ['sslmode=allow', { password: 'hunter2' }, 'refused the user name or password'],
    ['', { password: '' }, 'wants a password'],
    ['', { username: 'banned' }, 'refuses this user from this address'],
    ['sslmode=require', { username: 'certified' }, 'wants a client certificate'],
    ['sslmode=verify-full', {}, 'an authority that is not trusted'],
    ['sslmode=verify-ca', {}, 'an authority that is not trusted'],
    ['ssl=true', {}, 'an authority that is not trusted'],
    ['sslmode=require&sslrootcert=stranger.crt', {}, 'an authority that is not trusted'],
    ['sslmode=verify-full&sslrootcert=authority.crt', { hostname: 'localhost' }, 'for another host name'],
    ['sslmode=verify-full&sslrootcert=missing.crt', {}, 'missing.crt, which cannot be read'],
    ['sslmode=required', {}, 'sslmode in DATABASE_URL must be'],
  ])('refuses "%s" %j with the true cause', async (search, parts, cause) => {
    await expect(open(urlWith(search, parts))).rejects.toThrow(cause);
  });

  test('is reached through a PgBouncer that wants it too', async () => {
    const url = await behindPgBouncer(postgres.url, {
      client_tls_sslmode: 'require',
      client_tls_cert_file: postgres.file('server.crt'),
      client_tls_key_file: postgres.file('server.key'),
      server_tls_sslmode: 'require',
    });

    expect(await isEncrypted(url)).toBe(true);
    await expect(open(`${url}?sslmode=disable`)).rejects.toThrow('refuses unencrypted connections');
  });
});

onPostgres('a plain server', () => {
  test('is never used unencrypted under sslmode=require', async () => {
    await expect(open(`${await unmigratedDatabaseUrl()}?sslmode=require`)).rejects.toThrow(
      'does not offer TLS',
    );
  });

  test('is inspected without being changed, and a user who cannot create tables is told', async () => {
    const url = await unmigratedDatabaseUrl();
    const username = `guest_${process.pid}`;
    await query(
      url,
      `REVOKE CREATE ON SCHEMA public FROM public; CREATE USER ${username} PASSWORD 'hunter2'`,
    );
    onTestFinished(async () => void (await query(url, `DROP USER ${username}`)));
    const guest = changed(url, { username, password: 'hunter2' });

    expect((await inspectDatabase(url, quiet)).state).toBe('empty');
    await expect(inspectDatabase(guest, quiet)).rejects.toThrow('grant it CREATE');
    await expect(open(guest)).rejects.toThrow('does not let this user work with its tables');
    expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });
});

onPostgres('PgBouncer', () => {
  test.each([
    ['session', 30, ''],
    ['transaction', 2, ''],
    ['transaction', 2, '?schema=tomes'],
  ])('in %s mode with %i sessions%s carries migration, play and backups', async (mode, size, search) => {
    const pooled = await behindPgBouncer(await unmigratedDatabaseUrl(), {
      pool_mode: mode,
      default_pool_size: size,
    });
    const url = pooled + search;
    const stores = await Promise.all([open(url), open(url)]);
    await Promise.all(times(10, (index) => put(stores[index % 2], '1', [record(`mage-${index}`)])));
    await stores[0].ping();
    const file = join(await scratchFolder(), 'saved.jsonl.gz');
    await backUp(url, file, quiet);
    await restore(url, file, { replace: true, logger: quiet });

    expect((await contents(stores[1], '1')).records).toHaveLength(10);
    expect(await select(url, 'SHOW statement_timeout')).toBe('10s');
    expect(await select(url, 'SHOW idle_in_transaction_session_timeout')).toBe('10s');
    // The next client to get one of the sessions finds it as it was.
    expect(
      await query(pooled, "SELECT current_setting('statement_timeout') AS timeout, current_schema()"),
    ).toEqual([{ timeout: '0', current_schema: 'public' }]);
  });

  test('has each of its refusals named', async () => {
    const url = await behindPgBouncer(await unmigratedDatabaseUrl(), { pool_mode: 'statement' });

    await expect(open(url)).rejects.toThrow('set pool_mode to transaction or session');
    await expect(inspectDatabase(url, quiet)).rejects.toThrow('set pool_mode to transaction or session');
    await expect(open(changed(url, { password: 'hunter2' }))).rejects.toThrow('user name or password');
    await expect(open(changed(url, { username: 'nobody' }))).rejects.toThrow('user name or password');
    await expect(open(changed(url, { pathname: 'other' }))).rejects.toThrow(
      'not in the list of its PgBouncer',
    );
    await expect(open(`${url}?statement_timeout=5000`)).rejects.toThrow('refuses an option in DATABASE_URL');
  });
});
