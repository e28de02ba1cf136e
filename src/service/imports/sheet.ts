import type { Setting } from './format.js';
import { UnreadableFile } from './packing.js';
import type { Remarks } from './remarks.js';

export const MOST_COLUMNS = 250;
/** Leaves room for empty rows, and bounds the work that a file of nothing else can cause. */
export const MOST_LINES = 10_000;

/** A JSON list stays one until its column is known. A key that an entry lacks is undefined. */
export type Value = string | string[] | undefined;

export interface Row {
  /** Where the user will find it: `Row 4` or `Entry 2`. */
  place: string;
  values: Value[];
  /** The values that were objects or lists of them, as the file has them. */
  nested?: unknown[];
  /** Why it must be skipped, whatever its cells hold. */
  fault?: string;
}

/** What every kind of file yields before any cell is interpreted. */
export interface Sheet {
  /** Undefined when the file has no header. */
  headings: string[] | undefined;
  rows: Row[];
  settings: Setting[];
}

/** What reading a file needs besides its content. */
export interface SheetReading {
  /** How many different columns these headings name. */
  countKnown: (headings: readonly string[]) => number;
  choices: Partial<Record<string, string>>;
  remarks: Remarks;
}

export const textOf = (value: Value, joiner = ', '): string =>
  Array.isArray(value) ? value.join(joiner) : (value ?? '');

export const filledCount = (values: readonly Value[]): number =>
  values.filter((value) => value?.length).length;

export const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const tooManyLines = (): UnreadableFile =>
  new UnreadableFile(`A file can have at most ${MOST_LINES} rows, counting empty ones.`);

export const tooWide = (place: string): UnreadableFile =>
  new UnreadableFile(`${place} goes past ${MOST_COLUMNS} columns.`);

/** Whether more than half of a column's values pass. */
export const mostly = (sample: readonly string[], passes: (text: string) => boolean): boolean =>
  2 * sample.filter(passes).length > sample.length;
