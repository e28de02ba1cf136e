import { stringify } from 'csv-stringify/sync';
import { LIMITS } from '../../rules/limits.js';
import { guardCell, unguardCell } from './cell-guard.js';
import { COLUMNS, type Cells, type Column } from './columns.js';
import {
  findHeader,
  HEADER_SEARCH_ROWS,
  MAX_FILLED_CELLS,
  MAX_ROWS,
  parseRecords,
  tidyCsv,
} from './csv-records.js';
import { lineAbout, readHeadings, refusedTable, tooManySpells, type Row, type Table } from './table.js';
import { quoted } from './words.js';

/** Without the byte-order mark, Excel misreads ∞ and accented letters. */
export const writeCsv = (rows: readonly Cells[]): string =>
  stringify([[...COLUMNS], ...rows.map((cells) => COLUMNS.map((column) => guardCell(cells[column])))], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\n]/,
  });

interface Header {
  headings: string[];
  columns: (Column | undefined)[];
  delimiter: string;
}

const BROKEN_QUOTE =
  'a quotation mark is not closed or has text after it, so the rest of the file could not be read';
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum):?$/i;
const CODE_FENCE = /^```\w*$/;

const rowPlace = (index: number): string => `Row ${index + 1}`;
const filledCount = (record: readonly string[]): number => record.filter((cell) => cell !== '').length;

const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** An empty row, the fence around a table copied from a chat, or the header again where two lists were joined. */
function isPadding(record: readonly string[], { headings }: Header): boolean {
  const filled = filledCount(record);
  if (filled > 1) return record.every((cell, index) => cell === (headings[index] ?? ''));
  return filled === 0 || CODE_FENCE.test(record.join(''));
}

function readRow(place: string, record: readonly string[], { headings, columns }: Header): Row {
  const row: Row = { place, cells: {}, problems: [] };
  for (const [index, cell] of record.entries()) {
    const column = columns[index];
    if (column) {
      row.cells[column] = unguardCell(cell);
    } else if (cell !== '' && !headings[index]) {
      const message = `${quoted(cell)} has no heading above it; add one, or put quotation marks around a cell that was split`;
      row.problems.push(lineAbout(place, columnLetters(index), message));
    }
  }
  if (TOTAL.test(row.cells.name ?? '') && !row.cells.school) {
    row.problems.push(
      lineAbout(
        place,
        'name',
        'this looks like a row of totals; remove it, or give it a school if it is a spell',
      ),
    );
  }
  return row;
}

/** Rows that make a valid spell but may not have been meant as that spell. */
function doubtsAbout({ place, cells }: Row, { headings, delimiter }: Header): string[] {
  const { name = '', description = '' } = cells;
  const width = filledCount(headings);
  const doubts: string[] = [];
  if (width > 1 && filledCount(Object.values(cells)) === 1) {
    doubts.push(
      lineAbout(
        place,
        'name',
        `${quoted(name)} stands alone in its row and was read as a spell, though it may be a heading or a remark`,
      ),
    );
  }
  const laterLines = description.split('\n').slice(1);
  if (laterLines.some((line) => line.split(delimiter).length >= width - 1 && line.includes(delimiter))) {
    doubts.push(
      lineAbout(
        place,
        'description',
        'it seems to hold further rows; look for a quotation mark that is not closed',
      ),
    );
  }
  return doubts;
}

function whyNoHeader(text: string): string {
  const { records, brokenCell } = parseRecords(text, ',', HEADER_SEARCH_ROWS);
  if (brokenCell !== undefined)
    return lineAbout(rowPlace(records.length), columnLetters(brokenCell), BROKEN_QUOTE);
  return `None of the first ${HEADER_SEARCH_ROWS} rows is a header. Put one above the spells, such as “name, mp, school”, and save as “CSV UTF-8”.`;
}

export function readCsv(fileText: string): Table {
  const text = tidyCsv(fileText);
  const found = findHeader(text);
  if (!found) return refusedTable(whyNoHeader(text));
  const { records, brokenCell } = parseRecords(text, found.delimiter, MAX_ROWS + 1);
  const tooWide = records.findIndex((record) => filledCount(record) > MAX_FILLED_CELLS);
  if (tooWide >= 0)
    return refusedTable(`${rowPlace(tooWide)} has more than ${MAX_FILLED_CELLS} filled cells.`);
  const headings = records[found.index] ?? [];
  const { columns, problems } = readHeadings(rowPlace(found.index), headings);
  if (!columns.includes('name')) {
    const missing = lineAbout(rowPlace(found.index), 'name', 'the header needs this column');
    return { rows: [], problems: [...problems, missing], notes: [] };
  }

  const header = { headings, columns, delimiter: found.delimiter };
  const filled = [...records.entries()].filter(([, record]) => !isPadding(record, header));
  const body = filled.filter(([index]) => index > found.index);
  if (body.length > LIMITS.homebrewSpells) return tooManySpells();
  if (records.length > MAX_ROWS)
    return refusedTable(`A file can have at most ${MAX_ROWS} rows, counting empty ones.`);

  const rows = body.map(([index, record]) => readRow(rowPlace(index), record, header));
  if (brokenCell !== undefined) {
    problems.push(
      lineAbout(rowPlace(records.length), columns[brokenCell] ?? columnLetters(brokenCell), BROKEN_QUOTE),
    );
  }
  const skipped = filled
    .filter(([index, record]) => index < found.index && filledCount(record) > 1)
    .map(([index]) => `${rowPlace(index)} is above the header, so it was not read.`);
  return { rows, problems, notes: [...skipped, ...rows.flatMap((row) => doubtsAbout(row, header))] };
}
