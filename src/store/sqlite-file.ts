// The SQLite file as a whole: who may read it, whether it is sound, and how a damaged one makes way.
import { chmodSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { StartupError } from '../startup-error.js';
import { PATIENCE_MS } from './connection.js';
import { faultOf } from './failures.js';

/** SQLite keeps recent commits in two more files, and gives them the database's permissions. */
const SUFFIXES = ['', '-wal', '-shm'];

/** @throws StartupError if SQLite's binary does not load, which is no fault of the database. */
export function requireDriver(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (cause) {
    const project = join(createRequire(import.meta.url).resolve('better-sqlite3/package.json'), '../../..');
    throw new StartupError(
      `SQLite's binary is missing or was built for another Node than ${process.version}, so run "npm rebuild better-sqlite3" in ${project}.`,
      { cause },
    );
  }
}

/** Makes a missing file, for its owner alone. It gets a header at once, so an empty file is always one that was emptied. */
export function createPrivately(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  new Sqlite(path, { timeout: PATIENCE_MS }).exec('VACUUM').close();
}

/** A file that is closed to strangers already is left as its host set it, perhaps for a group. */
export function closeToOthers(path: string): void {
  for (const file of SUFFIXES.map((suffix) => path + suffix)) {
    const { mode = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
    if (mode & 0o007) chmodSync(file, mode & 0o700);
  }
}

function withFile<T>(path: string, timeout: number, work: (file: Sqlite.Database) => T): T {
  requireDriver();
  const file = new Sqlite(path, { fileMustExist: true, timeout });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** Reads every page without a pause, so it must not run in a process that is serving. */
export function isDamaged(path: string): boolean {
  try {
    return withFile(path, PATIENCE_MS, (file) => file.pragma('quick_check(1)', { simple: true }) !== 'ok');
  } catch (error) {
    if (faultOf(error) === 'damaged') return true;
    throw error;
  }
}

/** Every connection to a write-ahead log holds a shared lock for as long as it is open. */
export function isInUse(path: string): boolean {
  try {
    withFile(path, 0, (file) => file.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT'));
    return false;
  } catch (error) {
    return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
  }
}

/** Nothing may have it open. */
export function moveDatabase(from: string, to: string): void {
  for (const suffix of SUFFIXES.toReversed()) {
    if (existsSync(from + suffix)) renameSync(from + suffix, to + suffix);
  }
}
