import { z } from 'zod';
import { StartupError } from '../startup-error.js';
import type { Location, Provider } from './location.js';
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

const WRONG_LOGIN = 'refused the user name or password in DATABASE_URL';
const MISSING = 'does not exist, so create it or correct DATABASE_URL';
const FULL = 'has no connection to spare, so raise its limit or stop another client';
const HAS_NO_TLS = /does not support SSL/;
const NEEDS_TLS = /pg_hba.*(no encryption|SSL off)|SSL required|connection is insecure/;

/** Tried first: PgBouncer gives every refusal one code, and Postgres gives one to several. */
const START_UP_WORDS: [RegExp, string][] = [
  [HAS_NO_TLS, 'does not offer TLS, so turn it on there or take sslmode out of DATABASE_URL'],
  [
    NEEDS_TLS,
    'refuses unencrypted connections from this user and address, so set sslmode=require in DATABASE_URL or change its pg_hba.conf',
  ],
  [
    /pg_hba/,
    'refuses this user from this address, so allow them in its pg_hba.conf or list of trusted addresses',
  ],
  [
    /client certificate|certificate authentication|certificate required/,
    'wants a client certificate that it trusts, so check sslcert and sslkey in DATABASE_URL',
  ],
  [/password must be a/, 'wants a password, and DATABASE_URL has none'],
  [/authentication failed|no such user/, WRONG_LOGIN],
  [/no such database/, 'is not in the list of its PgBouncer, so add it there or correct DATABASE_URL'],
  [/database ".*" does not exist/, MISSING],
  [/no more connections allowed/, FULL],
  [
    /statement pooling/,
    'is behind a PgBouncer in statement mode, so set pool_mode to transaction or session',
  ],
  [
    /unsupported startup parameter/,
    'is behind a PgBouncer that refuses an option in DATABASE_URL, so take it out',
  ],
];

const START_UP_CODES: [RegExp, string][] = [
  [/^28/, WRONG_LOGIN],
  [/^3D000$/, MISSING],
  [/^42501$/, 'does not let this user work with its tables'],
  [/^53300$/, FULL],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'has a host name that cannot be found, so check DATABASE_URL'],
  [
    /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY)|^CERT_SIGNATURE/,
    "has a certificate from an authority that is not trusted, so name the provider's CA file with sslrootcert in DATABASE_URL",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    'has a certificate for another host name, so use that name or sslmode=verify-ca in DATABASE_URL',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/,
    "has a certificate that is out of date, so renew it or check this host's clock",
  ],
  [
    /^(TlsConnectionError$|ERR_O?SSL_)/,
    'could not be reached over TLS, so check the ssl options in DATABASE_URL',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'is locked by another program'],
  [
    /^(SQLITE_(CANTOPEN|READONLY|IOERR).*|EACCES|EROFS|ENOTDIR|EEXIST|ENOENT)$/,
    'is not a file that this user can write',
  ],
];

/** What can go wrong with the storage itself, and no retry mends. */
const FAULTS = {
  damaged: {
    codes: /^(SQLITE_(NOTADB|CORRUPT)|XX00[12]$)/,
    words: (provider: Provider) =>
      provider === 'sqlite'
        ? 'is damaged or is not a SQLite file, so stop the bot and run "tomekeeper restore" with your newest backup and --replace, which sets this file aside'
        : 'is damaged, so restore your newest backup into an empty one',
  },
  full: {
    codes: /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|53100)$/,
    words: () => 'is on a full disk, so free some room there',
  },
};
export type Fault = keyof typeof FAULTS;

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

/** Whether a write broke a unique constraint that has this column. */
export const isUniqueViolation = (error: unknown, column: string): boolean =>
  /^(SQLITE_CONSTRAINT_UNIQUE|23505)$/.test(errorCode.safeParse(error).data ?? '') &&
  String(error).includes(column);

const causeOf = (error: unknown): unknown => (error instanceof StoreUnavailable ? error.cause : error);

export function faultOf(error: unknown): Fault | undefined {
  const code = errorCode.safeParse(causeOf(error)).data ?? '';
  return (Object.keys(FAULTS) as Fault[]).find((fault) => FAULTS[fault].codes.test(code));
}

export const faultError = (fault: Fault, { name, provider }: Location, cause?: unknown): StartupError =>
  new StartupError(`The database at ${name} ${FAULTS[fault].words(provider)}.`, { cause });

/** A StoreUnavailable if the database is at fault. Anything else is a bug, and stays as it is. */
export function asStoreError(error: unknown, mayHaveCommitted = false): unknown {
  return isOutage(error) ? new StoreUnavailable(mayHaveCommitted, { cause: error }) : error;
}

/** The server wants TLS and the connection had none, or the other way round. */
export function isWrongTransport(error: unknown): boolean {
  return HAS_NO_TLS.test(String(error)) || NEEDS_TLS.test(String(error));
}

/** Uses none of the driver's own words, which could quote the URL. */
export function asStartupError(
  error: unknown,
  location: Location,
  otherwise = 'cannot be used',
): StartupError {
  if (error instanceof StartupError) return error;
  const cause = causeOf(error);
  const fault = faultOf(cause);
  if (fault) return faultError(fault, location, cause);
  const code = errorCode.safeParse(cause).data ?? '';
  const problem =
    START_UP_WORDS.find(([pattern]) => pattern.test(String(cause)))?.[1] ??
    START_UP_CODES.find(([pattern]) => pattern.test(code))?.[1] ??
    (isOutage(cause)
      ? 'cannot be reached, so check that it is running and that DATABASE_URL is right'
      : `${otherwise}, and LOG_LEVEL=debug shows why`);
  return new StartupError(`The database at ${location.name} ${problem}.`, { cause });
}

/** For work on a backup: blames the database if it is at fault, and only otherwise the file. */
export function asFileOrDatabaseError(error: unknown, location: Location, otherwise: string): StartupError {
  if (error instanceof StartupError || faultOf(error) || asStoreError(error) instanceof StoreUnavailable)
    return asStartupError(error, location);
  return new StartupError(`${otherwise}, and LOG_LEVEL=debug shows why.`, { cause: error });
}
