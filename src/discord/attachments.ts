import type { Attachment } from 'discord.js';
import { LIMITS } from '../rules/limits.js';
import { Refusal } from '../rules/refusal.js';

const DOWNLOAD_MS = 20_000;
const MEGABYTE = 1024 * 1024;

/** Checks the size that Discord reports before fetching anything. */
export async function download(
  { size, url }: Attachment,
  command: `/${string}`,
  limit: number = LIMITS.uploadBytes,
): Promise<Uint8Array> {
  if (size > limit) {
    throw new Refusal(
      `That file is ${(Math.ceil((size / MEGABYTE) * 10) / 10).toFixed(1)} MB, and the limit is ${limit / MEGABYTE} MB.`,
      command,
    );
  }
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new Refusal('Discord did not hand over that file. Attach it again.', command);
  return new Uint8Array(bytes);
}
