import { findHeader, readGrid } from './grid.js';
import { UnreadableFile } from './packing.js';
import { MOST_LINES, tooManyLines, type Sheet, type SheetReading } from './sheet.js';
import { openWorkbook } from './workbook-cells.js';

const MOST_SHEETS = 50;
const ALIKE = 'alike';

/** Reads the visible sheet that names the most columns, with any others that have the same header. */
export async function readWorkbook(bytes: Uint8Array, reading: SheetReading): Promise<Sheet> {
  const sheets = (await openWorkbook(bytes)).map((sheet) => {
    const header = findHeader(sheet.records, reading.countKnown);
    const headings = header && sheet.records[header.index]?.join('\n').trimEnd();
    return { ...sheet, known: header?.known ?? 0, headings };
  });
  if (sheets.length > MOST_SHEETS)
    throw new UnreadableFile(`A workbook can have at most ${MOST_SHEETS} sheets.`);
  const visible = sheets.filter(({ hidden }) => !hidden);
  if (sheets.length && !visible.length)
    throw new UnreadableFile('Only that workbook’s hidden sheets hold anything. Unhide the one to import.');
  // With no known heading anywhere, the list is likely the sheet that was too large to look into.
  const [best] = visible.toSorted(
    (a, b) => b.known - a.known || (a.known ? 0 : Number(Boolean(b.excess)) - Number(Boolean(a.excess))),
  );
  if (!best) return readGrid([], reading);

  const alike = best.headings ? visible.filter(({ headings }) => headings === best.headings) : [best];
  const value = reading.choices.sheet ?? (alike.length > 1 ? ALIKE : String(sheets.indexOf(best)));
  const chosen = value === ALIKE ? alike : [sheets[Number(value)] ?? best];
  for (const { excess } of chosen) if (excess) throw excess;
  if (chosen.reduce((sum, { records }) => sum + records.length, 0) > MOST_LINES) throw tooManyLines();
  if (sheets.length === 1) return readGrid(best.records, reading);

  for (const { name, hidden, excess } of sheets.filter((sheet) => !chosen.includes(sheet))) {
    const cause = excess ? 'A sheet is too large to read' : 'Other sheets are not read';
    reading.remarks.add('changed', hidden ? 'A hidden sheet is not read' : cause, name);
  }
  const grids = chosen.map(({ name, records }) => readGrid(records, reading, { sheetName: name }));
  const options = [
    ...(alike.length > 1 ? [{ value: ALIKE, label: `All ${alike.length} with the same headings` }] : []),
    ...sheets.flatMap(({ name, hidden, excess }, index) =>
      excess ? [] : { value: String(index), label: hidden ? `${name} (hidden)` : name },
    ),
  ];
  return {
    headings: grids[0]?.headings,
    rows: grids.flatMap(({ rows }) => rows),
    settings: [{ key: 'sheet', label: 'Sheet', value, options }, ...(grids[0]?.settings ?? [])],
  };
}
