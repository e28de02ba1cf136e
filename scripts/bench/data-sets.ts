import { join } from 'node:path';
import { empty, join as commas, sqltag as sql } from '@prisma/client/runtime/client';
import { pino } from 'pino';
import { TABLE_NAMES, TABLES, type Table } from '../../src/store/backup-rows.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import type { Client, TransactionClient } from '../../src/store/connection.js';
import type { Database } from '../../src/store/database.js';
import { locate } from '../../src/store/location.js';
import { openDatabase } from '../../src/store/open.js';
import { PrismaStore } from '../../src/store/prisma-store.js';
import { quoted } from '../../src/store/raw-sql.js';
import type { Store } from '../../src/store/store.js';
import { query } from '../postgres.js';
import type { Bot } from './bot.js';
import { ENTRIES_PER_SERVER, playFirstServer } from './seed.js';
import { FIRST_STEM, serverIdOf, STEM_PADDING, stemOf } from './tables.js';

const logger = pino({ level: 'warn' }, process.stderr);

async function withDatabase<T>(databaseUrl: string, work: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(locate(databaseUrl), { purpose: 'bulk', logger });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

export const withClient = <T>(databaseUrl: string, work: (client: Client) => Promise<T>): Promise<T> =>
  withDatabase(databaseUrl, ({ connection }) => work(connection.client));

export const withStore = <T>(databaseUrl: string, work: (store: Store) => Promise<T>): Promise<T> =>
  withDatabase(databaseUrl, (database) => work(new PrismaStore(database, logger)));

/** A reply alone does not prove that anything was stored. */
export async function checkLedger({ databaseUrl, tables, actions }: Bot): Promise<void> {
  const stored = await withClient(databaseUrl, (client) => client.entry.count());
  const expected = tables.length * ENTRIES_PER_SERVER + actions;
  if (stored !== expected)
    throw new Error(`The ledger holds ${stored} entries, and should hold ${expected}.`);
}

/** Returns the path of a backup of one server that the bot wrote. */
export async function writeSeed(folder: string): Promise<string> {
  const seedUrl = `file:${join(folder, 'seed.db')}`;
  const seedFile = join(folder, 'seed.backup');
  await playFirstServer(seedUrl, folder);
  await backUp(seedUrl, seedFile, logger);
  return seedFile;
}

/** Fills a database with copies of the seed's server. */
export async function loadDataSet(databaseUrl: string, seedFile: string, servers: number): Promise<void> {
  await restore(databaseUrl, seedFile, { replace: false, logger });
  const isSqlite = locate(databaseUrl).provider === 'sqlite';
  await withClient(databaseUrl, async (client) => {
    if (isSqlite) {
      // For this connection only: room for the indexes, and no log that would have every page written twice.
      await client.$queryRaw`PRAGMA cache_size = -1000000`;
      await client.$queryRaw`PRAGMA journal_mode = DELETE`;
    }
    await client.$transaction((transaction) => copyFirstServer(transaction, servers), {
      timeout: 3_600_000,
    });
  });
  if (isSqlite) return;
  // Postgres would otherwise do both in the middle of the timings.
  await query(databaseUrl, 'VACUUM ANALYZE');
  await query(databaseUrl, 'CHECKPOINT');
}

async function copyFirstServer(client: TransactionClient, servers: number): Promise<void> {
  const guildId = serverIdOf(0);
  const copies = sql`WITH RECURSIVE "numbers" ("n") AS (
      SELECT CAST(${FIRST_STEM + 1} AS INTEGER)
      UNION ALL SELECT "n" + 1 FROM "numbers" WHERE "n" + 1 < CAST(${FIRST_STEM + servers} AS INTEGER)
    ), "copies" AS (SELECT CAST("n" AS TEXT) || ${STEM_PADDING} AS "stem" FROM "numbers")`;
  const copy = (table: Table, also = empty) => {
    const columns = Object.keys(TABLES[table].row.shape);
    const values = columns.map((column) =>
      /^(id|.+Id|data|mentions|body)$/.test(column)
        ? sql`replace(${quoted(column)}, ${stemOf(0)}, "stem")`
        : quoted(column),
    );
    return client.$executeRaw`${copies} INSERT INTO ${quoted(table)} (${quoted(...columns)})
      SELECT ${commas(values)} FROM "copies", ${quoted(table)}
      WHERE ${quoted(TABLES[table].key[0] ?? '')} = ${guildId} ${also}`;
  };

  for (const table of TABLE_NAMES) if (table !== 'Entry') await copy(table);
  // An entry at a time, so that each server's ledger is scattered through the table as real play leaves it.
  for (const { seq } of await client.entry.findMany({ select: { seq: true }, orderBy: { seq: 'asc' } }))
    await copy('Entry', sql`AND "seq" = ${seq}`);
}
