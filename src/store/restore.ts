import { rmSync } from 'node:fs';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import { timeForFileName } from './automatic-backups.js';
import { checkBackupHeader, newerBackup, readBackupRows } from './backup-file.js';
import { noRows, pageSizeOf, TABLE_NAMES, TABLES, type BackupRow, type RowCounts } from './backup-rows.js';
import type { TransactionClient } from './connection.js';
import { asFileOrDatabaseError, faultError } from './failures.js';
import { locate, type Location } from './location.js';
import { openDatabase } from './open.js';
import { hasDamagedFile } from './soundness.js';
import { insertRows, quoted } from './raw-sql.js';
import { holdsNewerData, upgradeSomeCampaigns } from './upgrade-data.js';

interface Options {
  replace: boolean;
  logger: Logger;
}

/**
 * Loads a backup, whole or not at all. A damaged SQLite file is set aside, and never deleted.
 * @throws StartupError
 */
export async function restore(databaseUrl: string, file: string, options: Options): Promise<RowCounts> {
  const location = locate(databaseUrl);
  await checkBackupHeader(file);
  if (location.provider !== 'sqlite' || !(await hasDamagedFile(location)))
    return restoreInto(location, file, options);

  const { isInUse, moveDatabase } = await import('./sqlite-file.js');
  if (!options.replace) throw faultError('damaged', location);
  // A bot would play on in the file that was moved, and that play would be lost.
  if (isInUse(location.path))
    throw new StartupError(
      `The database at ${location.name} is damaged and still open, so stop the bot first.`,
    );
  const time = timeForFileName();
  const [fresh, aside] = [`${location.path}.restored-${time}`, `${location.path}.damaged-${time}`];
  try {
    const counts = await restoreInto({ ...location, path: fresh }, file, options);
    moveDatabase(location.path, aside);
    moveDatabase(fresh, location.path);
    options.logger.warn(
      `The damaged database is now at ${aside}. Delete it once the game is as it should be.`,
    );
    return counts;
  } finally {
    rmSync(fresh, { force: true });
  }
}

/** In one transaction. */
async function restoreInto(
  location: Location,
  file: string,
  { replace, logger }: Options,
): Promise<RowCounts> {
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
        await client.campaign.deleteMany({
          where: { NOT: { id: { equals: client.campaign.fields.guildId } } },
        });
        await client.campaign.updateMany({ data: { revision: highestRevision + 1 } });
        await client.guild.updateMany({ data: { revision: highestRevision + 1 } });
        return load(client, file, highestRevision + 1);
      },
    );
    await database.once((connection) => connection.flushErased());
    return counts;
  } catch (error) {
    logger.debug({ err: error }, 'The restore failed');
    throw asFileOrDatabaseError(error, location, `${file} could not be restored`);
  } finally {
    await database.close();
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
