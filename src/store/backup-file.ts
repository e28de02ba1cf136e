// A backup is gzipped JSON lines: a header, every row of every table, and a closing count.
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
import { rowsOfLine, type BackupRow } from './backup-rows.js';

const FORMAT = 'tomekeeper-backup';
const VERSION = 3;

const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const footer = z.object({ table: z.null(), rowCount: z.int() });

/** The most that a file may take, and the sentence for one that would take more. */
export interface Room {
  bytes: number;
  otherwise: string;
}

/** The file appears only once it has been read back whole, and only its owner can read it. */
export async function writeBackupFile(
  file: string,
  { version, pages }: { version: number; pages: AsyncIterable<BackupRow[]> },
  room?: Room,
): Promise<void> {
  async function* withinRoom(chunks: AsyncIterable<Buffer>) {
    let written = 0;
    for await (const chunk of chunks) {
      written += chunk.length;
      if (room && written > room.bytes) throw new StartupError(room.otherwise);
      yield chunk;
    }
  }
  async function* text() {
    const asLine = (value: object) => `${JSON.stringify(value)}\n`;
    yield asLine({ format: FORMAT, version, createdAt: new Date() });
    let rowCount = 0;
    for await (const page of pages) {
      rowCount += page.length;
      yield page.map(asLine).join('');
    }
    yield asLine({ table: null, rowCount });
  }
  const partial = `${file}.${randomUUID()}.partial`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await pipeline(text, createGzip(), withinRoom, createWriteStream(partial, { mode: 0o600, flush: true }));
    const rows = readBackupRows(partial, `${file} did not read back as it was written, so check its disk.`);
    while (!(await rows.next()).done);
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
  if (version > VERSION) throw newerBackup(file);
}

export const newerBackup = (file: string): StartupError =>
  new StartupError(`${file} was made by a newer version of Tomekeeper, so upgrade to restore it.`);

/** @throws StartupError, possibly after the last row, if the file is not whole. */
export async function* readBackupRows(
  file: string,
  damaged = `${file} is cut short or damaged, so nothing was restored.`,
): AsyncGenerator<BackupRow> {
  let seen = 0;
  let promised: number | undefined;
  let version: number | undefined;
  try {
    for await (const value of jsonLines(file)) {
      if (version === undefined) {
        version = header.parse(value).version;
      } else if ((value as { table: unknown }).table === null) {
        promised = footer.parse(value).rowCount;
      } else {
        seen++;
        yield* rowsOfLine(value, version);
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
