import { stripVTControlCharacters } from 'node:util';
import { KEEP, OMIT, type Cells, type ColumnSpec, type FileColumn, type Format } from './format.js';
import { keptLine } from './kept-text.js';
import { parseJson } from './parse-json.js';
import { LONGEST_CELL } from './read-row.js';
import type { Remarks } from './remarks.js';
import { columnLetters, filledCount, textOf, type Row } from './sheet.js';
import { NO_STORED_VALUE, spoiledBy } from './spoiled-cells.js';
import { isBareNumber } from './units.js';
import { quoted } from '../../rules/model/notation.js';

// Takes a row's values out of the file's columns and into the format's.

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum):?$/i;
const BAND =
  /^(?:(?:level|lvl|tier|circle|rank|cr) ?[\d/-]+|\d+(?:st|nd|rd|th)?[ -](?:level|tier|circle)|cantrips)(?: spells| creatures| monsters)?:?$/i;
const IN_QUOTES = /^"[^]*"$/;

/** Undoes what other programs do to every cell: quoting it twice, or colouring it for a terminal. */
export function cleanRows(rows: readonly Row[], columns: readonly FileColumn[], remarks: Remarks): Row[] {
  const quotedTwice = columns.filter(({ index }) => {
    const filled = rows.map(({ values }) => textOf(values[index])).filter(Boolean);
    return filled.length > 0 && filled.every((text) => IN_QUOTES.test(text));
  });
  for (const { label } of quotedTwice) {
    remarks.add('changed', 'Quotation marks around every value of a column are removed', label);
  }
  return rows.map((row) => ({
    ...row,
    values: row.values.map((value, at) => {
      if (typeof value !== 'string' || value.length > LONGEST_CELL) return value;
      const text = stripVTControlCharacters(value);
      if (text !== value) remarks.add('changed', 'Terminal colour codes are removed', row.place);
      return quotedTwice.some(({ index }) => index === at) ? text.replace(/^"|"$/g, '') : text;
    }),
  }));
}

export const specsOf = ({ columns, extras }: Format<{ name: string }>): ColumnSpec[] => [
  ...columns,
  ...extras,
];

/** Programs that turn JSON into CSV leave the lists in their cells. */
function nestedIn(row: Row, index: number): unknown {
  const value = row.values[index];
  if (typeof value !== 'string' || value.length > LONGEST_CELL || !/^\[? ?\{ ?"/.test(value))
    return row.nested?.[index];
  try {
    return parseJson(value);
  } catch {
    return undefined;
  }
}

/** A value as its column would have it typed: an object in words, and a bare number with its unit. */
export function cellText(
  row: Row,
  { index, unit }: Pick<FileColumn, 'index' | 'unit'>,
  spec?: ColumnSpec,
): string {
  const nested = spec?.nested && nestedIn(row, index);
  const text = (nested ? spec.nested?.(nested) : undefined) ?? textOf(row.values[index], spec?.joiner);
  return unit && isBareNumber(text.trim()) ? `${text.trim()} ${unit}` : text;
}

export function cellsOf(
  row: Row,
  columns: readonly FileColumn[],
  specs: readonly ColumnSpec[],
): { cells: Cells; kept: string[]; nested: Set<string> } {
  const cells: Cells = {};
  const kept: string[] = [];
  const nested = new Set<string>();
  for (const column of columns) {
    const { index, heading, target } = column;
    const value = row.values[index];
    if (value === undefined || target === OMIT) continue;
    if (row.nested?.[index]) nested.add(target);
    if (target !== KEEP)
      cells[target] = cellText(
        row,
        column,
        specs.find(({ name }) => name === target),
      );
    else if (textOf(value).trim()) kept.push(keptLine(heading, textOf(value)));
  }
  return { cells, kept, nested };
}

/** The title of a part of a list, such as `Level 5`. */
export const isBand = (name: string): boolean => BAND.test(name.trim());

/** Why a row is not what the file is a list of, whatever its cells hold. */
export function faultIn(
  { values, fault }: Row,
  cells: Cells,
  columns: readonly FileColumn[],
  specs: readonly ColumnSpec[],
): { cause: string; detail?: string } | undefined {
  if (fault) return { cause: fault };
  const stray = values.findIndex((value, at) => value?.length && !columns.some(({ index }) => index === at));
  if (stray >= 0) {
    return {
      cause: 'A cell has no heading; add one, or put quotation marks around a cell that was split',
      detail: `${quoted(textOf(values[stray]))} in column ${columnLetters(stray)}`,
    };
  }
  for (const { index, label, target } of columns) {
    const spec = specs.find(({ name }) => name === target);
    const text = textOf(values[index]);
    const cause = spec && spoiledBy(text, spec);
    if (cause) return { cause, detail: text === NO_STORED_VALUE ? label : `${label} is ${quoted(text)}` };
  }
  const words = values.filter((value) => /\p{L}/u.test(textOf(value)));
  if (TOTAL.test(cells.name?.trim() ?? '') && words.length === 1) return { cause: 'A row of totals' };
  return undefined;
}

/** Not a JSON entry with only a name, whose other cells are absent and not empty. */
export const standsAlone = ({ values }: Row, cells: Cells): boolean =>
  values.includes('') && filledCount(values) === 1 && Boolean(cells.name);
