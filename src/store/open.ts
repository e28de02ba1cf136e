import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import type { Connection, Purpose } from './connection.js';
import { Database } from './database.js';
import { asStartupError } from './failures.js';
import { locate, type Location } from './location.js';
import { migrationNames, PACKAGE_ROOT, runPrisma } from './prisma-cli.js';
import { PrismaStore } from './prisma-store.js';
import { foreignDatabase, readSchemaState } from './schema-state.js';
import type { Store } from './store.js';

/** A step can fail because another process took it first, so one failure is not the end. */
const MIGRATION_FAILURES_ALLOWED = 2;
const PRISMA_LOCK_IS_HELD = 'P1002';
const PRISMA_FOUND_OTHER_TABLES = 'P3005';

/**
 * Connects to the database, creating and migrating it if need be.
 * @throws StartupError
 */
export async function openStore(databaseUrl: string, logger: Logger): Promise<Store> {
  return new PrismaStore(await openDatabase(locate(databaseUrl), { purpose: 'play', logger }), logger);
}

interface OpenOptions {
  purpose: Purpose;
  logger: Logger;
  /** Refuses a database that needs migrating, with this sentence. */
  refuseToMigrate?: string;
  /** The folder that holds prisma/. */
  root?: string;
}

/** Looks again after every step, so that it makes no difference who else is migrating or was killed doing so. */
export async function openDatabase(location: Location, options: OpenOptions): Promise<Database> {
  const { logger, root = PACKAGE_ROOT } = options;
  for (let failures = 0; ;) {
    const opened = await openIfCurrent(location, options).catch((error: unknown) => {
      logger.debug({ err: error }, 'Could not open the database');
      throw asStartupError(error, location);
    });
    if (opened instanceof Database) return opened;

    logger.info({ database: location.name, step: opened.join(' ') }, 'Migrating the database');
    try {
      await runPrisma(['migrate', ...opened], { DATABASE_URL: location.url }, root);
    } catch (error) {
      logger.debug({ err: error }, 'A migration step failed');
      if (String(error).includes(PRISMA_FOUND_OTHER_TABLES)) throw foreignDatabase(location);
      if (String(error).includes(PRISMA_LOCK_IS_HELD) && location.provider === 'postgresql') continue;
      if (++failures > MIGRATION_FAILURES_ALLOWED) {
        throw new StartupError(
          `The database at ${location.name} could not be migrated, and LOG_LEVEL=debug shows why.`,
        );
      }
    }
  }
}

/** The open database, or the migration step that must come first. */
async function openIfCurrent(location: Location, options: OpenOptions): Promise<Database | string[]> {
  const known = await migrationNames(location.provider, options.root);
  const database = await Database.connect(location, options.purpose, options.logger);
  // A locked file is worth waiting for. A server that is absent at start-up is reported at once.
  const access = <T>(work: (connection: Connection) => Promise<T>) =>
    location.provider === 'sqlite' ? database.patiently(work) : database.once(work);
  let isHandedOver = false;
  try {
    const { version, nextStep } = await access((connection) => readSchemaState(connection, location, known));
    if (!nextStep) {
      await access((connection) => connection.configure());
      isHandedOver = true;
      return database;
    }
    if (options.refuseToMigrate) throw new StartupError(options.refuseToMigrate);
    if (location.provider === 'sqlite' && version > 0 && nextStep[0] === 'deploy') {
      const copy = `${location.path}.schema-${version}.bak`;
      const { copySqlite } = await import('./sqlite.js');
      await access((connection) => copySqlite(connection, copy));
      options.logger.info({ copy }, 'Copied the database before migrating it');
    }
    return nextStep;
  } finally {
    // Prisma needs a SQLite file to itself while it migrates.
    if (!isHandedOver) await database.close();
  }
}
