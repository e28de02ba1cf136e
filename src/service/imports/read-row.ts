import { LIMITS } from '../../rules/limits.js';
import { tidyLine } from '../../rules/text.js';
import { quoted } from '../../rules/model/notation.js';
import type { Change, Draft } from './draft.js';
import type { Adapted, CellProblem, ColumnSpec, Format } from './format.js';
import { describe, keptLine } from './kept-text.js';
import { REWORDED } from './remarks.js';

/** No valid cell is longer, bar a description, so a longer one is not looked into. */
export const LONGEST_CELL = 16_000;

export type RowReading<Item> = ({ item: Item } | { problems: CellProblem[] }) & {
  /** Each difference between the file and the result. */
  changes: Change[];
};

/** Whether a value is valid in a column, whatever the rest of its row holds. */
export function readsAs(format: Format<{ name: string }>, column: string, text: string): boolean {
  const read = format.read({ name: 'x', [column]: text });
  return 'item' in read || read.problems.every((problem) => problem.column !== column);
}

/** Reads the cells as they stand. Those that fail are adapted or moved, and those that still fail are set aside if they may be. */
export function readRow<Item extends { name: string }>(
  format: Format<Item>,
  row: Draft,
  old: Item | undefined,
): RowReading<Item> {
  const { headingOf, wordFor } = row.file;
  const cells = { ...row.cells };
  const kept = [...row.kept];
  const changes = [...row.changes];
  const hasDescription = format.columns.some(({ name }) => name === 'description');

  const tooLong = Object.entries(cells)
    .filter(([column, text = '']) => column !== 'description' && text.length > LONGEST_CELL)
    .map(([column]) => ({ column, message: 'the cell is far too long' }));
  if (tooLong.length) return { problems: tooLong, changes };

  const attempt = (): RowReading<Item> => {
    const given = Object.fromEntries(Object.entries(cells).filter(([, text]) => text !== undefined));
    const all = old ? (format.merge?.(old, given) ?? { ...format.write(old), ...given }) : given;
    if (!hasDescription) return { ...format.read(all), changes };
    const base = all.description ?? '';
    // A row with no description of its own adds to the old one, unless that is what it made last time.
    const isRepeat =
      given.description === undefined &&
      tidyLine(describe('', kept, row.lead).description) === tidyLine(base);
    const { description, wasCut } = isRepeat
      ? { description: base, wasCut: false }
      : describe(base, kept, row.lead);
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
      adapted || !spec.words || spec.words.all.includes(text.toLowerCase()) ? undefined : wordFor(spec, text);
    cells[spec.name] = adapted?.text ?? word ?? text;
    if (word !== undefined || adapted?.partly) keep(spec.name);
    if (!adapted) return;
    const implied = Object.entries(adapted.implies ?? {}).filter(([column]) => cells[column] === undefined);
    Object.assign(cells, Object.fromEntries(implied));
    const besides = implied.map(([column, value = '']) => `, and ${column}: ${value}`).join('');
    changes.push({
      cause: `${headingOf(spec.name)}${REWORDED}`,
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
