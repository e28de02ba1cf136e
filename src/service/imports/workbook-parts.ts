import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../../rules/limits.js';
import { tooLargeUnpacked, UnreadableFile } from './packing.js';
import { cellTooLong, isWorthReading, LONGEST_TEXT } from './workbook-screen.js';

// A few bytes can unpack to gigabytes, and the reader builds an object for every tag. So a workbook is
// weighed first, and repacked with only what is worth reading.

/** What the file process has the memory for. A filled cell is about four tags. */
const MOST_TAGS = { sheet: 330_000, workbook: 1_000_000 };
const SHEET = /worksheets\/[^/]+\.xml$/i;
/** Formatting alone can fill a sheet to its last row with these. */
const EMPTY_CELL = /<(?:c|row) r="\w+"[^<>]{0,300}\/>/g;
const EMPTY_ROW = /<row r="\d+"[^<>]{0,300}><\/row>/g;

/** The one cell of a sheet that was too large to keep. No spreadsheet can name it. */
export const LEFT_OUT = 'A1048577';
const LEFT_OUT_SHEET = `<worksheet><sheetData><row r="1"><c r="${LEFT_OUT}"><v>1</v></c></row></sheetData></worksheet>`;

export const tooManyCells = (what: string): UnreadableFile =>
  new UnreadableFile(
    `${what} is past the limit for a workbook, about 80,000 filled cells in a sheet and 250,000 in all. Save the list alone as “CSV UTF-8”.`,
  );

function countTags(xml: Buffer): number {
  let tags = 0;
  for (let at = 0; at < xml.length; tags++) {
    const next = xml.indexOf('<', at + 1);
    const end = next < 0 ? xml.length : next;
    if (end - at > LONGEST_TEXT) throw cellTooLong();
    at = end;
  }
  return tags;
}

function weigh(name: string, bytes: Uint8Array): { name: string; xml: Buffer; tags: number } {
  let xml = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let tags = countTags(xml);
  if (SHEET.test(name) && tags > MOST_TAGS.sheet / 100) {
    xml = Buffer.from(xml.toString('latin1').replace(EMPTY_CELL, '').replace(EMPTY_ROW, ''), 'latin1');
    tags = countTags(xml);
  }
  return { name, xml, tags };
}

/** The same workbook, without pictures and charts. Its largest sheets are left out until the rest is within the limit. */
export function trimWorkbook(bytes: Uint8Array): Buffer {
  let size = 0;
  const unpacked = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!isWorthReading(name)) return false;
      if ((size += originalSize) > LIMITS.unpackedBytes) throw tooLargeUnpacked();
      return true;
    },
  });
  const parts = Object.entries(unpacked).map(([name, part]) => weigh(name, part));
  let tags = parts.reduce((sum, part) => sum + part.tags, 0);
  for (const sheet of parts.filter(({ name }) => SHEET.test(name)).sort((a, b) => b.tags - a.tags)) {
    if (tags <= MOST_TAGS.workbook && sheet.tags <= MOST_TAGS.sheet) break;
    sheet.xml = Buffer.from(LEFT_OUT_SHEET);
    tags -= sheet.tags;
  }
  if (tags > MOST_TAGS.workbook) throw tooManyCells('That file');
  const packed = zipSync(Object.fromEntries(parts.map(({ name, xml }) => [name, xml])), { level: 0 });
  return Buffer.from(packed.buffer, packed.byteOffset, packed.length);
}
