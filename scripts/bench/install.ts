import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../src/store/migrations.js';
import type { Row } from './report.js';

const MOST_MEGABYTES = 200;
/** What a compiler leaves behind where SQLite has no prebuilt binary. */
const LEFTOVERS = ['build/Release/obj*', 'build/Release/*.a'];

interface Lockfile {
  packages: Record<string, { dev?: true; devOptional?: true }>;
}

/** The disk space of the packages that come with Tomekeeper's own. */
export async function measureInstall(): Promise<Row[]> {
  const { packages } = JSON.parse(
    await readFile(join(PACKAGE_ROOT, 'package-lock.json'), 'utf8'),
  ) as Lockfile;
  const folders = Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path]) => join(PACKAGE_ROOT, path))
    // Those for other platforms are not installed.
    .filter((folder) => existsSync(folder));
  const { stdout } = await promisify(execFile)('du', [
    '-skc',
    ...LEFTOVERS.map((path) => `--exclude=${path}`),
    ...folders,
  ]);
  const kilobytes = parseInt(stdout.trim().split('\n').at(-1) ?? '');
  return [
    {
      measure: 'Production dependencies',
      unit: 'MB',
      value: kilobytes / 1024,
      against: 'limit',
      reference: MOST_MEGABYTES,
      atMost: 1,
    },
  ];
}
