// Whether a database can be trusted with a game. Postgres looks after its own files.
import { existsSync, statSync } from 'node:fs';
import { StartupError } from '../startup-error.js';
import { freeBytes, SPARE_BYTES } from './disk.js';
import { asStartupError } from './failures.js';
import type { Location } from './location.js';

/** @throws StartupError. SQLite itself would take such a file for a new database. */
export function refuseEmptiedFile(location: Location): void {
  if (location.provider !== 'sqlite' || !existsSync(location.path) || statSync(location.path).size) return;
  throw new StartupError(
    `The database at ${location.name} is an empty file, so run "tomekeeper restore" with your newest backup, or delete the file to start a new game.`,
  );
}

export const isDiskFull = async (location: Location): Promise<boolean> =>
  location.provider === 'sqlite' && (await freeBytes(location.path)) < SPARE_BYTES;

/** Reads the whole file without a pause, so it must not run in a process that is serving. */
export async function hasDamagedFile(location: Location): Promise<boolean> {
  if (location.provider !== 'sqlite' || !existsSync(location.path)) return false;
  try {
    return (await import('./sqlite-file.js')).isDamaged(location.path);
  } catch (error) {
    throw asStartupError(error, location);
  }
}
