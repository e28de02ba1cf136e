// Prisma's migration files, and the history table in which its command line looks for them.
import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Provider } from './location.js';

/** The folder that holds prisma/. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package.json'));

export interface Migration {
  name: string;
  sql: string;
}

const HISTORY_TYPES = {
  sqlite: { id: 'TEXT', checksum: 'TEXT', name: 'TEXT', time: 'DATETIME' },
  postgresql: { id: 'VARCHAR(36)', checksum: 'VARCHAR(64)', name: 'VARCHAR(255)', time: 'TIMESTAMPTZ' },
};

export function migrationsFolder(provider: Provider, root = PACKAGE_ROOT): string {
  return join(root, 'prisma', 'migrations', provider);
}

/** Oldest first. */
export async function readMigrations(provider: Provider, root = PACKAGE_ROOT): Promise<Migration[]> {
  const folder = migrationsFolder(provider, root);
  const children = await readdir(folder, { withFileTypes: true });
  const names = children.filter((child) => child.isDirectory()).map((child) => child.name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(join(folder, name, 'migration.sql'), 'utf8'),
    })),
  );
}

export function createHistoryTable(provider: Provider): string {
  const { id, checksum, name, time } = HISTORY_TYPES[provider];
  return `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" ${id} PRIMARY KEY NOT NULL,
    "checksum" ${checksum} NOT NULL,
    "finished_at" ${time},
    "migration_name" ${name} NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${time},
    "started_at" ${time} NOT NULL DEFAULT current_timestamp,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;
}

/**
 * The statements that take a database on from `version`, to be run inside one transaction.
 * Every migration is recorded, since Prisma's command line may have been killed before it recorded one.
 */
export function upgradeScript(migrations: Migration[], version: number): string {
  const changes = migrations.slice(version).map(({ sql }) => sql.replace(/^(BEGIN|COMMIT);/gm, ''));
  return [...changes, ...migrations.map(recordAsApplied)].join('\n');
}

function recordAsApplied({ name, sql }: Migration): string {
  const checksum = createHash('sha256').update(sql).digest('hex');
  const live = `migration_name = '${name}' AND rolled_back_at IS NULL`;
  return `
    UPDATE _prisma_migrations SET rolled_back_at = current_timestamp WHERE ${live} AND finished_at IS NULL;
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
      SELECT '${randomUUID()}', '${checksum}', '${name}', current_timestamp, 1
      WHERE NOT EXISTS (SELECT 1 FROM _prisma_migrations WHERE ${live});`;
}
