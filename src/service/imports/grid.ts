import { unguardCell } from './cell-guard.js';
import type { Setting } from './format.js';
import { filledCount, MOST_COLUMNS, MOST_LINES, tooManyLines, tooWide } from './sheet.js';
import type { Row, Sheet, SheetReading } from './sheet.js';

// Finds the header and the rows in a grid of cells, from a CSV file or a workbook.

export const HEADER_SEARCH_ROWS = 50;
const CODE_FENCE = /^```\w*$/;
/** The line under a Markdown table's header. */
const RULE = /^(?::?-{3,}:?)?$/;

const hasNumber = (record: readonly string[]): boolean =>
  record.some((cell) => /^\d+(?:[.,]\d+)?$/.test(cell));

/** The row that names the most columns. One word such as "Effect" among figures is a value, not a heading. */
export function findHeader(
  records: readonly string[][],
  countKnown: SheetReading['countKnown'],
): { index: number; known: number } | undefined {
  let best: { index: number; known: number } | undefined;
  let wideRows = 0;
  for (const [index, record] of records.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const cells = record.filter(Boolean).slice(0, MOST_COLUMNS);
    const known = countKnown(cells);
    const isLikely = known > 1 || (!wideRows && !hasNumber(cells));
    if (isLikely && known > (best?.known ?? 0)) best = { index, known };
    if (cells.length > 1) wideRows++;
  }
  return best;
}

/** With no known heading, a first row of words above a row with figures is still taken for a header. */
function guessHeader(records: readonly string[][], choice: string | undefined): [number, Setting] {
  const wide = records.filter((record) => filledCount(record) > 1);
  const [first, second] = wide.length ? wide : records.filter(filledCount);
  const looksLikeOne = first && second && !/\d/.test(first.join('')) && hasNumber(second);
  const value = choice ?? (looksLikeOne ? 'headings' : 'data');
  const options = [
    { value: 'headings', label: 'Headings' },
    { value: 'data', label: 'A row like the others' },
  ];
  const index = value === 'headings' && first ? records.indexOf(first) : -1;
  return [index, { key: 'header', label: 'The first row', value, options }];
}

/** An empty row, the frame of a table copied from a chat, or the header again where two lists were joined. */
function isPadding(record: readonly string[], headings: readonly string[] | undefined): boolean {
  if (filledCount(record) <= 1) return !filledCount(record) || CODE_FENCE.test(record.join(''));
  return (
    record.every((cell) => RULE.test(cell)) || record.every((cell, at) => cell === (headings?.[at] ?? ''))
  );
}

/** `records` has every row, empty ones too, so that an index gives the spreadsheet's row number. */
export function readGrid(
  records: readonly string[][],
  { countKnown, choices, remarks }: SheetReading,
  { sheetName, faults }: { sheetName?: string; faults?: ReadonlyMap<number, string> } = {},
): Sheet {
  if (records.findLastIndex(filledCount) >= MOST_LINES) throw tooManyLines();
  const placeOf = (index: number): string => `${sheetName ? `${sheetName}, row` : 'Row'} ${index + 1}`;
  const found = findHeader(records, countKnown);
  const [headerAt, setting] = found ? [found.index] : guessHeader(records, choices.header);
  const headings = records[headerAt]?.slice(0, MOST_COLUMNS);

  const rows: Row[] = [];
  for (const [index, record] of records.entries()) {
    const place = placeOf(index);
    if (record.findLastIndex(Boolean) >= MOST_COLUMNS) throw tooWide(place);
    if (index === headerAt || isPadding(record, headings)) continue;
    if (index > headerAt) {
      const values = record.slice(0, MOST_COLUMNS).map(unguardCell);
      while (values.length < (headings?.length ?? 0)) values.push('');
      rows.push({ place, values, fault: faults?.get(index) });
    } else if (filledCount(record) > 1) {
      remarks.add('changed', 'Rows above the header are not read', place);
    }
  }
  return { headings, rows, settings: setting ? [setting] : [] };
}
