import { existsSync } from 'node:fs';
import { empty, join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import {
  backupVersion,
  checkBackupHeader,
  readBackupRows,
  writeBackupFile,
  newerBackup,
} from './backup-file.js';
import { asJson, TABLE_NAMES, TABLES, type BackupRow, type Table } from './backup-rows.js';
import type { TransactionClient } from './connection.js';
import { asStartupError, asStoreError } from './failures.js';
import { locate, type Location } from './location.js';
import { openDatabase } from './open.js';
import { insertRows, quoted, ROWS_PER_STATEMENT } from './statements.js';
import { StoreUnavailable } from './store.js';
import { holdsNewerData, upgradeSomeCampaigns } from './upgrade-data.js';

export type RowCounts = Record<Table, number>;

/**
 * Writes the database as it was at one moment, while play goes on.
 * @throws StartupError
 */
export async function backUp(databaseUrl: string, file: string, logger: Logger): Promise<RowCounts> {
  const location = locate(databaseUrl);
  if (location.provider === 'sqlite' && !existsSync(location.path)) {
    throw new StartupError(`There is no database at ${location.name} to back up.`);
  }
  if (existsSync(file) && (await backupVersion(file)) === undefined) {
    throw new StartupError(`${file} exists and is not a Tomekeeper backup, so choose another name.`);
  }
  // Migrating would change the tables under an older bot that is still running.
  const refuseToMigrate = `The database at ${location.name} is empty or from an older version, so back it up with the version that runs it.`;
  const database = await openDatabase(location, { purpose: 'bulk', logger, refuseToMigrate });
  const counts = noRows();
  try {
    await database.snapshot(
      (client) => client.guild.count(),
      (_count, client) => writeBackupFile(file, everyPage(client, counts)),
    );
    return counts;
  } catch (error) {
    logger.debug({ err: error }, 'The backup failed');
    throw explain(error, location, `${file} could not be written`);
  } finally {
    await database.close();
  }
}

/**
 * Loads a backup in one transaction.
 * @throws StartupError
 */
export async function restore(
  databaseUrl: string,
  file: string,
  { replace, logger }: { replace: boolean; logger: Logger },
): Promise<RowCounts> {
  const location = locate(databaseUrl);
  await checkBackupHeader(file);
  const database = await openDatabase(location, { purpose: 'bulk', logger });
  try {
    const counts = await database.write(
      async (client) => {
        await client.$executeRaw(database.connection.lockEverything);
        const servers = (await client.guild.aggregate({ _max: { revision: true } }))._max.revision;
        const campaigns = (await client.campaign.aggregate({ _max: { revision: true } }))._max.revision;
        return servers === null ? null : Math.max(servers, campaigns ?? 0);
      },
      async (highestRevision, client) => {
        if (highestRevision === null) return load(client, file, 0);
        if (!replace) {
          throw new StartupError(
            `The database at ${location.name} is not empty, so add --replace to put the backup in place of all that it holds.`,
          );
        }
        // A running bot caches each server and campaign by revision. Even the servers that the backup lacks keep
        // their rows, so that no revision is ever seen twice.
        for (const table of TABLE_NAMES.toReversed()) {
          if (table !== 'Guild' && table !== 'Campaign')
            await client.$executeRaw`DELETE FROM ${quoted(table)}`;
        }
        await client.upload.deleteMany();
        await client.$executeRaw`DELETE FROM "Campaign" WHERE "id" <> "guildId"`;
        await client.campaign.updateMany({ data: { revision: highestRevision + 1 } });
        await client.guild.updateMany({ data: { revision: highestRevision + 1 } });
        return load(client, file, highestRevision + 1);
      },
    );
    await database.once((connection) => connection.flushErased());
    return counts;
  } catch (error) {
    logger.debug({ err: error }, 'The restore failed');
    throw explain(error, location, `${file} could not be restored`);
  } finally {
    await database.close();
  }
}

const noRows = (): RowCounts => Object.fromEntries(TABLE_NAMES.map((table) => [table, 0])) as RowCounts;
/** A picture may be megabytes. */
const pageSizeOf = (table: Table): number => (table === 'Picture' ? 4 : ROWS_PER_STATEMENT);

async function* everyPage(client: TransactionClient, counts: RowCounts): AsyncGenerator<BackupRow[]> {
  for (const table of TABLE_NAMES) {
    const { key } = TABLES[table];
    let rows: Record<string, unknown>[] = [];
    do {
      const last = rows.at(-1);
      const after = last
        ? sql`WHERE (${quoted(...key)}) > (${join(key.map((column) => last[column]))})`
        : empty;
      rows = await client.$queryRaw`
        SELECT * FROM ${quoted(table)} ${after} ORDER BY ${quoted(...key)} LIMIT ${pageSizeOf(table)}`;
      counts[table] += rows.length;
      yield rows.map((row) => ({ table, row: asJson(row) }));
    } while (rows.length === pageSizeOf(table));
  }
}

async function load(client: TransactionClient, file: string, addedRevisions: number): Promise<RowCounts> {
  const counts = noRows();
  let batch: BackupRow[] = [];
  for await (const line of readBackupRows(file)) {
    if (typeof line.row.revision === 'number') line.row.revision += addedRevisions;
    if (batch.length === pageSizeOf(line.table) || line.table !== batch[0]?.table) {
      await insert(client, batch);
      batch = [];
    }
    batch.push(line);
    counts[line.table]++;
  }
  await insert(client, batch);
  if (await holdsNewerData(client)) throw newerBackup(file);
  while (await upgradeSomeCampaigns(client));
  return counts;
}

/** The rows are all of one table. Servers and default campaigns go over the rows that a replacement kept. */
async function insert(client: TransactionClient, batch: BackupRow[]): Promise<void> {
  const table = batch[0]?.table;
  if (!table) return;
  const key = table === 'Guild' || table === 'Campaign' ? TABLES[table].key : undefined;
  await client.$executeRaw(
    insertRows(
      table,
      batch.map(({ row }) => row),
      key,
    ),
  );
}

function explain(error: unknown, location: Location, otherwise: string): StartupError {
  if (error instanceof StartupError || asStoreError(error) instanceof StoreUnavailable) {
    return asStartupError(error, location);
  }
  return new StartupError(`${otherwise}, and LOG_LEVEL=debug shows why.`, { cause: error });
}
