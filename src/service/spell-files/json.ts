import { LIMITS } from '../../rules/limits.js';
import { tidyLine } from '../../rules/text.js';
import { COLUMNS, type Cells, type Column } from './columns.js';
import { splitEffects } from './effect-notation.js';
import { lineAbout, readHeadings, refusedTable, tooManySpells, type Row, type Table } from './table.js';

const NUMBER_COLUMNS: readonly Column[] = ['mp', 'level', 'cooldown', 'stars', 'duration'];
const LIST_COLUMNS: readonly Column[] = ['types', 'effects'];

function toValue(column: Column, cell: string): string | number | string[] {
  if (column === 'types') return cell.split(', ');
  if (column === 'effects') return splitEffects(cell);
  return NUMBER_COLUMNS.includes(column) && /^\d+$/.test(cell) ? Number(cell) : cell;
}

export function writeJson(rows: readonly Cells[]): string {
  const entries = rows.map((cells) =>
    Object.fromEntries(
      COLUMNS.filter((column) => cells[column] !== '').map((column) => [
        column,
        toValue(column, cells[column]),
      ]),
    ),
  );
  return `${JSON.stringify(entries, null, 2)}\n`;
}

function toCell(column: Column, value: unknown): string | undefined {
  if (value === null) return '';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isList && LIST_COLUMNS.includes(column) ? value.join('; ') : undefined;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readEntry(place: string, entry: Record<string, unknown>): Row {
  const { columns, problems } = readHeadings(
    place,
    Object.keys(entry).map((key) => key.trim() || '(blank)'),
  );
  const cells: Partial<Cells> = {};
  for (const [index, value] of Object.values(entry).entries()) {
    const column = columns[index];
    if (!column) continue;
    cells[column] = toCell(column, value);
    if (cells[column] === undefined) {
      const expected = LIST_COLUMNS.includes(column) ? 'text or a list of texts' : 'text or a number';
      problems.push(lineAbout(place, column, `it must be ${expected}`));
    }
  }
  return { place, cells, problems };
}

export function readJson(text: string): Table {
  let entries: unknown;
  try {
    entries = JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refusedTable(`The file is not valid JSON: ${tidyLine(error.message)}.`);
  }
  if (!Array.isArray(entries)) {
    return refusedTable(
      'The file must hold a list of spells in square brackets, such as [{ "name": "Spark" }].',
    );
  }
  if (entries.length > LIMITS.homebrewSpells) return tooManySpells();

  const table: Table = { rows: [], problems: [], notes: [] };
  for (const [index, entry] of entries.entries()) {
    const place = `Entry ${index + 1}`;
    if (isObject(entry)) table.rows.push(readEntry(place, entry));
    else table.problems.push(`${place}: a spell must be an object, such as { "name": "Spark" }.`);
  }
  return table;
}
