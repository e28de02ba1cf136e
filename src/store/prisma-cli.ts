import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Provider } from './location.js';

const require = createRequire(import.meta.url);

/** The folder that holds prisma/ and prisma.config.js. */
export const PACKAGE_ROOT = dirname(require.resolve('#package.json'));

export function migrationsFolder(provider: Provider, root = PACKAGE_ROOT): string {
  return join(root, 'prisma', 'migrations', provider);
}

/** Oldest first. */
export async function migrationNames(provider: Provider, root = PACKAGE_ROOT): Promise<string[]> {
  const children = await readdir(migrationsFolder(provider, root), { withFileTypes: true });
  return children
    .filter((child) => child.isDirectory())
    .map((child) => child.name)
    .sort();
}

/** Runs Prisma's command line without its usage reporting, and returns what it printed. */
export async function runPrisma(
  args: string[],
  env: NodeJS.ProcessEnv,
  root = PACKAGE_ROOT,
): Promise<string> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [require.resolve('prisma/build/index.js'), ...args],
    { cwd: root, env: { ...process.env, ...env, CHECKPOINT_DISABLE: '1' } },
  );
  return stdout;
}
