// libpq's `sslmode`. pg reads the same words in its own way, and never tries a second kind of connection.
import { readFile } from 'node:fs/promises';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { StartupError } from '../startup-error.js';
import { isWrongTransport } from './failures.js';

const FILES = { ca: 'sslrootcert', cert: 'sslcert', key: 'sslkey' } as const;

/** Logs in once, and returns the settings that worked. */
export async function settleTls(databaseUrl: string, settings: pg.ClientConfig): Promise<pg.ClientConfig> {
  const url = new URL(databaseUrl);
  const transports = await transportsFor(url);
  // pg would let these override the choice made here.
  for (const name of ['ssl', 'sslmode', ...Object.values(FILES)]) url.searchParams.delete(name);

  const failures: unknown[] = [];
  for (const ssl of transports) {
    const config = { ...settings, connectionString: url.href, ssl };
    const client = new pg.Client(config).on('error', () => undefined);
    try {
      await client.connect();
      return config;
    } catch (error) {
      failures.push(error);
      if (!isWrongTransport(error) && !mayDependOnTls(error)) break;
    } finally {
      await client.end();
    }
  }
  throw failures.find((error) => !isWrongTransport(error)) ?? failures.at(-1);
}

/** A rule in pg_hba.conf, or a certificate that failed its check. A wrong password is not sent a second time. */
function mayDependOnTls(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^28000$|CERT|SIGNATURE|SSL/.test(String(error.code));
}

/** In the order to try them. False is an unencrypted connection. */
async function transportsFor(url: URL): Promise<(ConnectionOptions | false)[]> {
  const setting = (name: string) => url.searchParams.get(name) ?? process.env[`PG${name.toUpperCase()}`];
  const host = url.searchParams.get('host') ?? decodeURIComponent(url.hostname).replace(/^\[|\]$/g, '');
  const asksForChecks =
    setting('sslrootcert') === 'system' || ['true', '1'].includes(url.searchParams.get('ssl') ?? '');
  const mode = setting('sslmode') ?? (asksForChecks ? 'verify-full' : 'prefer');
  if (mode === 'disable' || host.startsWith('/')) return [false];

  // Without the host, Node checks the certificate of an IP address against "localhost".
  const checked: ConnectionOptions = { host };
  for (const option of ['ca', 'cert', 'key'] as const) {
    const path = setting(FILES[option]);
    if (path && path !== 'system') checked[option] = await readNamedFile(FILES[option], path);
  }
  const unchecked = { ...checked, rejectUnauthorized: false };
  const anyName = { ...checked, checkServerIdentity: () => undefined };
  const encrypted = checked.ca ? anyName : unchecked;
  switch (mode) {
    case 'allow':
      return [false, encrypted];
    case 'prefer':
      return [encrypted, false];
    case 'require':
      return [encrypted];
    case 'no-verify':
      return [unchecked];
    case 'verify-ca':
      // A public authority signs for anyone, so there only the name proves anything.
      return [checked.ca ? anyName : checked];
    case 'verify-full':
      return [checked];
    default:
      throw new StartupError(
        'sslmode in DATABASE_URL must be disable, allow, prefer, require, verify-ca or verify-full.',
      );
  }
}

async function readNamedFile(parameter: string, path: string): Promise<string> {
  try {
    return await readFile(path, 'utf8');
  } catch (cause) {
    throw new StartupError(`${parameter} in DATABASE_URL names ${path}, which cannot be read.`, { cause });
  }
}
