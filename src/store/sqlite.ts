import { renameSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { Mutex, withTimeout } from 'async-mutex';
import Sqlite from 'better-sqlite3';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Connection } from './connection.js';
import { Prisma, PrismaClient } from './generated/sqlite/client.js';
import { createHistoryTable, upgradeScript, type Migration } from './migrations.js';
import { closeToOthers, createPrivately, requireDriver } from './sqlite-file.js';
import { StoreUnavailable } from './store.js';

/** The driver waits for a lock synchronously, which stops every timer. Database retries instead. */
const BUSY_TIMEOUT_MS = 2;
/** Long enough for another process to copy and migrate a large file. */
const MIGRATION_WAIT_MS = 60_000;
/** Each connection needs its own. */
const SETTINGS = ['PRAGMA synchronous = FULL', 'PRAGMA secure_delete = ON'];

export function connectSqlite(path: string, logger: Logger): Connection {
  requireDriver();
  createPrivately(path);
  const client = new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: `file:${path}`, timeout: BUSY_TIMEOUT_MS }),
    errorFormat: 'minimal',
  });
  // A query made during someone else's transaction would become part of it.
  const queue = withTimeout(new Mutex(), PATIENCE_MS, new StoreUnavailable(false));
  // Queries are synchronous: without a pause, a long queue would hold up every reply until it emptied.
  const inTurn: Connection['inTurn'] = (access) =>
    queue.runExclusive(queue.isLocked() ? () => nextTurnOfEventLoop().then(access) : access);

  return {
    client,
    inTurn,
    close: () => client.$disconnect(),
    migrate: (migrations) =>
      queue.runExclusive(() => {
        migrate(path, migrations, logger);
      }),
    async configure() {
      try {
        closeToOthers(path);
      } catch (error) {
        logger.warn(
          { err: error, path },
          'Every user of this machine can read the database, so chmod it to 600',
        );
      }
      await client.$queryRaw`PRAGMA journal_mode = WAL`;
      for (const setting of SETTINGS) await client.$queryRaw(Prisma.raw(setting));
    },
    async flushErased() {
      await client.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
    },
    snapshotLevel: 'Serializable',
    // Any write takes the whole file's lock, even one that matches no row.
    lockEverything: Prisma.sql`DELETE FROM "Guild" WHERE false`,
    describeSchema: Prisma.sql`
      SELECT user_version AS "version",
        (SELECT count(*) FROM sqlite_master WHERE name = '_prisma_migrations') AS "tracked",
        (SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name <> '_prisma_migrations') AS "tables",
        1 AS "mayCreate"
      FROM pragma_user_version`,
  };
}

/** Through the driver itself, as Prisma's client runs only one statement at a time. */
function migrate(path: string, migrations: Migration[], logger: Logger): void {
  const file = new Sqlite(path, { timeout: MIGRATION_WAIT_MS });
  try {
    // With foreign keys on, rebuilding a table would cascade its deletes.
    file.exec(['PRAGMA foreign_keys = OFF', ...SETTINGS].join(';'));
    file.exec('BEGIN IMMEDIATE');
    const version = Number(file.pragma('user_version', { simple: true }));
    if (version > 0 && version < migrations.length) {
      const copy = `${path}.schema-${version}.bak`;
      copyFile(path, copy);
      logger.info({ copy }, 'Copied the database before migrating it');
    }
    file.exec(createHistoryTable('sqlite'));
    file.exec(upgradeScript(migrations, version));
    file.exec('COMMIT');
  } finally {
    file.close();
  }
}

/** Writes a whole, consistent copy of the database, or nothing. */
function copyFile(path: string, destination: string): void {
  const partial = `${destination}.partial`;
  writeFileSync(partial, '', { mode: 0o600 });
  const file = new Sqlite(path);
  try {
    file.pragma('synchronous = FULL');
    file.prepare('VACUUM INTO ?').run(partial);
  } finally {
    file.close();
  }
  renameSync(partial, destination);
}
