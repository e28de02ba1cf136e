// The backups that the bot makes by itself. It deletes no other file in their folder.
import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import type { Location } from './location.js';

export const DAY_MS = 86_400_000;
/** However old they are, so that one bad day after a long break cannot leave a single backup. */
const ALWAYS_KEPT = 2;

export interface BackupPolicy {
  folder: string;
  days: number;
  /** Of all of them together. */
  mostBytes: number;
}

export interface KeptBackup {
  file: string;
  madeAt: number;
  bytes: number;
}

/** Several databases may share a folder. */
const prefixOf = ({ name }: Location): string =>
  `auto-${basename(name, extname(name)).replace(/[^\w-]/g, '_')}.`;

export const timeForFileName = (): string => new Date().toISOString().replace(/:|\.\d+/g, '');

export const newBackupFile = (location: Location, folder: string): string =>
  join(folder, `${prefixOf(location)}${timeForFileName()}.jsonl.gz`);

/** Newest first. */
async function filesEndingIn(ending: string, location: Location, folder: string): Promise<KeptBackup[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names
    .filter((name) => name.startsWith(prefixOf(location)) && name.endsWith(ending))
    .map(async (name) => {
      const file = join(folder, name);
      const { mtimeMs, size } = await stat(file);
      return { file, madeAt: mtimeMs, bytes: size };
    });
  return (await Promise.all(files)).sort((a, b) => b.madeAt - a.madeAt);
}

/** Newest first. A file gets such a name only once it has been read back. */
export const listBackups = (location: Location, folder: string): Promise<KeptBackup[]> =>
  filesEndingIn('.jsonl.gz', location, folder);

/** Deletes the old ones. `made` is the good backup that takes their place. */
export async function pruneBackups(location: Location, policy: BackupPolicy, made: string): Promise<void> {
  const all = await listBackups(location, policy.folder);
  const older = all.filter(({ file }) => file !== made);
  let total = (await stat(made)).size;
  for (const [index, { file, madeAt, bytes }] of older.entries()) {
    total += bytes;
    const isOld = index + 1 >= ALWAYS_KEPT && Date.now() - madeAt > policy.days * DAY_MS;
    if (isOld || total > policy.mostBytes) await rm(file, { force: true });
  }
}

/** What a kill left half-written. A file that is being written has changed in the last hour. */
export async function deleteUnfinished(location: Location, folder: string): Promise<void> {
  for (const { file, madeAt } of await filesEndingIn('.partial', location, folder)) {
    if (Date.now() - madeAt > DAY_MS / 24) await rm(file, { force: true });
  }
}
