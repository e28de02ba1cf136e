// A backup is gzipped JSON lines: a header, every server, record and ledger entry, and a closing count.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline as pipe } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { StartupError } from '../startup-error.js';

const FORMAT = 'tomekeeper-backup';
const VERSION = 1;

const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const guild = z.object({ id: z.string(), revision: z.int32(), removedAt: z.number().nullable() });
const record = z.object({
  guildId: z.string(),
  kind: z.string(),
  id: z.string(),
  stamp: z.int32(),
  dueAt: z.number().nullable(),
  data: z.string(),
});
const entry = z.object({
  guildId: z.string(),
  seq: z.int32(),
  cause: z.string(),
  group: z.int32(),
  userId: z.string().nullable(),
  channelId: z.string(),
  at: z.number(),
  mentions: z.string(),
  undone: z.boolean(),
  body: z.string(),
});
const line = z.discriminatedUnion('table', [
  z.object({ table: z.literal('Guild'), row: guild }),
  z.object({ table: z.literal('Record'), row: record }),
  z.object({ table: z.literal('Entry'), row: entry }),
  z.object({ table: z.null(), rowCount: z.int() }),
]);

export type BackupRow = Exclude<z.infer<typeof line>, { table: null }>;
export type Table = BackupRow['table'];

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeBackupFile(file: string, pages: AsyncIterable<BackupRow[]>): Promise<void> {
  async function* text() {
    const asLine = (value: object) => `${JSON.stringify(value)}\n`;
    yield asLine({ format: FORMAT, version: VERSION, createdAt: new Date() });
    let rowCount = 0;
    for await (const page of pages) {
      rowCount += page.length;
      yield page.map(asLine).join('');
    }
    yield asLine({ table: null, rowCount });
  }
  const partial = `${file}.${randomUUID()}.partial`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await pipeline(text, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The format version, or nothing if the file is not a backup. */
export async function backupVersion(file: string): Promise<number | undefined> {
  try {
    for await (const value of jsonLines(file)) return header.parse(value).version;
  } catch {
    // Unreadable, not gzip, not JSON or not our header: the answer is the same.
  }
  return undefined;
}

/** @throws StartupError unless this version can restore the file, as far as its header tells. */
export async function checkBackupHeader(file: string): Promise<void> {
  const version = await backupVersion(file);
  if (version === undefined) throw new StartupError(`${file} is not a readable Tomekeeper backup.`);
  if (version > VERSION) {
    throw new StartupError(`${file} was made by a newer version of Tomekeeper, so upgrade to restore it.`);
  }
}

/** @throws StartupError, possibly after the last row, if the file is not whole. */
export async function* readBackupRows(file: string): AsyncGenerator<BackupRow> {
  const damaged = `${file} is cut short or damaged, so nothing was restored.`;
  let seen = 0;
  let promised: number | undefined;
  let isHeader = true;
  try {
    for await (const value of jsonLines(file)) {
      if (isHeader) {
        isHeader = false;
        continue;
      }
      const parsed = line.parse(value);
      if (parsed.table === null) {
        promised = parsed.rowCount;
      } else {
        seen++;
        yield parsed;
      }
    }
  } catch (cause) {
    throw new StartupError(damaged, { cause });
  }
  if (seen !== promised) throw new StartupError(damaged);
}

async function* jsonLines(file: string): AsyncGenerator {
  // The pipeline passes any failure to its last stream, where readline picks it up.
  const input = pipe(createReadStream(file), createGunzip(), () => undefined);
  const lines = createInterface({ input });
  try {
    for await (const text of lines) yield JSON.parse(text);
  } finally {
    lines.close();
    input.destroy();
  }
}
