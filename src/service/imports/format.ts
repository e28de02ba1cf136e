import type { Draft } from './draft.js';

/** By column name. A column that is absent is one that the file does not have. */
export type Cells = Partial<Record<string, string>>;

/** A value as people write it, put into the column's own notation. */
export interface Adapted {
  text: string;
  /** It said more than the notation can, so the original is kept in the description too. */
  partly?: boolean;
  /** What it says about other columns, for a file that lacks them. */
  implies?: Cells;
}

export interface ColumnSpec {
  name: string;
  /** Other headings for it, the likeliest first. Letter case, spaces and punctuation do not matter. */
  aliases?: readonly string[];
  /** For a heading that is none of those, as `headingKey` gives it. */
  pattern?: RegExp;
  /** The column that this one really is, or KEEP, where its heading misleads. */
  meant?: (column: { heading: string; sample: string[]; others: ReadonlySet<string> }) => string | undefined;
  /** Whether a value belongs under such a heading, where `interpret` reads more than the notation does. */
  accepts?: (text: string) => boolean;
  /** An object or a list of them, as the text that a spreadsheet would have. */
  nested?: (value: unknown) => string | undefined;
  /** A bare number here takes the unit in its heading. Without one, a length may be in feet. */
  measure?: 'length' | 'other';
  /** Tried on a value that cannot be read as it stands. */
  adapt?: (text: string) => Adapted | undefined;
  /** Tried next, for a value that belongs in another column of this row. Gives the cells that change. */
  move?: (cells: Cells) => { cells: Cells; cause: string; example: string } | undefined;
  /** A value that still cannot be read goes into the description, and the row is not skipped. */
  descriptive?: boolean;
  /** For a column of fixed words: each unknown one is mapped once for all its rows, at first to `guess`. */
  words?: { all: readonly string[]; guess: (text: string) => string };
  /** What goes between the items of a JSON list. A comma by default. */
  joiner?: string;
  /** It takes any text, so its values are no sign that a column without a heading is this one. */
  anyText?: boolean;
}

export interface CellProblem {
  column: string;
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
  standing: 'own' | 'starter' | 'unlisted';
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
