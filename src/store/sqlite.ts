import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { Mutex, withTimeout } from 'async-mutex';
import { PATIENCE_MS, type Connection } from './connection.js';
import { Prisma, PrismaClient } from './generated/sqlite/client.js';
import { StoreUnavailable } from './store.js';

/** The driver waits for a lock synchronously, which stops every timer. Database retries instead. */
const BUSY_TIMEOUT_MS = 2;

export async function connectSqlite(path: string): Promise<Connection> {
  await mkdir(dirname(path), { recursive: true });
  const client = new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: `file:${path}`, timeout: BUSY_TIMEOUT_MS }),
  });
  // There is one connection, so a query made during someone else's transaction would become part of it.
  const queue = withTimeout(new Mutex(), PATIENCE_MS, new StoreUnavailable(false));

  return {
    client,
    inTurn(access) {
      // Queries are synchronous: without a pause, a long queue would hold up every reply until it emptied.
      return queue.runExclusive(queue.isLocked() ? () => nextTurnOfEventLoop().then(access) : access);
    },
    async configure() {
      await client.$queryRaw`PRAGMA journal_mode = WAL`;
      await client.$queryRaw`PRAGMA synchronous = FULL`;
      await client.$queryRaw`PRAGMA secure_delete = ON`;
    },
    async flushErased() {
      await client.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
    },
    snapshotLevel: 'Serializable',
    // Any write takes the whole file's lock, even one that matches no row.
    lockEverything: Prisma.sql`DELETE FROM "Guild" WHERE false`,
    describeSchema: Prisma.sql`
      SELECT user_version AS "version",
        (SELECT count(*) FROM sqlite_master WHERE name = '_prisma_migrations') AS "tracked"
      FROM pragma_user_version`,
  };
}

/** Writes a whole, consistent copy of the database, or nothing. */
export async function copySqlite({ client }: Connection, destination: string): Promise<void> {
  const partial = `${destination}.partial`;
  await rm(partial, { force: true });
  await client.$queryRaw`PRAGMA synchronous = FULL`;
  await client.$executeRaw`VACUUM INTO ${partial}`;
  await rename(partial, destination);
}
