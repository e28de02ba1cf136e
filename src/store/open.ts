import type { Logger } from 'pino';
import type { Connection, Purpose } from './connection.js';
import { Database } from './database.js';
import { asStartupError } from './failures.js';
import { locate, type Location } from './location.js';
import { readMigrations } from './migrations.js';
import { PrismaStore } from './prisma-store.js';
import { readSchemaState } from './schema-state.js';
import { refuseEmptiedFile } from './soundness.js';
import type { Store } from './store.js';
import { holdsOlderData, upgradeData } from './upgrade-data.js';

/**
 * Connects to the database, creating and migrating it if need be.
 * @throws StartupError
 */
export async function openStore(
  databaseUrl: string,
  logger: Logger,
  beforeUpgrade?: OpenOptions['beforeUpgrade'],
): Promise<Store> {
  const location = locate(databaseUrl);
  refuseEmptiedFile(location);
  return new PrismaStore(await openDatabase(location, { purpose: 'play', logger, beforeUpgrade }), logger);
}

interface OpenOptions {
  purpose: Purpose;
  logger: Logger;
  /** Awaited before the schema or the data of an older version is changed. */
  beforeUpgrade?: () => Promise<void>;
  /** The folder that holds prisma/. */
  root?: string;
}

/** @throws StartupError */
export async function openDatabase(location: Location, options: OpenOptions): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await Database.connect(location, options.purpose, options.logger);
    await prepare(database, location, options);
    return database;
  } catch (error) {
    options.logger.debug({ err: error }, 'Could not open the database');
    await database?.close();
    throw asStartupError(error, location);
  }
}

async function prepare(database: Database, location: Location, options: OpenOptions): Promise<void> {
  const { logger, beforeUpgrade, root } = options;
  const migrations = await readMigrations(location.provider, root);
  // A locked file is worth waiting for. A server that is absent at start-up is reported at once.
  const access = <T>(work: (connection: Connection) => Promise<T>) =>
    location.provider === 'sqlite' ? database.patiently(work) : database.once(work);
  const readState = () => access((connection) => readSchemaState(connection, location, migrations));

  await database.requireTransactions();
  const { isCurrent, version } = await readState();
  const isBehind = isCurrent ? await access(({ client }) => holdsOlderData(client)) : version > 0;
  if (isBehind) await beforeUpgrade?.();
  if (!isCurrent) {
    logger.info(
      { database: location.name },
      version ? 'Migrating the database' : 'Setting up a new database',
    );
    try {
      await database.connection.migrate(migrations);
    } catch (error) {
      logger.debug({ err: error }, 'The migration failed');
      throw asStartupError(error, location, 'could not be migrated');
    }
    // A newer version may have got there first.
    await readState();
  }
  await access((connection) => connection.configure());
  await upgradeData(database, location, logger);
}
