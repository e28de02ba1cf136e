import { LIMITS } from '../../rules/limits.js';
import { COLUMNS, type Cells, type Column } from './columns.js';
import { findWord, quoted } from './words.js';

export interface Row {
  /** Where the user will find it: `Row 4` or `Entry 2`. */
  place: string;
  cells: Partial<Cells>;
  /** Faults in the row's shape, found before its cells are read. */
  problems: string[];
}

/** What either format yields before any cell is interpreted. */
export interface Table {
  rows: Row[];
  problems: string[];
  notes: string[];
}

export const refusedTable = (problem: string): Table => ({ rows: [], problems: [problem], notes: [] });

export const tooManySpells = (): Table =>
  refusedTable(`A file can hold at most ${LIMITS.homebrewSpells} spells.`);

export const lineAbout = (place: string, column: string, message: string): string =>
  `${place}, column ${column}: ${message}.`;

/** The column that each heading names. Blank headings name none and are not a problem in themselves. */
export function readHeadings(
  place: string,
  headings: readonly string[],
): { columns: (Column | undefined)[]; problems: string[] } {
  const problems = new Set<string>();
  const seen = new Set<Column>();
  const columns = headings.map((heading) => {
    if (heading.trim() === '') return undefined;
    const column = findWord(COLUMNS, heading);
    if (!column)
      problems.add(lineAbout(place, quoted(heading), 'there is no such column; rename or remove it'));
    else if (seen.has(column)) problems.add(lineAbout(place, column, 'this column appears more than once'));
    else seen.add(column);
    return column;
  });
  return { columns, problems: [...problems] };
}
