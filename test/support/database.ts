import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import type { Provider } from '../../src/store/location.js';
import { openStore } from '../../src/store/open.js';
import { PACKAGE_ROOT, readMigrations } from '../../src/store/migrations.js';

const POSTGRES_URL = process.env.TEST_POSTGRES_URL;
// Made by scratch-space.ts, which afterwards deletes it and the Postgres databases named after it.
const RUN_FOLDER = process.env.TEST_RUN_FOLDER ?? tmpdir();

export const testProvider: Provider = POSTGRES_URL ? 'postgresql' : 'sqlite';

export function scratchFolder(): Promise<string> {
  return mkdtemp(join(RUN_FOLDER, 'scratch-'));
}

/** A fresh, migrated database: SQLite, or Postgres when TEST_POSTGRES_URL is set. */
export async function scratchDatabaseUrl(): Promise<string> {
  return POSTGRES_URL ? createPostgres(await postgresTemplate()) : scratchSqliteUrl();
}

export async function scratchSqliteUrl(): Promise<string> {
  const path = join(await scratchFolder(), 'tomekeeper.db');
  await copyFile(await sqliteTemplate(), path);
  return `file:${path}`;
}

/** A database that no migration has touched. */
export async function unmigratedDatabaseUrl(): Promise<string> {
  return POSTGRES_URL ? createPostgres('template0') : `file:${join(await scratchFolder(), 'tomekeeper.db')}`;
}

/** Templates outlive the run, and a change to the migrations gives them a new name. */
async function templateName(provider: Provider): Promise<string> {
  const hash = createHash('sha256');
  for (const { name, sql } of await readMigrations(provider)) hash.update(name).update(sql);
  return `tomekeeper_template_${hash.digest('hex').slice(0, 12)}`;
}

async function migrate(url: string): Promise<void> {
  await (await openStore(url, pino({ enabled: false }))).close();
}

async function sqliteTemplate(): Promise<string> {
  const template = join(PACKAGE_ROOT, 'node_modules/.cache', `${await templateName('sqlite')}.db`);
  if (!existsSync(template)) {
    const draft = `${template}.${randomUUID()}`;
    await mkdir(dirname(draft), { recursive: true });
    await migrate(`file:${draft}`);
    await rename(draft, template);
  }
  return template;
}

async function postgresTemplate(): Promise<string> {
  const template = await templateName('postgresql');
  await asAdministrator(async (client) => {
    await client.query('SELECT pg_advisory_lock(1)');
    const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [template]);
    if (rowCount) return;
    const draft = await createPostgres('template0');
    await migrate(draft);
    await client.query(`ALTER DATABASE "${new URL(draft).pathname.slice(1)}" RENAME TO "${template}"`);
  });
  return template;
}

async function createPostgres(template: string): Promise<string> {
  const name = `${basename(RUN_FOLDER)}_${randomUUID().slice(0, 13)}`;
  await asAdministrator((client) => client.query(`CREATE DATABASE "${name}" TEMPLATE "${template}"`));
  const url = new URL(POSTGRES_URL ?? '');
  url.pathname = name;
  return url.href;
}

async function asAdministrator(work: (client: pg.Client) => Promise<unknown>): Promise<void> {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  try {
    await work(client);
  } finally {
    await client.end();
  }
}
