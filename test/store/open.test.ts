import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { freePort, query } from '../../scripts/postgres.js';
import { runPrisma } from '../../scripts/prisma-cli.js';
import { StartupError } from '../../src/startup-error.js';
import { TABLE_NAMES } from '../../src/store/backup-rows.js';
import { locate } from '../../src/store/location.js';
import { openDatabase } from '../../src/store/open.js';
import { migrationsFolder, readMigrations } from '../../src/store/migrations.js';
import {
  scratchDatabaseUrl,
  scratchFolder,
  testProvider,
  unmigratedDatabaseUrl,
} from '../support/database.js';
import { contents, entry, open, put, quiet, record } from './rows.js';

const isSqlite = testProvider === 'sqlite';
const pathOf = (url) => url.slice('file:'.length);
const known = (await readMigrations(testProvider)).map(({ name }) => name);

async function execute(url, sql) {
  if (isSqlite) return void new Sqlite(pathOf(url)).exec(sql).close();
  await query(url, sql);
}

async function refusal(url) {
  const error = await open(url).catch((error) => error);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toMatch(/^[^\n]+\.$/);
  return error.message;
}

/** Opens the database as a later version would, which has one more migration. */
async function openUpgraded(url, sql) {
  const root = await scratchFolder();
  await cp('prisma', join(root, 'prisma'), { recursive: true });
  const version = known.length + 1;
  const mark = isSqlite ? `PRAGMA user_version=${version}` : `COMMENT ON TABLE "Guild" IS '${version}'`;
  const folder = join(migrationsFolder(testProvider, root), '9999_later');
  await mkdir(folder);
  await writeFile(join(folder, 'migration.sql'), `BEGIN;\n${sql};\n${mark};\nCOMMIT;\n`);
  await (await openDatabase(locate(url), { purpose: 'play', logger: quiet, root })).close();
}

async function withMira() {
  const url = await scratchDatabaseUrl();
  const store = await open(url);
  await put(store, '1', [record('mira')]);
  await store.close();
  return url;
}

describe('migrating', () => {
  test('lets two starts on one empty database both come up', async () => {
    const url = await unmigratedDatabaseUrl();
    const stores = await Promise.all([open(url), open(url)]);
    await put(stores[0], '1', [record('mira')]);

    expect((await contents(stores[1], '1')).revision).toBe(1);
  });

  test("leaves a history that Prisma's command line agrees with", async () => {
    const url = await unmigratedDatabaseUrl();
    await (await open(url)).close();
    await execute(
      url,
      `UPDATE _prisma_migrations SET finished_at = NULL WHERE migration_name = '${known[0]}'`,
    );
    await (await open(url)).close();

    expect(await runPrisma(['migrate', 'status'], { DATABASE_URL: url })).toContain('is up to date');
  });

  test('applies a migration once when two starts upgrade together', async () => {
    const url = await withMira();
    await Promise.all([1, 2].map(() => openUpgraded(url, 'CREATE TABLE "Later" ("id" TEXT)')));

    expect(await refusal(url)).toContain('newer version');
    if (!isSqlite) return;
    const copy = await open(`${url}.schema-${known.length}.bak`);
    expect((await contents(copy, '1')).records).toEqual([record('mira')]);
  });

  test('carries on after a kill before the migration committed', async () => {
    const url = await scratchDatabaseUrl();
    await execute(
      url,
      `${['Upload', ...TABLE_NAMES.toReversed()].map((table) => `DROP TABLE "${table}";`).join(' ')} ${isSqlite ? 'PRAGMA user_version=0;' : ''}
       DELETE FROM _prisma_migrations WHERE migration_name <> '${known[0]}';
       UPDATE _prisma_migrations SET finished_at = NULL`,
    );

    await put(await open(url), '1', [record('mira')]);
  });

  test('carries on after a kill between the commit and its record', async () => {
    const url = await withMira();
    await execute(
      url,
      `UPDATE _prisma_migrations SET finished_at = NULL WHERE migration_name = '${known.at(-1)}'`,
    );

    expect((await contents(await open(url), '1')).records).toEqual([record('mira')]);
  });

  test('keeps nothing of a migration that fails half-way', async () => {
    const url = await withMira();

    await expect(openUpgraded(url, 'DELETE FROM "Record"; SELECT * FROM "Missing"')).rejects.toThrow(
      'could not be migrated',
    );
    expect((await contents(await open(url), '1')).records).toEqual([record('mira')]);
  });

  test('leaves a database that older versions refuse untouched, and a SQLite copy that they open', async () => {
    const url = await withMira();
    await openUpgraded(url, 'CREATE TABLE "Later" ("id" TEXT)');
    const before = isSqlite && (await readFile(pathOf(url), 'base64'));

    expect(await refusal(url)).toContain('newer version');
    if (!isSqlite) return;
    expect(await readFile(pathOf(url), 'base64')).toBe(before);
    const copy = await open(`${url}.schema-${known.length}.bak`);
    expect((await contents(copy, '1')).records).toEqual([record('mira')]);
  });

  test("refuses another program's database", async () => {
    const url = await unmigratedDatabaseUrl();
    await execute(url, 'CREATE TABLE invoices (id TEXT)');

    expect(await refusal(url)).toContain("another program's tables");
  });
});

describe('start-up refuses, without the password,', () => {
  test.each(['mysql://ann:hunter2@127.0.0.1/db', 'postgres://ann:hunter2/x@127.0.0.1/db', 'file:', ''])(
    'the URL "%s"',
    async (url) => {
      expect(await refusal(url)).toMatch(/^DATABASE_URL must be(?!.*hunter2)/);
    },
  );

  test('a server that is not there', async () => {
    const message = await refusal(`postgres://ann:hunter2@127.0.0.1:${await freePort()}/db`);

    expect(message).toContain('cannot be reached');
    expect(message).not.toContain('hunter2');
  });

  test('a file that is not a database, and a folder', async () => {
    const folder = await scratchFolder();
    await writeFile(join(folder, 'notes.txt'), 'Remember the milk. '.repeat(50));

    expect(await refusal(`file:${folder}/notes.txt`)).toContain('not a SQLite file');
    expect(await refusal(`file:${folder}`)).toContain('not a file that this user can write');
    expect(await refusal(`file:${folder}/notes.txt/bot.db`)).toContain('not a file that this user can write');
  });

  test.runIf(!isSqlite)('a wrong password, and a missing database', async () => {
    const url = await scratchDatabaseUrl();

    expect(await refusal(Object.assign(new URL(url), { password: 'hunter2' }).href)).toMatch(
      /^(?!.*hunter2).*refused the user name or password/,
    );
    expect(await refusal(new URL('/missing', url).href)).toContain('does not exist');
  });
});

test.runIf(!isSqlite)('Postgres honours postgres:// and a schema parameter', async () => {
  const url = (await unmigratedDatabaseUrl()).replace('postgresql:', 'postgres:');
  const store = await open(`${url}?schema=tomes`);
  await put(store, '1', [record('mira')]);

  expect((await contents(store, '1')).records).toEqual([record('mira')]);
  await execute(url, 'SELECT FROM tomes."Guild"');
});

describe.runIf(isSqlite)('SQLite', () => {
  test('takes a relative path from the working directory, and makes its folder', async () => {
    const path = join(await scratchFolder(), 'game night #1', 'bot.db');
    await put(await open(`file:${relative('.', path)}`), '1', []);

    expect(existsSync(path)).toBe(true);
  });

  test('commits durably to a write-ahead log, wipes what it deletes and keeps foreign keys', async () => {
    const database = await openDatabase(locate(await scratchDatabaseUrl()), {
      purpose: 'play',
      logger: quiet,
    });
    const settings = await database.once(
      ({ client }) =>
        client.$queryRaw`SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_secure_delete, pragma_foreign_keys`,
    );
    await database.close();

    expect(settings).toEqual([{ journal_mode: 'wal', synchronous: 2n, secure_delete: 1n, foreign_keys: 1n }]);
  });

  test.each([
    ['erased', (store) => store.transact('1', (transaction) => transaction.eraseEntries('ann'))],
    ['pruned', (store) => store.pruneEntries(Number.MAX_SAFE_INTEGER)],
    ['deleted with its server', (store) => store.deleteGuild('1')],
  ])('leaves no trace of an entry that is %s', async (_how, erase) => {
    const url = await scratchDatabaseUrl();
    const store = await open(url);
    const isOnDisk = async () =>
      Buffer.concat([await readFile(pathOf(url)), await readFile(`${pathOf(url)}-wal`)]).includes('my diary');
    await put(store, '1', [], [entry(1, { body: 'my diary '.repeat(2000) })]);
    expect(await isOnDisk()).toBe(true);

    await erase(store);

    expect(await isOnDisk()).toBe(false);
  });
});
