import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from '../../rules/limits.js';
import { findHeader, readGrid } from './grid.js';
import { tooLargeUnpacked, UnreadableFile } from './packing.js';
import { filledCount, MOST_LINES, tooManyLines, tooWide, type Sheet, type SheetReading } from './sheet.js';

const MOST_SHEETS = 50;
const ALIKE = 'alike';
/** The address of a cell that is not empty. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;
const ROW_NUMBER = /<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)/g;
/** Formatting alone can reach a spreadsheet's last row. */
const LAST_ROW = 2 ** 20;

/** A few bytes can unpack to gigabytes, or name a cell so far out that the grid up to it fills the memory. */
function requireModest(bytes: Uint8Array): void {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if ((size += originalSize) > LIMITS.unpackedBytes) throw tooLargeUnpacked();
      return name.endsWith('.xml');
    },
  });
  for (const part of Object.values(parts)) {
    const xml = strFromU8(part);
    for (const [, row] of xml.matchAll(ROW_NUMBER)) if (Number(row) > LAST_ROW) throw tooManyLines();
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
      if (Number(row) > MOST_LINES) throw tooManyLines();
      if (letters.length > 2) throw tooWide(`Row ${Number(row)}`);
    }
  }
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell).replace(/\r\n?/g, '\n') : '';
}

async function openWorkbook(bytes: Uint8Array): Promise<{ name: string; records: string[][] }[]> {
  try {
    requireModest(bytes);
    const sheets = await readXlsxFile(bytes);
    return sheets.map(({ sheet, data }) => ({
      name: sheet.slice(0, 40),
      records: data.map((row) => row.map(cellText)),
    }));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      'That workbook cannot be opened. Save it again as .xlsx without a password, or as “CSV UTF-8”.',
    );
  }
}

/** Reads the sheet that names the most columns, with any others that have the same header. */
export async function readWorkbook(bytes: Uint8Array, reading: SheetReading): Promise<Sheet> {
  const sheets = (await openWorkbook(bytes))
    .filter(({ records }) => records.some(filledCount))
    .map((sheet) => {
      const header = findHeader(sheet.records, reading.countKnown);
      const headings = header && sheet.records[header.index]?.join('\n').trimEnd();
      return { ...sheet, known: header?.known ?? 0, headings };
    });
  if (sheets.length > MOST_SHEETS)
    throw new UnreadableFile(`A workbook can have at most ${MOST_SHEETS} sheets.`);
  const [best] = sheets.toSorted((a, b) => b.known - a.known);
  if (!best || sheets.length === 1) return readGrid(best?.records ?? [], reading);

  const alike = best.headings ? sheets.filter(({ headings }) => headings === best.headings) : [best];
  const value = reading.choices.sheet ?? (alike.length > 1 ? ALIKE : String(sheets.indexOf(best)));
  const chosen = value === ALIKE ? alike : [sheets[Number(value)] ?? best];
  for (const { name } of sheets.filter((sheet) => !chosen.includes(sheet))) {
    reading.remarks.add('changed', 'Other sheets are not read', name);
  }
  const grids = chosen.map(({ name, records }) => readGrid(records, reading, { sheetName: name }));
  const options = [
    ...(alike.length > 1 ? [{ value: ALIKE, label: `All ${alike.length} with the same headings` }] : []),
    ...sheets.map(({ name }, index) => ({ value: String(index), label: name })),
  ];
  return {
    headings: grids[0]?.headings,
    rows: grids.flatMap(({ rows }) => rows),
    settings: [{ key: 'sheet', label: 'Sheet', value, options }, ...(grids[0]?.settings ?? [])],
  };
}
