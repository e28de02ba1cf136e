import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restore } from '../../src/store/restore.js';
import { Database } from '../../src/store/database.js';
import { locate } from '../../src/store/location.js';
import { readMigrations } from '../../src/store/migrations.js';
import { insertRows } from '../../src/store/raw-sql.js';
import { scratchFolder, testProvider, unmigratedDatabaseUrl } from '../support/database.js';
import { quiet } from './rows.js';

export async function copiedDatabase(file: string) {
  const path = join(await scratchFolder(), 'tomekeeper.db');
  await copyFile(file, path);
  return `file:${path}`;
}

export async function restoredBackup(backup: string) {
  const url = await unmigratedDatabaseUrl();
  await restore(url, backup, { replace: false, logger: quiet });
  return url;
}

/** Runs statements on a database without migrating or upgrading it. */
export async function withRawDatabase(url, work) {
  const database = await Database.connect(locate(url), 'bulk', quiet);
  return work(database.connection).finally(() => database.close());
}

/** The tables of release 1, holding the rows of one of its backups, each of which `edit` may spoil first. */
export async function releasedDatabase(backup: string, edit = (row) => row) {
  const url = await unmigratedDatabaseUrl();
  const lines = gunzipSync(await readFile(backup))
    .toString()
    .trim()
    .split('\n')
    .slice(1, -1);
  await withRawDatabase(url, async (connection) => {
    await connection.migrate((await readMigrations(testProvider)).slice(0, 1));
    for (const { table, row } of lines.map((line) => JSON.parse(line)))
      await connection.client.$executeRaw(insertRows(table, [edit(row)]));
  });
  return url;
}
