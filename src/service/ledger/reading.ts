// Reads history in pieces that are small in bytes. One entry can be megabytes, as an import is.
import type { CampaignReader, EntryFilter, StoredEntry } from '../../store/store.js';

/** Reading and parsing this much takes a few milliseconds. */
export const BYTES_PER_READ = 500_000;

/** How many of these fit in one read, which is always one at least. */
export function fitting(sizes: readonly { bytes: number }[], room = BYTES_PER_READ): number {
  let total = 0;
  const firstOver = sizes.findIndex(({ bytes }) => (total += bytes) > room);
  return firstOver < 0 ? sizes.length : Math.max(1, firstOver);
}

/** The latest entries, newest first, and the `before` that leads on to the rest, if there may be any. */
export async function latestEntries(
  reader: CampaignReader,
  filter: EntryFilter,
  most: number,
  room = BYTES_PER_READ,
): Promise<{ stored: StoredEntry[]; before: number | undefined }> {
  const sizes = await reader.entrySizes(filter, most);
  const stored = await reader.entries(filter, fitting(sizes, room));
  const isAll = stored.length === sizes.length && sizes.length < most;
  return { stored, before: isAll ? undefined : stored.at(-1)?.seq };
}
