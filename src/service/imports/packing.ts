import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS } from '../../rules/limits.js';
import type { UploadedFile } from './format.js';

/** Why a whole file cannot be read, in full sentences. */
export class UnreadableFile extends Error {}

export const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export const tooLargeUnpacked = (): UnreadableFile =>
  new UnreadableFile(`Unpacked, that file is larger than ${megabytes(LIMITS.unpackedBytes)}.`);

/** A file too large for Discord to carry is compressed, in a way that `unpack` undoes. */
export function pack(name: string, text: string): UploadedFile {
  const bytes = new TextEncoder().encode(text);
  return bytes.length > LIMITS.uploadBytes ? { name: `${name}.gz`, bytes: gzipSync(bytes) } : { name, bytes };
}

export function unpack({ name, bytes }: UploadedFile): UploadedFile {
  if (bytes.length > LIMITS.uploadBytes) {
    throw new UnreadableFile(`That file is larger than ${megabytes(LIMITS.uploadBytes)}.`);
  }
  if (!/\.gz$/i.test(name)) return { name, bytes };
  try {
    return { name: name.slice(0, -3), bytes: gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes }) };
  } catch (error) {
    throw error instanceof RangeError ? tooLargeUnpacked() : new UnreadableFile('That .gz file is damaged.');
  }
}
