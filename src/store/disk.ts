import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

/** With less free than this, one import or a checkpoint of the log can fail, so the disk counts as full. */
export const SPARE_BYTES = 32 * 1024 * 1024;

/** On the disk that holds a path, or will. */
export async function freeBytes(path: string): Promise<number> {
  if (!existsSync(path) && dirname(path) !== path) return freeBytes(dirname(path));
  const { bavail, bsize } = await statfs(path);
  return bavail * bsize;
}
