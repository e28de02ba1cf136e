import { isDeepStrictEqual } from 'node:util';
import { quoted } from '../../rules/model/notation.js';
import { nameKey } from '../../rules/text.js';
import type { Layout } from './columns.js';
import { Draft, type FileFacts } from './draft.js';
import { PROSE, type Choices, type Existing, type Format } from './format.js';
import { LONGEST_CELL, readRow } from './read-row.js';
import type { Remarks } from './remarks.js';
import { cellsOf, faultIn, isBand, specsOf, standsAlone } from './row-cells.js';
import type { Row } from './sheet.js';
import type { SkippedRow } from './skipped-file.js';
import { UnknownWords } from './unknown-words.js';

const MOST_PROBLEMS_IN_ROW = 3;

export interface Stock<Item> {
  choices: Choices;
  existing: Existing<Item>[];
  /** How many more the list can hold. */
  room: number;
}

/** What was made of one row's prose, and the words that it rests on. */
export interface ProseReading {
  name: string;
  reading: string;
  source: string;
}

/** Settles each row in turn: saved, the same as what is here, or skipped. */
export class Planner<Item extends { name: string }> {
  readonly items: Item[] = [];
  readonly counts = { created: 0, updated: 0, unchanged: 0, skipped: 0 };
  readonly skipped: SkippedRow[] = [];
  readonly words: UnknownWords;
  readonly fromProse: ProseReading[] = [];
  meetsStarter = false;
  readonly #file: FileFacts;
  readonly #existing: Map<string, Existing<Item>>;
  readonly #firstPlaces = new Map<string, string>();
  #room: number;

  constructor(
    private readonly format: Format<Item>,
    private readonly request: Stock<Item>,
    private readonly layout: Layout,
    private readonly remarks: Remarks,
  ) {
    this.words = new UnknownWords(request.choices);
    this.#existing = new Map(request.existing.map((each) => [nameKey(each.item.name), each]));
    this.#room = request.room;
    const { columns } = layout;
    this.#file = {
      has: (column) => columns.some(({ target }) => target === column),
      headingOf: (column) =>
        columns.find(({ target, heading }) => heading && target === column)?.heading ?? column,
      wordFor: (column, text) => this.words.wordFor(column, text),
      readsProse: request.choices[PROSE] !== 'off',
    };
  }

  settle(row: Row): void {
    const { format, remarks } = this;
    const { columns, plain, isExport } = this.layout;
    const specs = specsOf(format);
    const { cells, kept, nested } = cellsOf(row, columns, specs);
    const name = cells.name?.slice(0, LONGEST_CELL) ?? '';
    const key = nameKey(name);
    const fault = faultIn(row, cells, columns, isExport ? specs.filter(({ anyText }) => !anyText) : specs);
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
    if (alone && !isExport && (isBand(name) || (!plain && columns.length > 2))) {
      skip('A name stands alone in its row, like a title');
      return;
    }

    const existing = this.#existing.get(key);
    const { headingOf } = this.#file;
    const draft = new Draft({ ...cells }, kept, nested, this.#file);
    if (!isExport) format.interpret(draft, existing?.item);
    for (const { name: column } of format.extras) draft.keep(column, draft.take(column));
    const reading = readRow(format, draft, existing?.item);
    if (existing?.origin === 'starter' && !('item' in reading && this.#isSame(reading.item, existing))) {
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
    for (const { kind = 'changed', cause, example } of reading.changes) remarks.add(kind, cause, example);
    if (draft.prose) this.fromProse.push({ name: reading.item.name, ...draft.prose });
    for (const { column, message } of format.doubts?.(cells, reading.item) ?? [])
      remarks.add('note', `${headingOf(column)}: ${message}`, row.place);
    if (alone && plain)
      remarks.add('note', 'A name stands alone in its row, and may be a title or a remark', row.place);
  }

  #isSame(item: Item, { item: old, origin }: Existing<Item>): boolean {
    return origin !== 'unlisted' && isDeepStrictEqual(this.format.write(item), this.format.write(old));
  }

  /** Returns what stands in the way, if anything does. */
  #take(item: Item, existing: Existing<Item> | undefined): string | undefined {
    const { format, remarks } = this;
    const origin = existing?.origin;
    if (existing && this.#isSame(item, existing)) {
      this.counts.unchanged++;
      return undefined;
    }
    if (origin !== 'own' && this.#room-- <= 0) return `There is no room for more ${format.noun}s`;
    if (origin === 'starter') remarks.add('changed', `A starter ${format.noun} is changed`, item.name);
    if (origin === 'unlisted')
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
