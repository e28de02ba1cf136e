// What the safeguard has done in another process, since both read the whole database.
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.js';
import {
  deleteUnfinished,
  newBackupFile,
  pruneBackups,
  type BackupPolicy,
} from '../../store/automatic-backups.js';
import { freeBytes, SPARE_BYTES } from '../../store/disk.js';
import { faultError } from '../../store/failures.js';
import { locate } from '../../store/location.js';
import { hasDamagedFile } from '../../store/soundness.js';

export interface Job {
  databaseUrl: string;
  /** Without it, the database is only checked. */
  backup: BackupPolicy | undefined;
}

export type Report =
  { result: 'sound' } | { result: 'saved'; file: string } | { result: 'damaged' | 'failed'; problem: string };

/** Older backups go only once a new one that holds a game has been read back. */
async function saveBackup(databaseUrl: string, policy: BackupPolicy, logger: Logger): Promise<Report> {
  const { backUpUnlessEmpty } = await import('../../store/backup.js');
  const location = locate(databaseUrl);
  const { folder, mostBytes } = policy;
  await deleteUnfinished(location, folder);
  const file = newBackupFile(location, folder);
  // Play needs the rest of the disk more than a backup does.
  const free = (await freeBytes(folder)) - 2 * SPARE_BYTES;
  const room =
    free < mostBytes
      ? {
          bytes: free,
          otherwise: `The disk of ${folder} has no room for a backup, so free some or set BACKUP_DIR.`,
        }
      : { bytes: mostBytes, otherwise: 'One backup is larger than BACKUP_MAX_MB allows, so raise it.' };
  if (!(await backUpUnlessEmpty(databaseUrl, file, room, logger))) return { result: 'sound' };
  await pruneBackups(location, policy, file);
  return { result: 'saved', file };
}

export async function runJob({ databaseUrl, backup }: Job, logger: Logger): Promise<Report> {
  try {
    const location = locate(databaseUrl);
    if (await hasDamagedFile(location))
      return { result: 'damaged', problem: faultError('damaged', location).message };
    return backup ? await saveBackup(databaseUrl, backup, logger) : { result: 'sound' };
  } catch (error) {
    if (error instanceof StartupError) return { result: 'failed', problem: error.message };
    logger.debug({ err: error }, 'The backup failed');
    const problem = `Backups cannot be kept in ${backup?.folder ?? ''}, so check that this user can write there, or set BACKUP_DIR.`;
    return { result: 'failed', problem };
  }
}
