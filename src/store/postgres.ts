import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Client, type Connection, type Purpose } from './connection.js';
import { Prisma, PrismaClient } from './generated/postgresql/client.js';

export function connectPostgres(url: string, purpose: Purpose, logger: Logger): Connection {
  // Prisma's migrations honour this parameter, so queries must too.
  const schema = new URL(url).searchParams.get('schema') ?? undefined;
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'tomekeeper',
    connectionTimeoutMillis: PATIENCE_MS,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    ...(schema && { options: `-c search_path=${pg.escapeIdentifier(schema)}` }),
    // The server's side of the limit below: a frozen process must not keep a lock.
    ...(purpose === 'play' && {
      statement_timeout: PATIENCE_MS,
      idle_in_transaction_session_timeout: PATIENCE_MS,
    }),
  });
  if (purpose === 'play') cutOverdueConnections(pool);

  const noteLoss = (error: Error) => {
    logger.warn({ reason: error.message }, 'Lost a connection to the database');
  };
  // For a moment after the pool hands a connection over, neither it nor Prisma listens, and an error would end the process.
  pool.on('connect', (connection) => connection.on('error', noteLoss));
  const adapter = new PrismaPg(pool, { schema, disposeExternalPool: true });

  return {
    client: new PrismaClient({ adapter }) as unknown as Client,
    inTurn: (access) => access(),
    configure: () => Promise.resolve(),
    flushErased: () => Promise.resolve(),
    snapshotLevel: 'RepeatableRead' as Connection['snapshotLevel'],
    lockEverything: Prisma.sql`LOCK TABLE "Guild" IN EXCLUSIVE MODE`,
    describeSchema: Prisma.sql`
      SELECT coalesce(substring(obj_description(to_regclass('"Guild"'), 'pg_class') FROM '^[0-9]+$'), '0') AS "version",
        (to_regclass('_prisma_migrations') IS NOT NULL)::int AS "tracked"`,
  };
}

/**
 * Gives up on a server that has gone silent. pg's own `query_timeout` would put the connection back in
 * the pool with its transaction open, for the next action to commit.
 */
function cutOverdueConnections(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (connection) => {
    const cut = () => void (connection as unknown as pg.Client).end();
    timers.set(connection, setTimeout(cut, PATIENCE_MS));
  });
  pool.on('release', (_error, connection) => {
    clearTimeout(timers.get(connection));
  });
}
