import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../rules/limits.js';
import { COLUMNS } from './columns.js';
import { findWord } from './words.js';

const DELIMITERS = [',', ';', '\t', '|'];
export const HEADER_SEARCH_ROWS = 50;
/** Leaves room for empty rows between spells, and bounds the work that a file of nothing else can cause. */
export const MAX_ROWS = LIMITS.homebrewSpells * 5;

export const MAX_FILLED_CELLS = 100;

export interface Records {
  /** Every row, empty ones included, so that an index gives the spreadsheet's row number. */
  records: string[][];
  /** Where in the next row a misplaced quotation mark stopped the reading. */
  brokenCell?: number;
}

export function parseRecords(text: string, delimiter: string, rowLimit: number): Records {
  const records: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: rowLimit,
      on_record: (record: string[]) => {
        records.push(record.map((cell) => cell.trim()));
        return null;
      },
    });
    return { records };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, brokenCell: Number(error.index) };
  }
}

/** Unifies line ends, and drops Excel's hidden `sep=;` line and the empty rows after the last filled one. */
export function tidyCsv(text: string): string {
  const lines = text
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    .replace(/^sep=.\n/i, '')
    .split('\n');
  return lines.slice(0, lines.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1).join('\n');
}

/** The header is the row that names the most columns, under whichever delimiter gives it the most. */
export function findHeader(text: string): { delimiter: string; index: number } | undefined {
  let header: { delimiter: string; index: number } | undefined;
  let mostColumns = 0;
  for (const delimiter of DELIMITERS) {
    for (const [index, record] of parseRecords(text, delimiter, HEADER_SEARCH_ROWS).records.entries()) {
      const cells = record.filter((cell) => cell !== '').slice(0, MAX_FILLED_CELLS);
      const columns = new Set(cells.flatMap((cell) => findWord(COLUMNS, cell) ?? []));
      if (columns.size > mostColumns) {
        header = { delimiter, index };
        mostColumns = columns.size;
      }
    }
  }
  return header;
}
