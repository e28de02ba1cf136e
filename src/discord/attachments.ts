import type { Attachment } from 'discord.js';
import { LIMITS } from '../rules/limits.js';
import { Refusal } from '../rules/refusal.js';
import { withRoomFor } from '../workers/upload-room.js';

const DOWNLOAD_MS = 20_000;
const MEGABYTE = 1024 * 1024;

interface Upload {
  guildId: string;
  attachment: Attachment;
  command: `/${string}`;
  limit?: number;
}

function requireWithinLimit({ size }: Attachment, command: `/${string}`, limit: number): void {
  if (size <= limit) return;
  throw new Refusal(
    `That file is ${(Math.ceil((size / MEGABYTE) * 10) / 10).toFixed(1)} MB, and the limit is ${limit / MEGABYTE} MB.`,
    command,
  );
}

/** Checks the size that Discord reports before fetching anything. */
export async function download(
  attachment: Attachment,
  command: `/${string}`,
  limit: number = LIMITS.uploadBytes,
): Promise<Uint8Array> {
  requireWithinLimit(attachment, command, limit);
  const bytes = await fetch(attachment.url, { signal: AbortSignal.timeout(DOWNLOAD_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new Refusal('Discord did not hand over that file. Attach it again.', command);
  return new Uint8Array(bytes);
}

/** Fetches a file only once there is room for it, so that uploads which wait their turn take no memory. */
export function withDownload<T>(
  { guildId, attachment, command, limit = LIMITS.uploadBytes }: Upload,
  use: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  requireWithinLimit(attachment, command, limit);
  return withRoomFor(guildId, attachment.size, async () => use(await download(attachment, command, limit)));
}
