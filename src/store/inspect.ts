import { constants, existsSync } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import { Database } from './database.js';
import { asStartupError, faultError } from './failures.js';
import { locate } from './location.js';
import { readMigrations } from './migrations.js';
import { readSchemaState } from './schema-state.js';
import { hasDamagedFile, isDiskFull, refuseEmptiedFile } from './soundness.js';
import { holdsOlderData, refuseNewerData } from './upgrade-data.js';

export interface Inspection {
  name: string;
  state: 'empty' | 'older' | 'current';
}

/**
 * Says what a start would find, and changes nothing. It reads the whole of a SQLite file, without a pause.
 * @throws StartupError if the start would fail.
 */
export async function inspectDatabase(databaseUrl: string, logger: Logger): Promise<Inspection> {
  const location = locate(databaseUrl);
  const { name } = location;
  let database: Database | undefined;
  try {
    if (location.provider === 'sqlite') {
      await requireWritableFolder(dirname(location.path));
      if (await isDiskFull(location)) throw faultError('full', location);
      (await import('./sqlite-file.js')).requireDriver();
      if (!existsSync(location.path)) return { name, state: 'empty' };
      await access(location.path, constants.W_OK);
      refuseEmptiedFile(location);
      if (await hasDamagedFile(location)) throw faultError('damaged', location);
    }
    const migrations = await readMigrations(location.provider);
    database = await Database.connect(location, 'play', logger);
    const { version, isCurrent, mayCreateTables } = await database.patiently((connection) =>
      readSchemaState(connection, location, migrations),
    );
    await database.requireTransactions();
    if (isCurrent) {
      await refuseNewerData(database, location);
      const isBehind = await database.query(holdsOlderData);
      return { name, state: isBehind ? 'older' : 'current' };
    }
    if (!mayCreateTables) {
      throw new StartupError(
        `The database at ${name} does not let this user create tables, so grant it CREATE on the schema.`,
      );
    }
    return { name, state: version === 0 ? 'empty' : 'older' };
  } catch (error) {
    logger.debug({ err: error }, 'Could not inspect the database');
    throw asStartupError(error, location);
  } finally {
    await database?.close();
  }
}

/** A missing folder is made at start-up, so the nearest one that exists decides. */
export async function requireWritableFolder(folder: string): Promise<void> {
  if (!existsSync(folder) && dirname(folder) !== folder) return requireWritableFolder(dirname(folder));
  // The final slash makes a plain file fail.
  await stat(`${folder}/`);
  await access(folder, constants.W_OK);
}
