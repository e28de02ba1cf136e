// PgBouncer refuses settings at log-in, and may give each transaction another session.
// So every setting is made inside the transaction that needs it.
import pg from 'pg';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Purpose } from './connection.js';

/** The server's side of `cutOverdueConnections`: a frozen process must not keep a lock. */
const TIME_LIMITS = [
  `SET LOCAL statement_timeout = ${PATIENCE_MS}`,
  `SET LOCAL idle_in_transaction_session_timeout = ${PATIENCE_MS}`,
];

export function beginStatement(purpose: Purpose, schema: string | undefined): string {
  return [
    'BEGIN',
    ...(purpose === 'play' ? TIME_LIMITS : []),
    ...(schema ? [`SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`] : []),
  ].join('; ');
}

export function createPool(
  config: pg.ClientConfig,
  { purpose, schema, logger }: { purpose: Purpose; schema: string | undefined; logger: Logger },
): pg.Pool {
  const pool = new pg.Pool({ ...config, idleTimeoutMillis: 300_000 });
  pool.on('connect', (connection) => {
    // For a moment after the pool hands a connection over, neither it nor Prisma listens, and an error would end the process.
    connection.on('error', (error) => {
      logger.warn({ reason: error.message }, 'Lost a connection to the database');
    });
    replaceBegin(connection, beginStatement(purpose, schema));
  });
  if (purpose === 'play') cutOverdueConnections(pool);
  // A lone statement needs the search path too.
  if (schema) Object.assign(pool, { query: (query: pg.QueryConfig) => queryInTransaction(pool, query) });
  return pool;
}

/** Sent with Prisma's own BEGIN, the settings cost no round trip. */
function replaceBegin(connection: pg.PoolClient, begin: string): void {
  const send = connection.query.bind(connection) as (...args: unknown[]) => unknown;
  Object.assign(connection, {
    query: (query: pg.QueryConfig, ...rest: unknown[]) =>
      send(query.text === 'BEGIN' ? { ...query, text: begin } : query, ...rest),
  });
}

async function queryInTransaction(pool: pg.Pool, query: pg.QueryConfig): Promise<pg.QueryResult> {
  const connection = await pool.connect();
  try {
    await connection.query({ text: 'BEGIN' });
    const result = await connection.query(query);
    await connection.query({ text: 'COMMIT' });
    connection.release();
    return result;
  } catch (error) {
    connection.release(true);
    throw error;
  }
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
