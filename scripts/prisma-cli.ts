import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../src/store/migrations.js';

const PRISMA = createRequire(import.meta.url).resolve('prisma/build/index.js');

/** Runs Prisma's command line without its usage reporting, and returns what it printed. */
export async function runPrisma(args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, [PRISMA, ...args], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, ...env, CHECKPOINT_DISABLE: '1' },
  });
  return stdout;
}
