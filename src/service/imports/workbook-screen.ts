import { createInflateRaw } from 'node:zlib';
import { LIMITS } from '../../rules/limits.js';
import { pacer } from '../../workers/pacer.js';
import type { UploadedFile } from './format.js';
import { tooLargeUnpacked, UnreadableFile } from './packing.js';

// A first look at a workbook, light enough for the main thread. A small file that would swell is refused here,
// without waiting for the file process or filling it. The reader checks again, so whatever is in doubt passes.

/** Excel's own limit. */
const LONGEST_CELL = 32_767;
/** In bytes from one tag to the next. A character takes at most six, as in `&quot;`. */
export const LONGEST_TEXT = 6 * LONGEST_CELL;
const NOT_CELLS = /(?:^|\/)(?:media|drawings|charts|pivotCache|pivotTables|externalLinks|calcChain)\b/i;

const ZIP = { directoryEnd: 'PK\x05\x06', entry: 0x02014b50, deflated: 8, sizeIsElsewhere: 0xffffffff };

export const isWorkbook = (fileName: string): boolean => /\.xlsx$/i.test(fileName);

export const isWorthReading = (partName: string): boolean =>
  !NOT_CELLS.test(partName) && /\.(?:xml|rels)$/i.test(partName);

export const cellTooLong = (): UnreadableFile =>
  new UnreadableFile(`A cell can hold at most ${LONGEST_CELL} characters.`);

interface Part {
  name: string;
  /** Unpacked, as the archive declares it. */
  size: number;
  deflated: Buffer;
}

/** From the archive's directory. The zip library gives a part only unpacked whole. */
function* deflatedParts(zip: Buffer): Generator<Part> {
  let at = zip.readUInt32LE(zip.lastIndexOf(ZIP.directoryEnd) + 16);
  while (zip.readUInt32LE(at) === ZIP.entry) {
    const [method, size] = [zip.readUInt16LE(at + 10), zip.readUInt32LE(at + 24)];
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    if (method === ZIP.deflated && size !== ZIP.sizeIsElsewhere) {
      const header = zip.readUInt32LE(at + 42);
      const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
      const deflated = zip.subarray(start, start + zip.readUInt32LE(at + 20));
      yield { name: zip.toString('utf8', at + 46, nameEnd), size, deflated };
    }
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
}

/** Unpacks on Node's own threads, keeps nothing, and stops at the declared size. */
async function hasLongText({ size, deflated }: Part): Promise<boolean> {
  let [unpacked, lastTag] = [0, 0];
  const chunks = createInflateRaw({ chunkSize: LONGEST_TEXT }).end(deflated) as AsyncIterable<Buffer>;
  for await (const chunk of chunks) {
    const first = chunk.indexOf('<');
    if (unpacked + (first < 0 ? chunk.length : first) - lastTag > LONGEST_TEXT) return true;
    if (first >= 0) lastTag = unpacked + chunk.lastIndexOf('<');
    if ((unpacked += chunk.length) > size) break;
  }
  return false;
}

async function findExcess(zip: Buffer): Promise<UnreadableFile | undefined> {
  const pause = pacer();
  const large: Part[] = [];
  let size = 0;
  for (const part of deflatedParts(zip)) {
    await pause();
    if (!isWorthReading(part.name)) continue;
    if ((size += part.size) > LIMITS.unpackedBytes) return tooLargeUnpacked();
    if (part.size > LONGEST_TEXT) large.push(part);
  }
  for (const part of large) if (await hasLongText(part)) return cellTooLong();
  return undefined;
}

/** The limit that a workbook plainly passes. Any other file, and a damaged one, is left to its reader. */
export async function screenWorkbook({ name, bytes }: UploadedFile): Promise<UnreadableFile | undefined> {
  if (!isWorkbook(name)) return undefined;
  return findExcess(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(() => undefined);
}
