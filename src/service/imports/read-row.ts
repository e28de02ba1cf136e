import { LIMITS } from '../../rules/limits.js';
import { tidyLine } from '../../rules/text.js';
import { quoted } from '../../rules/model/notation.js';
import type { Adapted, CellProblem, Cells, ColumnSpec, Format } from './format.js';

/** No valid cell is longer, bar a description, so a longer one is not looked into. */
export const LONGEST_CELL = 16_000;
/** How much of a full description gives way to what is kept from other columns. */
const ROOM_FOR_KEPT = 300;

export interface RowToRead<Item> {
  cells: Cells;
  /** Lines for the description, from columns that have no meaning here. */
  kept: string[];
  old?: Item;
  headingOf: (column: string) => string;
  /** The word to use for one that the column does not know, or undefined to skip the row. */
  wordFor: (column: ColumnSpec, text: string) => string | undefined;
}

export type RowReading<Item> = ({ item: Item } | { problems: CellProblem[] }) & {
  /** Each difference between the file and the result. */
  changes: { cause: string; example: string }[];
};

/** Whether a value is valid in a column, whatever the rest of its row holds. */
export function readsAs(format: Format<{ name: string }>, column: string, text: string): boolean {
  const read = format.read({ name: 'x', [column]: text });
  return 'item' in read || read.problems.every((problem) => problem.column !== column);
}

export const keptLine = (heading: string, text: string): string =>
  `${heading ? `${heading}: ` : ''}${text.slice(0, LIMITS.descriptionLength + 1).trim()}`;

const cut = (text: string, length: number): string =>
  text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/[\uD800-\uDBFF]$/, '')
        .trimEnd()}…`;

/** A line that is there already is not added again, so importing a file twice changes nothing. */
function describe(text: string, kept: readonly string[]): { description: string; wasCut: boolean } {
  const most = LIMITS.descriptionLength;
  const present = new Set(text.slice(0, most).split('\n'));
  const lines = kept.filter((line) => !line.split('\n').every((part) => present.has(part)));
  const whole = [text, lines.join('\n')].filter(Boolean).join('\n\n');
  if (whole.length <= most) return { description: whole, wasCut: false };
  // Shortest first, so that one long column does not push out all the others.
  const added = lines.sort((a, b) => a.length - b.length).join('\n');
  const ending = added && `\n\n${cut(added, Math.max(ROOM_FOR_KEPT, most - text.length - 2))}`;
  return { description: `${cut(text, most - ending.length)}${ending}`.trim(), wasCut: true };
}

/** Reads the cells as they stand. Those that fail are adapted or moved, and those that still fail are set aside if they may be. */
export function readRow<Item extends { name: string }>(
  format: Format<Item>,
  row: RowToRead<Item>,
): RowReading<Item> {
  const { old, headingOf } = row;
  const cells = { ...row.cells };
  const kept = [...row.kept];
  const changes: RowReading<Item>['changes'] = [];
  const hasDescription = format.columns.some(({ name }) => name === 'description');

  const tooLong = Object.entries(cells)
    .filter(([column, text = '']) => column !== 'description' && text.length > LONGEST_CELL)
    .map(([column]) => ({ column, message: 'the cell is far too long' }));
  if (tooLong.length) return { problems: tooLong, changes };

  const attempt = (): RowReading<Item> => {
    const given = Object.fromEntries(Object.entries(cells).filter(([, text]) => text !== undefined));
    const all = old ? (format.merge?.(old, given) ?? { ...format.write(old), ...given }) : given;
    if (!hasDescription) return { ...format.read(all), changes };
    const { description, wasCut } = describe(all.description ?? '', kept);
    const cause = `A description is cut to ${LIMITS.descriptionLength} characters`;
    return {
      ...format.read({ ...all, description }),
      changes: wasCut ? [...changes, { cause, example: tidyLine(cells.name ?? '') }] : changes,
    };
  };

  const keep = (column: string): void => {
    const line = keptLine(headingOf(column), row.cells[column] ?? '');
    if (!kept.includes(line)) kept.push(line);
  };

  const withoutFullStop = ({ name }: ColumnSpec, text: string): Adapted | undefined => {
    const bare = text.trim().replace(/\.$/, '');
    return bare !== text.trim() && readsAs(format, name, bare) ? { text: bare } : undefined;
  };

  const adapt = (spec: ColumnSpec, text: string): void => {
    const adapted = spec.adapt?.(tidyLine(text)) ?? withoutFullStop(spec, text);
    const word =
      adapted || !spec.words || spec.words.all.includes(text.toLowerCase())
        ? undefined
        : row.wordFor(spec, text);
    cells[spec.name] = adapted?.text ?? word ?? text;
    if (word !== undefined || adapted?.partly) keep(spec.name);
    if (!adapted) return;
    const implied = Object.entries(adapted.implies ?? {}).filter(([column]) => cells[column] === undefined);
    Object.assign(cells, Object.fromEntries(implied));
    const besides = implied.map(([column, value = '']) => `, and ${column}: ${value}`).join('');
    changes.push({
      cause: `${headingOf(spec.name)} is reworded`,
      example: `${quoted(text)} → ${adapted.text || 'none'}${besides}`,
    });
  };

  const move = (spec: ColumnSpec): void => {
    const moved = spec.move?.(cells);
    if (!moved) return;
    Object.assign(cells, moved.cells);
    changes.push({ cause: moved.cause, example: moved.example });
  };

  const setAside = (spec: ColumnSpec, text: string): void => {
    if (!spec.descriptive || !hasDescription) return;
    cells[spec.name] = undefined;
    keep(spec.name);
    const example = quoted(text);
    const reworded = changes.findIndex((change) => change.example.startsWith(`${example} →`));
    if (reworded >= 0) changes.splice(reworded, 1);
    changes.push({ cause: `${headingOf(spec.name)} cannot be read, and goes in the description`, example });
  };

  let reading = attempt();
  for (const mend of [adapt, move, setAside]) {
    if ('item' in reading) break;
    const failed = new Set(reading.problems.map(({ column }) => column));
    for (const spec of format.columns) {
      const text = row.cells[spec.name];
      if (text && failed.has(spec.name)) mend(spec, text);
    }
    reading = attempt();
  }
  return reading;
}
