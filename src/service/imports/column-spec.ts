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
  /** The shortest such length that suggests feet, where 20 is too long. */
  feetFrom?: number;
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
