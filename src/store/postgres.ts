import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Client, type Connection, type Purpose } from './connection.js';
import { Prisma, PrismaClient } from './generated/postgresql/client.js';
import { createHistoryTable, upgradeScript, type Migration } from './migrations.js';
import { beginStatement, createPool } from './postgres-pool.js';
import { settleTls } from './postgres-tls.js';

/** The advisory lock that Prisma's command line takes to migrate. */
const MIGRATION_LOCK = 72_707_369;

/** An extension's tables, such as PostGIS's, are not counted. */
const DESCRIBE_SCHEMA = `
  SELECT coalesce(substring(obj_description(to_regclass('"Guild"'), 'pg_class') FROM '^[0-9]+$'), '0') AS "version",
    (to_regclass('_prisma_migrations') IS NOT NULL)::int AS "tracked",
    (SELECT count(*) FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
      WHERE nspname = current_schema() AND relkind = 'r' AND relname <> '_prisma_migrations'
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')) AS "tables",
    coalesce(has_schema_privilege(current_schema(), 'CREATE'), has_database_privilege(current_database(), 'CREATE'))::int AS "mayCreate"`;

export async function connectPostgres(url: string, purpose: Purpose, logger: Logger): Promise<Connection> {
  // Prisma's command line honours this parameter, so the bot must too.
  const schema = new URL(url).searchParams.get('schema') ?? undefined;
  const config = await settleTls(url, {
    application_name: 'tomekeeper',
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
  });
  const pool = createPool(config, { purpose, schema, logger });
  const adapter = new PrismaPg(pool, { schema, disposeExternalPool: true });
  const client = new PrismaClient({ adapter, errorFormat: 'minimal' }) as unknown as Client;

  return {
    client,
    close: () => client.$disconnect(),
    inTurn: (access) => access(),
    migrate: (migrations) => migrate(config, schema, migrations),
    configure: () => Promise.resolve(),
    flushErased: () => Promise.resolve(),
    snapshotLevel: 'RepeatableRead' as Connection['snapshotLevel'],
    lockEverything: Prisma.sql`LOCK TABLE "Guild", "Campaign" IN EXCLUSIVE MODE`,
    describeSchema: Prisma.raw(DESCRIBE_SCHEMA),
  };
}

/** Outside the pool, whose time limits are for play. */
async function migrate(
  config: pg.ClientConfig,
  schema: string | undefined,
  migrations: Migration[],
): Promise<void> {
  // A lost connection also fails the statement that is running.
  const client = new pg.Client(config).on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`${beginStatement('bulk', schema)}; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    // IF NOT EXISTS would need the right to create schemas even when there is nothing to create.
    if (schema && !(await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema])).rowCount) {
      await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
    }
    await client.query(createHistoryTable('postgresql'));
    const { rows } = await client.query<{ version: string }>(DESCRIBE_SCHEMA);
    await client.query(upgradeScript(migrations, Number(rows[0]?.version)));
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
