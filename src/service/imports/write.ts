import { stringify } from 'csv-stringify/sync';
import { guardCell } from './cell-guard.js';
import type { Format, UploadedFile } from './format.js';
import { pack } from './packing.js';

/** Without the byte-order mark, Excel misreads ∞ and accented letters. */
export const writeCsv = (rows: readonly string[][]): string =>
  stringify(
    rows.map((row) => row.map(guardCell)),
    { bom: true, record_delimiter: 'windows', quoted_match: /[;\n]/ },
  );

export type FileType = 'csv' | 'json';

/**
 * A file that `planImport` reads back exactly. It has every column, also in JSON, since an import
 * leaves alone what a file does not mention. `toJson` may turn a cell into a number or a list.
 */
export function writeExport<Item extends { name: string }>(
  format: Format<Item>,
  items: readonly Item[],
  type: FileType,
  toJson: (column: string, cell: string) => unknown = (_, cell) => cell,
): UploadedFile {
  const names = format.columns.map(({ name }) => name);
  const rows = items.map((item) => {
    const cells = format.write(item);
    return names.map((name) => [name, cells[name] ?? ''] as const);
  });
  const filename = `${format.noun}s.${type}`;
  if (type === 'csv')
    return pack(filename, writeCsv([names, ...rows.map((row) => row.map(([, cell]) => cell))]));
  const entries = rows.map((row) =>
    Object.fromEntries(row.map(([name, cell]) => [name, cell === '' ? null : toJson(name, cell)])),
  );
  return pack(filename, `${JSON.stringify(entries, null, 2)}\n`);
}
