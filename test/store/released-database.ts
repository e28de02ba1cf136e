import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { readEntry } from '../../src/service/ledger/entry.js';
import { restore } from '../../src/store/restore.js';
import { Database } from '../../src/store/database.js';
import { locate } from '../../src/store/location.js';
import { readMigrations } from '../../src/store/migrations.js';
import { insertRows } from '../../src/store/raw-sql.js';
import { scratchFolder, testProvider, unmigratedDatabaseUrl } from '../support/database.js';
import { openGame } from '../support/game.js';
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

/** Opens a named campaign as its GM, and checks that every stored field of every record is read. */
export async function openWhole(databaseUrl: string, campaign: string) {
  const { service, gm } = await openGame({ databaseUrl });
  const [{ guildId, channelId }] = await select(
    databaseUrl,
    `SELECT "guildId", "channelId" FROM "Entry" JOIN "Campaign" ON "id" = "campaignId" WHERE "name" = '${campaign}'`,
  );
  const caller = { ...gm.caller, guildId, channelId };
  const { game, records, entries } = await service.read(caller, async (game, reader) => ({
    game,
    records: await reader.records(),
    entries: (await reader.entries({}, 100)).map(readEntry),
  }));
  const names = (kind) =>
    game.records[kind]
      .peekAll()
      .map(({ name }) => name)
      .sort();

  for (const { kind, id, data } of records)
    expect(game.records[kind].peek(id)).toMatchObject(JSON.parse(data));
  return { service, caller, game, entries, names };
}
