import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../rules/refusal.js';
import { nameKey } from '../../rules/text.js';
import { quoted } from '../../rules/model/notation.js';
import { readColumns } from './columns.js';
import type { Choices, Existing, FileColumn, Format, Setting, UploadedFile } from './format.js';
import { headingMatcher } from './headings.js';
import { UnreadableFile } from './packing.js';
import { LONGEST_CELL, readRow } from './read-row.js';
import { readSheet } from './read-sheet.js';
import { Remarks, type Remark } from './remarks.js';
import { cellsOf, cleanRows, faultIn, standsAlone } from './row-cells.js';
import type { Row, Sheet } from './sheet.js';
import { skippedFile, type SkippedRow } from './skipped-file.js';
import { shortHash, UnknownWords } from './unknown-words.js';

const MOST_PROBLEMS_IN_ROW = 3;

export interface ImportRequest<Item> {
  file: UploadedFile;
  choices: Choices;
  existing: Existing<Item>[];
  /** How many more the list can hold. */
  room: number;
}

/** What importing a file would do. It is plain data, so it can leave a worker. */
export interface ImportPlan<Item> {
  /** To save, in the file's order. */
  items: Item[];
  counts: { created: number; updated: number; unchanged: number; skipped: number };
  /** Nothing is left to decide, so it needs no preview. */
  clean: boolean;
  columns: FileColumn[];
  unknownWords: (Setting & { rows: number })[];
  remarks: Remark[];
  /** All that the menus can change. */
  settings: Setting[];
  /** The skipped rows, each with its reason, to mend and import. */
  skippedFile?: UploadedFile;
  /** Differs whenever the outcome does. */
  fingerprint: string;
}

/** Settles each row in turn: saved, the same as what is here, or skipped. */
class Planner<Item extends { name: string }> {
  readonly items: Item[] = [];
  readonly counts = { created: 0, updated: 0, unchanged: 0, skipped: 0 };
  readonly skipped: SkippedRow[] = [];
  readonly words: UnknownWords;
  meetsStarter = false;
  readonly #existing: Map<string, Existing<Item>>;
  readonly #firstPlaces = new Map<string, string>();
  #room: number;

  constructor(
    private readonly format: Format<Item>,
    private readonly request: ImportRequest<Item>,
    private readonly layout: { columns: FileColumn[]; plain: boolean },
    private readonly remarks: Remarks,
  ) {
    this.words = new UnknownWords(request.choices);
    this.#existing = new Map(request.existing.map((each) => [nameKey(each.item.name), each]));
    this.#room = request.room;
  }

  settle(row: Row): void {
    const { format, remarks } = this;
    const { columns, plain } = this.layout;
    const { cells, kept } = cellsOf(row, columns, format.columns);
    const name = cells.name?.slice(0, LONGEST_CELL) ?? '';
    const key = nameKey(name);
    const fault = faultIn(row, cells, columns, format.columns);
    const first = this.#firstPlaces.get(key);
    const alone = standsAlone(row, cells);
    const skip = (cause: string, detail = quoted(name)): void => {
      this.#skip(row, [{ cause, detail }]);
    };

    if (fault) {
      skip(fault.cause, fault.detail);
      return;
    }
    if (!key) {
      skip('A row has no name', '');
      return;
    }
    if (first) {
      skip('A name is repeated', `${quoted(name)} is in ${first} too`);
      return;
    }
    if (alone && !plain && columns.length > 2) {
      skip('A name stands alone in its row, like a title');
      return;
    }

    const existing = this.#existing.get(key);
    const headingOf = (column: string): string =>
      columns.find(({ target, heading }) => heading && target === column)?.heading ?? column;
    const wordFor = this.words.wordFor.bind(this.words);
    const reading = readRow(format, { cells, kept, old: existing?.item, headingOf, wordFor });
    if (existing?.standing === 'starter' && !('item' in reading && this.#isSame(reading.item, existing))) {
      this.meetsStarter = true;
      if (this.request.choices.starters !== 'change') {
        skip(`A starter ${format.noun} is left alone, unless you choose otherwise in the menu`);
        return;
      }
    }
    if ('problems' in reading) {
      const causes = reading.problems
        .slice(0, MOST_PROBLEMS_IN_ROW)
        .map(({ column, message }) => ({ cause: `${headingOf(column)} cannot be read`, detail: message }));
      this.#skip(row, causes);
      return;
    }

    this.#firstPlaces.set(
      key,
      row.place.replace(/^(?:Row|Entry) /, (word) => word.toLowerCase()),
    );
    const obstacle = this.#take(reading.item, existing);
    if (obstacle) {
      skip(obstacle);
      return;
    }
    for (const { cause, example } of reading.changes) remarks.add('changed', cause, example);
    for (const { column, message } of format.doubts?.(cells) ?? [])
      remarks.add('note', `${headingOf(column)}: ${message}`, row.place);
    if (alone && plain)
      remarks.add('note', 'A name stands alone in its row, and may be a title or a remark', row.place);
  }

  #isSame(item: Item, { item: old, standing }: Existing<Item>): boolean {
    return standing !== 'unlisted' && isDeepStrictEqual(this.format.write(item), this.format.write(old));
  }

  /** Returns what stands in the way, if anything does. */
  #take(item: Item, existing: Existing<Item> | undefined): string | undefined {
    const { format, remarks } = this;
    const standing = existing?.standing;
    if (existing && this.#isSame(item, existing)) {
      this.counts.unchanged++;
      return undefined;
    }
    if (standing !== 'own' && this.#room-- <= 0) return `There is no room for more ${format.noun}s`;
    if (standing === 'starter') remarks.add('changed', `A starter ${format.noun} is changed`, item.name);
    if (standing === 'unlisted')
      remarks.add('changed', `An unlisted ${format.noun} is listed again`, item.name);
    this.counts[existing ? 'updated' : 'created']++;
    this.items.push(item);
    return undefined;
  }

  /** A row counts under its first cause, and is handed back with all of them. */
  #skip(row: Row, causes: { cause: string; detail: string }[]): void {
    const [{ cause, detail } = { cause: '', detail: '' }] = causes;
    this.counts.skipped++;
    this.remarks.add('skipped', cause, detail ? `${row.place}: ${detail}` : row.place);
    const why = causes.map((each) => `${each.cause}${each.detail && `: ${each.detail}`}.`).join(' ');
    this.skipped.push({ row, why: `${row.place}. ${why}` });
  }
}

const startersSetting = (noun: string, choices: Choices): Setting => ({
  key: 'starters',
  label: `Starter ${noun}s`,
  value: choices.starters ?? 'leave',
  options: [
    { value: 'leave', label: 'Leave them alone' },
    { value: 'change', label: 'Change them as the file says' },
  ],
});

/** Changes nothing. Long work: call it in a worker. @throws Refusal when the file cannot be read at all. */
export async function planImport<Item extends { name: string }>(
  format: Format<Item>,
  request: ImportRequest<Item>,
): Promise<ImportPlan<Item>> {
  const { choices } = request;
  const remarks = new Remarks();
  const match = headingMatcher(format.columns, format.noun);
  const countKnown = (headings: readonly string[]): number =>
    new Set(headings.flatMap((heading) => match(heading)?.column ?? [])).size;
  const refusal = (why: string): Refusal => new Refusal(`Nothing was imported. ${why}`, format.command);

  const sheet: Sheet = await readSheet(request.file, { countKnown, choices, remarks }).catch(
    (error: unknown) => {
      throw error instanceof UnreadableFile ? refusal(error.message) : error;
    },
  );
  if (sheet.rows.length > format.mostRows)
    throw refusal(`A file can hold at most ${format.mostRows} ${format.noun}s.`);
  if (
    !sheet.rows.length &&
    !sheet.settings.some(({ key }) => key in choices || key === 'sheet') &&
    !sheet.headings
  ) {
    throw refusal(`That file holds no ${format.noun}s.`);
  }

  const layout = readColumns(format, sheet, match, choices);
  const { columns, plain } = layout;
  const planner = new Planner(format, request, layout, remarks);
  // An export's cells are taken exactly as they are.
  for (const row of plain ? sheet.rows : cleanRows(sheet.rows, columns, remarks)) planner.settle(row);
  if (!sheet.rows.length) remarks.add('note', `The file holds no ${format.noun}s`, '');

  const { items, counts, skipped } = planner;
  const unknownWords = planner.words.list();
  const said = remarks.list();
  return {
    items,
    counts,
    clean: (plain || !columns.length) && !unknownWords.length && said.every(({ kind }) => kind === 'note'),
    columns,
    unknownWords,
    remarks: said,
    settings: [
      ...(planner.meetsStarter ? [startersSetting(format.noun, choices)] : []),
      ...sheet.settings,
      ...unknownWords,
      ...layout.settings,
    ],
    skippedFile: skipped.length ? skippedFile(format.columns, columns, skipped) : undefined,
    fingerprint: shortHash(JSON.stringify([items, counts])),
  };
}
