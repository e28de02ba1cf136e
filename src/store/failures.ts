import { z } from 'zod';
import { StartupError } from '../startup-error.js';
import type { Location } from './location.js';
import { StoreUnavailable } from './store.js';

/** SQLite's codes, then Postgres's SQLSTATEs, then Prisma's, then the operating system's. */
const OUTAGE_CODES = [
  /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|PROTOCOL)/,
  /^(08...|25006|25P03|40001|40P01|53...|55P03|57...|58...)$/,
  /^(P1001|P1002|P1008|P1017|P2024|P2028|DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/,
  /^E(CONN[A-Z]+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NETDOWN|AI_AGAIN|NOTFOUND)$/,
];
/** pg gives these failures no code. */
const LOST_CONNECTION = /Connection terminated|is not queryable|timeout exceeded when trying to connect/;

const START_UP_CAUSES: [RegExp, string][] = [
  [/^28/, 'refused the user name or password in DATABASE_URL'],
  [/^3D000$/, 'does not exist, so create it or correct DATABASE_URL'],
  [/^42501$/, 'does not let this user work with its tables'],
  [/^TlsConnectionError$/, 'could not be reached over TLS, so check sslmode in DATABASE_URL'],
  [/^SQLITE_(NOTADB|CORRUPT)/, 'is damaged or is not a SQLite file'],
  [/^SQLITE_(BUSY|LOCKED)/, 'is locked by another program'],
  [/^(SQLITE_FULL|ENOSPC)$/, 'is on a full disk'],
  [
    /^(SQLITE_(CANTOPEN|READONLY|IOERR).*|EACCES|EROFS|ENOTDIR|EEXIST|ENOENT)$/,
    'is not a file that this user can write',
  ],
];

const driverError = z.object({ cause: z.object({ kind: z.string(), originalCode: z.string().optional() }) });

/** The most specific code that an error carries, however Prisma wrapped it. */
const errorCode = z.union([
  z
    .union([
      z
        .object({ meta: z.object({ driverAdapterError: driverError }) })
        .transform(({ meta }) => meta.driverAdapterError),
      driverError,
    ])
    .transform(({ cause }) => cause.originalCode ?? cause.kind),
  z.object({ code: z.string() }).transform(({ code }) => code),
]);

function isOutage(error: unknown): boolean {
  const code = errorCode.safeParse(error).data;
  if (code === undefined) return error instanceof Error && LOST_CONNECTION.test(error.message);
  return OUTAGE_CODES.some((pattern) => pattern.test(code));
}

/** A StoreUnavailable if the database is at fault. Anything else is a bug, and stays as it is. */
export function asStoreError(error: unknown, mayHaveCommitted = false): unknown {
  return isOutage(error) ? new StoreUnavailable(mayHaveCommitted, { cause: error }) : error;
}

/** Uses none of the driver's own words, which could quote the URL. */
export function asStartupError(error: unknown, location: Location): StartupError {
  if (error instanceof StartupError) return error;
  const cause = error instanceof StoreUnavailable ? error.cause : error;
  const code = errorCode.safeParse(cause).data ?? '';
  const problem =
    START_UP_CAUSES.find(([pattern]) => pattern.test(code))?.[1] ??
    (isOutage(cause)
      ? 'cannot be reached, so check that it is running and that DATABASE_URL is right'
      : 'cannot be used, and LOG_LEVEL=debug shows why');
  return new StartupError(`The database at ${location.name} ${problem}.`, { cause });
}
