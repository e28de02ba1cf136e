import type { Cells, ColumnSpec } from './column-spec.js';
import type { Draft } from './draft.js';

export type { Adapted, Cells, ColumnSpec } from './column-spec.js';

export interface CellProblem<Column extends string = string> {
  column: Column;
  /** A lower-case clause, which may quote the user's text. */
  message: string;
}

/** All that the importer knows about one kind of thing. */
export interface Format<Item extends { name: string }> {
  /** As in "3 spells". */
  noun: string;
  command: `/${string}`;
  /** In the order of an export, starting with `name`. Whatever has no column goes into `description`, if there is one. */
  columns: readonly ColumnSpec[];
  /** Columns that other lists have and an export does not. What `interpret` leaves of them goes into the description. */
  extras: readonly ColumnSpec[];
  mostRows: number;
  /** Puts together what several cells say, or a description. An export is taken as it stands. */
  interpret(draft: Draft, old: Item | undefined): void;
  /** Whether it does anything in play. */
  acts(item: Item): boolean;
  /** A cell that is missing or empty takes its default. */
  read(cells: Cells): { item: Item } | { problems: CellProblem[] };
  write(item: Item): Cells;
  /** The cells of `old` once a row has changed it, where laying the row over them is not enough. */
  merge?(old: Item, cells: Cells): Cells;
  /** Worth telling, though nothing to decide. */
  doubts?(cells: Cells, item: Item): CellProblem[];
}

/** Something that a row of the same name would change. */
export interface Existing<Item> {
  item: Item;
  /** A `starter` is left alone unless the GM chooses otherwise. One that is `unlisted` comes back into the list. */
  origin: 'own' | 'starter' | 'unlisted';
}

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

/** What the GM has picked in the preview's menus, by the key of each setting. */
export type Choices = Partial<Record<string, string>>;

/** One thing that the preview's menus can change. */
export interface Setting {
  key: string;
  label: string;
  value: string;
  options: { value: string; label: string; description?: string }[];
}

/** The key of the setting that turns readings from prose off. */
export const PROSE = 'prose';

/** What can become of a file's column that is none of the format's: it goes into the description, or nowhere. */
export const KEEP = '(keep)';
export const OMIT = '(omit)';

export interface FileColumn {
  index: number;
  /** Empty when it has none. */
  heading: string;
  /** The heading, or the column's letters. */
  label: string;
  /** A column's name, KEEP or OMIT. */
  target: string;
  /** What its bare numbers are in. */
  unit?: string;
  /** Why it is not read as its heading suggests. */
  reason?: string;
}
