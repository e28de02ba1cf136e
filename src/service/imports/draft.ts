import { quoted } from '../../rules/model/notation.js';
import type { Cells, ColumnSpec } from './column-spec.js';
import { keptLine } from './kept-text.js';
import { REWORDED, type Remark } from './remarks.js';

export interface Change {
  cause: string;
  example: string;
  kind?: Remark['kind'];
}

/** What a draft knows of the file that its row is from. */
export interface FileFacts {
  has: (column: string) => boolean;
  headingOf: (column: string) => string;
  /** The word to use for one that the column does not know, or undefined to skip the row. */
  wordFor: (column: ColumnSpec, text: string) => string | undefined;
  /** The GM has not turned it off. */
  readsProse: boolean;
}

const NOTHING = /^(?:none|no|n\/?a|null|[-–—]+)?$/i;

/** A row on its way from the file's own words to this notation. */
export class Draft {
  /** Lines for the description that matter more than those kept from other columns. */
  readonly lead: string[] = [];
  readonly changes: Change[] = [];
  /** What was made of a description or a stat block, and the words that it rests on. */
  prose: { reading: string; source: string } | undefined;

  constructor(
    readonly cells: Cells,
    /** Lines for the description, from columns that have no meaning here. */
    readonly kept: string[],
    /** The columns whose values were objects or lists of them. */
    readonly nested: ReadonlySet<string>,
    readonly file: FileFacts,
  ) {}

  /** Empty when the cell says that there is nothing. */
  text(column: string): string {
    const text = this.cells[column]?.trim() ?? '';
    return NOTHING.test(text) ? '' : text;
  }

  /** Copies a cell into the description. */
  keep(column: string, text = this.text(column)): void {
    const line = keptLine(this.file.headingOf(column), text);
    if (text && !this.kept.includes(line)) this.kept.push(line);
  }

  /** Takes a cell out of the row, since it has been dealt with. */
  take(column: string): string {
    const text = this.text(column);
    this.cells[column] = undefined;
    return text;
  }

  reworded(column: string, before: string, after: string): void {
    const example = `${quoted(before)} → ${after || 'none'}`;
    this.changes.push({ cause: `${this.file.headingOf(column)}${REWORDED}`, example });
  }
}
