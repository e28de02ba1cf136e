import { existsSync } from 'node:fs';
import { empty, join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import { backupVersion, writeBackupFile, type Room } from './backup-file.js';
import {
  asJson,
  KEYS_BY_VERSION,
  noRows,
  pageSizeOf,
  TABLE_NAMES,
  type BackupRow,
  type RowCounts,
} from './backup-rows.js';
import type { TransactionClient } from './connection.js';
import { Database } from './database.js';
import { asFileOrDatabaseError, asStartupError } from './failures.js';
import { locate, type Location } from './location.js';
import { readMigrations } from './migrations.js';
import { readSchemaState } from './schema-state.js';
import { refuseEmptiedFile } from './soundness.js';
import { quoted } from './raw-sql.js';

/**
 * Writes the database as it was at one moment, while play goes on. It is never migrated for this,
 * which would change the tables under an older bot that is still running.
 * @throws StartupError
 */
export async function backUp(databaseUrl: string, file: string, logger: Logger): Promise<RowCounts> {
  if (existsSync(file) && (await backupVersion(file)) === undefined) {
    throw new StartupError(`${file} exists and is not a Tomekeeper backup, so choose another name.`);
  }
  return atOneMoment(locate(databaseUrl), file, logger, (moment) => write(moment, file));
}

/** As `backUp`, but writes nothing if no server has played. Returns whether it wrote. */
export function backUpUnlessEmpty(
  databaseUrl: string,
  file: string,
  room: Room,
  logger: Logger,
): Promise<boolean> {
  return atOneMoment(locate(databaseUrl), file, logger, async (moment) => {
    if (moment.servers) await write(moment, file, room);
    return moment.servers > 0;
  });
}

interface Moment {
  client: TransactionClient;
  /** Of the schema. */
  version: number;
  servers: number;
}

async function atOneMoment<T>(
  location: Location,
  file: string,
  logger: Logger,
  work: (moment: Moment) => Promise<T>,
): Promise<T> {
  if (location.provider === 'sqlite' && !existsSync(location.path)) {
    throw new StartupError(`There is no database at ${location.name} to back up.`);
  }
  refuseEmptiedFile(location);
  const migrations = await readMigrations(location.provider);
  let database: Database | undefined;
  const progress = { isOpen: false };
  try {
    database = await Database.connect(location, 'bulk', logger);
    await database.requireTransactions();
    const { describeSchema } = database.connection;
    return await database.snapshot(
      async (client) => {
        const { version } = await readSchemaState({ client, describeSchema }, location, migrations);
        if (!version)
          throw new StartupError(
            `The database at ${location.name} is empty, so there is nothing to back up.`,
          );
        return { client, version, servers: await client.guild.count() };
      },
      (moment) => {
        progress.isOpen = true;
        return work(moment);
      },
    );
  } catch (error) {
    logger.debug({ err: error }, 'The backup failed');
    if (!progress.isOpen) throw asStartupError(error, location);
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC')
      throw new StartupError(`${file} could not be written, because its disk is full.`);
    throw asFileOrDatabaseError(error, location, `${file} could not be written`);
  } finally {
    await database?.close();
  }
}

async function write(moment: Moment, file: string, room?: Room): Promise<RowCounts> {
  const counts = noRows();
  await writeBackupFile(file, { version: moment.version, pages: everyPage(moment, counts) }, room);
  return counts;
}

/** In raw SQL, since the tables may be those of an older schema, which the models do not describe. */
async function* everyPage({ client, version }: Moment, counts: RowCounts): AsyncGenerator<BackupRow[]> {
  const keys = KEYS_BY_VERSION[version];
  if (!keys) throw new Error(`The tables of schema ${version} are not listed.`);
  for (const table of TABLE_NAMES) {
    const key = keys[table];
    if (!key) continue;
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
