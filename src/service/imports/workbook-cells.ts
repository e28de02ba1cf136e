import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { format, getFormatDateInfo, isDateFormat } from 'numfmt';
import { LIMITS } from '../../rules/limits.js';
import { tooLargeUnpacked, UnreadableFile } from './packing.js';
import { MOST_COLUMNS, MOST_LINES, tooManyLines, tooWide } from './sheet.js';
import { NO_STORED_VALUE } from './spoiled-cells.js';
import { LEFT_OUT, tooManyCells, trimWorkbook } from './workbook-parts.js';

// A workbook's sheets as grids of text, each cell as its author sees it.

type Worksheet = Workbook['sheets'][number];
type Cell = Worksheet['cells'][string];

export interface Tab {
  name: string;
  hidden: boolean;
  /** Every row within the limits, empty ones too. */
  records: string[][];
  /** The limit that it passes, which matters only if it is the one to read. */
  excess?: UnreadableFile;
}

/** A format that writes a unit or a percent sign beside the number, as `0 "ft"` does. */
const ADDS_UNIT = /"[^"]*[\p{L}'’][^"]*"|\\[\p{L}'’]|%/u;
/** All that a spreadsheet keeps of a number. Past it, 50 × 1.1 is not 55. */
const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;

function cellText({ v: value, f: formula, s: style = 0 }: Cell, book: Workbook): string {
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n').trim();
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'number') return formula === undefined ? '' : NO_STORED_VALUE;
  const pattern = book.styles?.[style]?.numberFormat ?? 'General';
  if (isDateFormat(pattern) && (getFormatDateInfo(pattern).day || getFormatDateInfo(pattern).year)) {
    const from1904 = book.calculationProperties?.epoch === 1904;
    return format('d mmm yyyy', value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0));
  }
  const number = Number(value.toPrecision(DIGITS));
  const isShown = isDateFormat(pattern) || ADDS_UNIT.test(pattern);
  return isShown ? format(pattern, number, { throws: false }).trim() : String(number);
}

function placeOf(address: string): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

/** A value merged down several rows holds for each. One merged across is a title, and stays in its first cell. */
function fillMerges(rows: (string[] | undefined)[], merges: readonly string[]): void {
  for (const merge of merges) {
    const [first = '', last = ''] = merge.split(':');
    const { row, column } = placeOf(first);
    const text = rows[row]?.[column];
    if (!text) continue;
    for (const below of rows.slice(row + 1, placeOf(last).row + 1)) if (below) below[column] = text;
  }
}

function toTab(sheet: Worksheet, book: Workbook): Tab {
  const name = sheet.name.slice(0, 40);
  const rows: (string[] | undefined)[] = [];
  let excess: UnreadableFile | undefined;
  let length = 0;
  for (const [address, cell] of Object.entries(sheet.cells)) {
    const text = cellText(cell, book);
    if (!text) continue;
    // Any number of cells can share one long text.
    if ((length += text.length) > LIMITS.unpackedBytes) throw tooLargeUnpacked();
    const { row, column } = placeOf(address);
    if (address === LEFT_OUT) excess = tooManyCells(`The sheet “${name}”`);
    else if (row >= MOST_LINES) excess ??= tooManyLines();
    else if (column >= MOST_COLUMNS) excess ??= tooWide(`Row ${row + 1}`);
    else (rows[row] ??= [])[column] = text;
  }
  fillMerges(rows, sheet.merges ?? []);
  const none: string[] = [];
  const records = Array.from(rows, (row) =>
    row ? Array.from<string | undefined>(row).map((text) => text ?? '') : none,
  );
  return { name, hidden: Boolean(sheet.hidden), records, excess };
}

/** Those that hold anything. */
export async function openWorkbook(bytes: Uint8Array): Promise<Tab[]> {
  try {
    const book = await convertBinary(trimWorkbook(bytes), 'list.xlsx', {
      skipMerged: false,
      reportUnsupported: false,
    });
    return book.sheets
      .flatMap((sheet) => toTab(sheet, book))
      .filter(({ records, excess }) => records.length > 0 || excess !== undefined);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      'That workbook cannot be opened. Save it again as .xlsx without a password, or as “CSV UTF-8”.',
    );
  }
}
