import { WHY_SKIPPED } from './columns.js';
import { KEEP, OMIT, type ColumnSpec, type FileColumn, type UploadedFile } from './format.js';
import { pack } from './packing.js';
import { LONGEST_CELL } from './read-row.js';
import { textOf, type Row } from './sheet.js';
import { writeCsv } from './write.js';

export interface SkippedRow {
  row: Row;
  why: string;
}

/** The rows as the file had them, under its own headings, in a form that imports once they are mended. */
export function skippedFile(
  specs: readonly ColumnSpec[],
  columns: readonly FileColumn[],
  skipped: readonly SkippedRow[],
): UploadedFile {
  const width = Math.max(
    ...columns.map(({ index }) => index + 1),
    ...skipped.map(({ row }) => row.values.length),
  );
  const shown = Array.from({ length: width }, (_, at) => {
    const { heading = '', target = OMIT } = columns.find(({ index }) => index === at) ?? {};
    const joiner = specs.find(({ name }) => name === target)?.joiner;
    return { at, joiner, heading: heading || (target === KEEP || target === OMIT ? '' : target) };
  }).filter(({ heading }) => heading !== WHY_SKIPPED);
  const rows = skipped.map(({ row, why }) => [
    why,
    ...shown.map(({ at, joiner }) => textOf(row.values[at], joiner).slice(0, LONGEST_CELL + 1)),
  ]);
  return pack('skipped.csv', writeCsv([[WHY_SKIPPED, ...shown.map(({ heading }) => heading)], ...rows]));
}
