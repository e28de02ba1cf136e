import { StartupError } from '../startup-error.js';
import type { Connection, TransactionClient } from './connection.js';
import type { Location } from './location.js';
import type { Migration } from './migrations.js';

export interface SchemaState {
  /** How many migrations have been committed. */
  version: number;
  /** Every migration has been committed and recorded. */
  isCurrent: boolean;
  mayCreateTables: boolean;
}

/**
 * Compares the database with the migrations that this version has, and changes nothing.
 * @throws StartupError if the database is a newer version's or another program's.
 */
export async function readSchemaState(
  { client, describeSchema }: { client: TransactionClient } & Pick<Connection, 'describeSchema'>,
  location: Location,
  migrations: Migration[],
): Promise<SchemaState> {
  const known = migrations.map(({ name }) => name);
  const [schema] =
    await client.$queryRaw<Record<'version' | 'tracked' | 'tables' | 'mayCreate', unknown>[]>(describeSchema);
  const history = Number(schema?.tracked)
    ? await client.$queryRaw<{ name: string; finishedAt: unknown }[]>`
        SELECT migration_name AS "name", finished_at AS "finishedAt"
        FROM _prisma_migrations WHERE rolled_back_at IS NULL`
    : [];
  const finished = history.filter((row) => row.finishedAt !== null).map((row) => row.name);
  const version = Math.max(Number(schema?.version), finished.length);

  const isEmpty = version === 0 && history.length === 0 && Number(schema?.tables) === 0;
  const isOurs = history.some((row) => known.includes(row.name));
  if (!isEmpty && !isOurs) {
    throw new StartupError(
      `The database at ${location.name} holds another program's tables, so point DATABASE_URL at an empty one.`,
    );
  }
  if (version > known.length || finished.some((name) => !known.includes(name))) {
    throw new StartupError(
      `The database at ${location.name} was made by a newer version of Tomekeeper, so upgrade or restore an older backup.`,
    );
  }

  return {
    version,
    isCurrent: known.every((name) => finished.includes(name)),
    mayCreateTables: Number(schema?.mayCreate) === 1,
  };
}
