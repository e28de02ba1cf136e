import { StartupError } from '../startup-error.js';
import type { Connection } from './connection.js';
import type { Location } from './location.js';

export interface SchemaState {
  /** How many migrations have been committed, whether or not Prisma lived to record them. */
  version: number;
  /** The next arguments for `prisma migrate`, or nothing once the schema is up to date. */
  nextStep: string[] | undefined;
}

/**
 * Compares the database with the migrations that this version has, and changes nothing.
 * @throws StartupError if the database is a newer version's or another program's.
 */
export async function readSchemaState(
  { client, describeSchema }: Connection,
  location: Location,
  known: string[],
): Promise<SchemaState> {
  const [schema] = await client.$queryRaw<{ version: unknown; tracked: unknown }[]>(describeSchema);
  const history = Number(schema?.tracked)
    ? await client.$queryRaw<{ name: string; finishedAt: unknown }[]>`
        SELECT migration_name AS "name", finished_at AS "finishedAt"
        FROM _prisma_migrations WHERE rolled_back_at IS NULL`
    : [];
  const finished = history.filter((row) => row.finishedAt !== null).map((row) => row.name);
  const version = Math.max(Number(schema?.version), finished.length);

  const isEmpty = version === 0 && history.length === 0;
  const isOurs = history.some((row) => known.includes(row.name));
  if (!isEmpty && !isOurs) throw foreignDatabase(location);
  if (version > known.length || finished.some((name) => !known.includes(name))) {
    throw new StartupError(
      `The database at ${location.name} was made by a newer version of Tomekeeper, so upgrade or restore an older backup.`,
    );
  }

  // A migration is one transaction, so a kill leaves it wholly applied or not at all. Prisma must be told which.
  const unrecorded = known.slice(0, version).find((name) => !finished.includes(name));
  if (unrecorded) return { version, nextStep: ['resolve', '--applied', unrecorded] };
  // A newer version's failed migration changed nothing, and must not stop a return to this one.
  const interrupted = history.find((row) => row.finishedAt === null && known.includes(row.name));
  if (interrupted) return { version, nextStep: ['resolve', '--rolled-back', interrupted.name] };
  return { version, nextStep: version < known.length ? ['deploy'] : undefined };
}

export function foreignDatabase(location: Location): StartupError {
  return new StartupError(
    `The database at ${location.name} holds another program's tables, so point DATABASE_URL at an empty one.`,
  );
}
