import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartupError } from '../startup-error.js';

/** Where a database is. `name` is for messages, and holds no password. */
export type Location =
  | { provider: 'sqlite'; url: string; name: string; path: string }
  | { provider: 'postgresql'; url: string; name: string };

export type Provider = Location['provider'];

export function locate(databaseUrl: string): Location {
  if (/^file:./.test(databaseUrl)) {
    const withoutOptions = databaseUrl.replace(/\?.*/, '');
    const path = withoutOptions.startsWith('file:///')
      ? fileURLToPath(withoutOptions)
      : resolve(withoutOptions.slice('file:'.length));
    return { provider: 'sqlite', url: `file:${path}`, name: path, path };
  }
  if (/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(databaseUrl)) {
    const { host, pathname } = new URL(databaseUrl);
    return { provider: 'postgresql', url: databaseUrl, name: host + pathname };
  }
  throw new StartupError(
    'DATABASE_URL must be file:path or postgresql://user:password@host/database, with any punctuation in the password percent-encoded.',
  );
}
