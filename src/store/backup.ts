import { existsSync } from 'node:fs';
import { empty, join, raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import {
  backupVersion,
  checkBackupHeader,
  readBackupRows,
  writeBackupFile,
  type BackupRow,
  type Table,
} from './backup-file.js';
import type { TransactionClient } from './connection.js';
import { asStartupError, asStoreError } from './failures.js';
import { locate, type Location } from './location.js';
import { openDatabase } from './open.js';
import { ROWS_PER_STATEMENT } from './statements.js';
import { StoreUnavailable } from './store.js';

export type RowCounts = Record<Table, number>;

/** In the order that foreign keys need. */
const PRIMARY_KEYS = new Map<Table, string[]>([
  ['Guild', ['id']],
  ['Record', ['guildId', 'kind', 'id']],
  ['Entry', ['guildId', 'seq']],
]);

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
  const counts = { Guild: 0, Record: 0, Entry: 0 };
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
        return (await client.guild.aggregate({ _max: { revision: true } }))._max.revision;
      },
      async (highestRevision, client) => {
        if (highestRevision === null) return load(client, file, 0);
        if (!replace) {
          throw new StartupError(
            `The database at ${location.name} is not empty, so add --replace to put the backup in place of all that it holds.`,
          );
        }
        // A running bot caches each server by revision. Even the servers that the backup lacks keep
        // their rows, so that no revision is ever seen twice.
        await client.entry.deleteMany();
        await client.record.deleteMany();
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

async function* everyPage(client: TransactionClient, counts: RowCounts): AsyncGenerator<BackupRow[]> {
  for (const [table, key] of PRIMARY_KEYS) {
    let rows: Record<string, unknown>[] = [];
    do {
      const last = rows.at(-1);
      const after = last ? sql`WHERE (${names(key)}) > (${join(key.map((column) => last[column]))})` : empty;
      rows = await client.$queryRaw`
        SELECT * FROM ${names([table])} ${after} ORDER BY ${names(key)} LIMIT ${ROWS_PER_STATEMENT}`;
      counts[table] += rows.length;
      yield rows.map((row) => ({ table, row }) as BackupRow);
    } while (rows.length === ROWS_PER_STATEMENT);
  }
}

async function load(client: TransactionClient, file: string, addedRevisions: number): Promise<RowCounts> {
  const counts = { Guild: 0, Record: 0, Entry: 0 };
  let batch: BackupRow[] = [];
  for await (const line of readBackupRows(file)) {
    if (line.table === 'Guild') line.row.revision += addedRevisions;
    if (batch.length === ROWS_PER_STATEMENT || line.table !== batch[0]?.table) {
      await insert(client, batch);
      batch = [];
    }
    batch.push(line);
    counts[line.table]++;
  }
  await insert(client, batch);
  return counts;
}

/** The rows are all of one table, and parsing has given each the same columns in the same order. */
async function insert(client: TransactionClient, batch: BackupRow[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  const values = batch.map(({ row }) => sql`(${join(Object.values(row))})`);
  const overKeptRows =
    first.table === 'Guild'
      ? sql`ON CONFLICT ("id") DO UPDATE SET "revision" = excluded."revision", "removedAt" = excluded."removedAt"`
      : empty;
  await client.$executeRaw`
    INSERT INTO ${names([first.table])} (${names(Object.keys(first.row))}) VALUES ${join(values)} ${overKeptRows}`;
}

function names(identifiers: string[]) {
  return raw(identifiers.map((identifier) => `"${identifier}"`).join(', '));
}

function explain(error: unknown, location: Location, otherwise: string): StartupError {
  if (error instanceof StartupError || asStoreError(error) instanceof StoreUnavailable) {
    return asStartupError(error, location);
  }
  return new StartupError(`${otherwise}, and LOG_LEVEL=debug shows why.`, { cause: error });
}
