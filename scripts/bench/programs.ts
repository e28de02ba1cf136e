import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../../src/store/migrations.js';

/** Node's arguments for the built executable, as a host runs it. */
export const TOMEKEEPER = [join(PACKAGE_ROOT, 'dist/src/cli/index.js'), 'serve'];

/**
 * Compiles the baseline, since a TypeScript loader would count towards its memory. Returns Node's arguments.
 * @param outdir Within the package, whose imports it shares.
 */
export async function buildBaseline(outdir: string): Promise<string[]> {
  await build({
    entryPoints: [join(PACKAGE_ROOT, 'scripts/bench/baseline.ts')],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Otherwise it would load both databases' clients, where Tomekeeper loads one.
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return [join(outdir, 'baseline.mjs')];
}
