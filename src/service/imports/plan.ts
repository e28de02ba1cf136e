import { Refusal } from '../../rules/refusal.js';
import { readColumns } from './columns.js';
import { ENCODING, encodingSetting } from './encodings.js';
import {
  PROSE,
  type Choices,
  type FileColumn,
  type Format,
  type Setting,
  type UploadedFile,
} from './format.js';
import { headingMatcher } from './headings.js';
import { pack, UnreadableFile } from './packing.js';
import { readSheet } from './read-sheet.js';
import { Remarks, type Remark } from './remarks.js';
import { cleanRows, specsOf } from './row-cells.js';
import { Planner, type ProseReading, type Stock } from './settle-rows.js';
import { textOf, type Sheet } from './sheet.js';
import { skippedFile } from './skipped-file.js';
import { shortHash } from './unknown-words.js';
import { writeCsv } from './write.js';

const EXAMPLES = 3;

export interface ImportRequest<Item> extends Stock<Item> {
  file: UploadedFile;
}

/** What importing a file would do. It is plain data, so it can leave a worker. */
export interface ImportPlan<Item> {
  /** To save, in the file's order. */
  items: Item[];
  counts: { created: number; updated: number; unchanged: number; skipped: number };
  /** How many of the items will do something in play. */
  acting: number;
  /** What was read from descriptions or stat blocks. The file has all of it. */
  fromProse?: { count: number; examples: ProseReading[]; file: UploadedFile };
  /** Nothing can be read until this is chosen. */
  question?: Setting;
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

const startersSetting = (noun: string, choices: Choices): Setting => ({
  key: 'starters',
  label: `Starter ${noun}s`,
  value: choices.starters ?? 'leave',
  options: [
    { value: 'leave', label: 'Leave them alone' },
    { value: 'change', label: 'Change them as the file says' },
  ],
});

const proseSetting = (choices: Choices): Setting => ({
  key: PROSE,
  label: 'Readings from prose',
  value: choices[PROSE] ?? 'on',
  options: [
    { value: 'on', label: 'Use them' },
    { value: 'off', label: 'Leave the prose as text' },
  ],
});

const listProse = (readings: ProseReading[]): ImportPlan<unknown>['fromProse'] => ({
  count: readings.length,
  examples: readings.slice(0, EXAMPLES),
  file: pack(
    'from-prose.csv',
    writeCsv([
      ['name', 'read as', 'from'],
      ...readings.map(({ name, reading, source }) => [name, reading, source]),
    ]),
  ),
});

/** The first names that show the difference between encodings, or else the first other words that do. */
function tellingWords({ headings = [], rows }: Sheet, columns: FileColumn[]): string {
  const at = columns.find(({ target }) => target === 'name')?.index ?? 0;
  const isTelling = (text: string): boolean => /[\x80-\xff]/.test(text);
  const names = rows.map(({ values }) => textOf(values[at])).filter(isTelling);
  const others = [...headings, ...rows.flatMap(({ values }) => values.map((value) => textOf(value)))]
    .filter(isTelling)
    .slice(0, EXAMPLES)
    .map((text) => /[!-~]{0,20}[\x80-\xff][!-\xff]{0,20}/.exec(text)?.[0] ?? '');
  return (names.length ? names : others)
    .slice(0, EXAMPLES)
    .map((text) => text.slice(0, 30))
    .join(', ');
}

const asking = (question: Setting): ImportPlan<never> => ({
  items: [],
  counts: { created: 0, updated: 0, unchanged: 0, skipped: 0 },
  acting: 0,
  question,
  clean: false,
  columns: [],
  unknownWords: [],
  remarks: [],
  settings: [question],
  fingerprint: '',
});

/** Changes nothing. Long work: call it in a worker. @throws Refusal when the file cannot be read at all. */
export async function planImport<Item extends { name: string }>(
  format: Format<Item>,
  request: ImportRequest<Item>,
): Promise<ImportPlan<Item>> {
  const { choices } = request;
  const remarks = new Remarks();
  const match = headingMatcher(specsOf(format), format.noun);
  const countKnown = (headings: readonly string[]): number =>
    new Set(headings.flatMap((heading) => match(heading)?.column ?? [])).size;
  const refusal = (why: string): Refusal => new Refusal(`Nothing was imported. ${why}`, format.command);

  const sheet = await readSheet(request.file, { countKnown, choices, remarks }).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? refusal(error.message) : error;
  });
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
  if (sheet.undecoded) return asking(encodingSetting(undefined, tellingWords(sheet, columns)));
  const planner = new Planner(format, request, layout, remarks);
  // An export's cells are taken exactly as they are.
  for (const row of plain ? sheet.rows : cleanRows(sheet.rows, columns, remarks)) planner.settle(row);
  if (!sheet.rows.length) remarks.add('note', `The file holds no ${format.noun}s`, '');

  const { items, counts, skipped, fromProse } = planner;
  const unknownWords = planner.words.list();
  const said = remarks.list();
  return {
    items,
    counts,
    acting: items.filter((item) => format.acts(item)).length,
    fromProse: fromProse.length ? listProse(fromProse) : undefined,
    clean:
      (plain || !columns.length) &&
      !unknownWords.length &&
      !fromProse.length &&
      !layout.unit &&
      said.every(({ kind }) => kind === 'note'),
    columns,
    unknownWords,
    remarks: said,
    settings: [
      ...(layout.unit ? [layout.unit] : []),
      ...(fromProse.length || PROSE in choices ? [proseSetting(choices)] : []),
      ...(ENCODING in choices ? [encodingSetting(choices[ENCODING])] : []),
      ...(planner.meetsStarter ? [startersSetting(format.noun, choices)] : []),
      ...sheet.settings,
      ...unknownWords,
      ...layout.settings,
    ],
    skippedFile: skipped.length ? skippedFile(specsOf(format), columns, skipped) : undefined,
    fingerprint: shortHash(JSON.stringify([items, counts])),
  };
}
