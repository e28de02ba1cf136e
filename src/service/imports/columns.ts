import { tidyLine } from '../../rules/text.js';
import {
  KEEP,
  OMIT,
  type Choices,
  type ColumnSpec,
  type FileColumn,
  type Format,
  type Setting,
} from './format.js';
import { headingKey, type MatchHeading } from './headings.js';
import { LONGEST_CELL, readsAs } from './read-row.js';
import { cellText, specsOf } from './row-cells.js';
import { columnLetters, textOf, type Row, type Sheet } from './sheet.js';
import { looksLikeFeet, unitInHeading } from './units.js';

// Decides what each of a file's columns means.

/** The column that a file of skipped rows gains, which must not stand in the way when it comes back. */
export const WHY_SKIPPED = 'why skipped';

const SAMPLE_ROWS = 60;
const BOOKKEEPING =
  /^(?:id|index|key|slug|url|uuid|link|img|image|imgurl|imageurl|icon|no|updatedat|createdat|)$/;

type AnyFormat = Format<{ name: string }>;
type Candidate = FileColumn & { sample: string[]; sampleRows: Row[] };

export interface Layout {
  columns: FileColumn[];
  /** Every column has the heading that an export would give it. */
  plain: boolean;
  /** It has most of an export's columns too, so its values mean just what they say. */
  isExport: boolean;
  /** Asked when lengths have no unit, and look like feet. */
  unit?: Setting;
  settings: Setting[];
}

const FEET = 'ft';

const mayBeFeet = ({ heading, sample }: Candidate, spec: ColumnSpec | undefined): boolean =>
  spec?.measure === 'length' && !unitInHeading(heading) && looksLikeFeet(sample, spec.feetFrom);

const unitOf = (column: Candidate, spec: ColumnSpec | undefined, chosen = FEET): string | undefined =>
  mayBeFeet(column, spec) && chosen === FEET ? FEET : spec?.measure && unitInHeading(column.heading);

const sampleAs = (column: Candidate, spec: ColumnSpec): string[] =>
  column.sampleRows.map((row) => cellText(row, { index: column.index, unit: unitOf(column, spec) }, spec));

function fits(format: AnyFormat, spec: ColumnSpec, text: string, strictly: boolean): boolean {
  const reads = (value: string): boolean => readsAs(format, spec.name, value);
  if (text.length > LONGEST_CELL) return false;
  if (spec.accepts && !strictly) return spec.accepts(text);
  if (reads(text) || (spec.words && !strictly)) return true;
  const adapted = spec.adapt?.(tidyLine(text));
  return adapted !== undefined && !(strictly && adapted.partly) && reads(adapted.text);
}

const mostlyFits = (format: AnyFormat, spec: ColumnSpec, sample: string[], strictly = false): boolean =>
  spec.anyText === true ||
  2 * sample.filter((text) => fits(format, spec, text, strictly)).length >= sample.length;

/** Where two headings name one column, the surer one that holds something has it. */
function matchByHeading(
  format: AnyFormat,
  columns: Candidate[],
  match: MatchHeading,
  { plain, isExport }: Pick<Layout, 'plain' | 'isExport'>,
): void {
  const specs = specsOf(format);
  const specOf = (column: string | undefined): ColumnSpec | undefined =>
    specs.find(({ name }) => name === column);
  const matches = columns.map(({ heading }) => match(heading));
  const claims = columns
    .flatMap((column, at) => {
      const found = matches[at];
      const named = specOf(found?.column);
      if (!found || !named) return [];
      const others = new Set(matches.flatMap((other, index) => (other && index !== at ? other.column : [])));
      const heading = headingKey(column.heading);
      const meant = isExport
        ? undefined
        : named.meant?.({ heading, sample: sampleAs(column, named), others });
      if (meant === KEEP) column.reason = `its values do not read as ${named.name}`;
      const spec = specOf(meant ?? named.name);
      // A column under its own heading comes before one that only turned out to be it.
      return spec ? { column, spec, doubt: found.doubt + (meant ? 10 : 0) } : [];
    })
    .sort((a, b) => Number(!a.column.sample.length) - Number(!b.column.sample.length) || a.doubt - b.doubt);
  for (const { column, spec } of claims) {
    if (columns.some(({ target }) => target === spec.name)) column.reason = `another column is ${spec.name}`;
    else if (plain || spec.name === 'name' || mostlyFits(format, spec, sampleAs(column, spec)))
      column.target = spec.name;
    else column.reason = `its values do not read as ${spec.name}`;
  }
}

/** Follows the order of an export, passing over the columns that the values cannot be. */
function matchByPosition(format: AnyFormat, columns: Candidate[]): void {
  let rest = format.columns.slice(1);
  for (const column of columns.slice(columns.findIndex(({ target }) => target === 'name') + 1)) {
    const at = rest.findIndex((spec) => !spec.anyText && mostlyFits(format, spec, column.sample, true));
    if (at < 0) continue;
    if (column.sample.length) column.target = rest[at]?.name ?? column.target;
    rest = rest.slice(at + 1);
  }
}

const isWords = ({ target, sample }: Candidate): boolean =>
  target === KEEP && sample.some((text) => /\p{L}/u.test(text));

function giveLongestToDescription(columns: Candidate[]): void {
  const length = ({ sample }: Candidate): number => sample.join('').length / sample.length;
  const [longest] = columns.filter(isWords).sort((a, b) => length(b) - length(a));
  if (longest && !columns.some(({ target }) => target === 'description')) longest.target = 'description';
}

function candidatesIn({ headings, rows }: Sheet): Candidate[] {
  const width = Math.max(headings?.length ?? 0, ...rows.map(({ values }) => values.length));
  return Array.from({ length: width }, (_, index) => {
    const heading = tidyLine(headings?.[index]?.slice(0, 50) ?? '');
    const filled = rows.filter(({ values }) => textOf(values[index]).trim());
    const step = Math.ceil(filled.length / SAMPLE_ROWS);
    const sampleRows = filled.filter((_, at) => at % step === 0);
    const sample = sampleRows.map(({ values }) => textOf(values[index], '; '));
    // Under a header, a few cells with no heading are the halves of cells that were split.
    const isStray = headings !== undefined && !heading && 2 * filled.length <= rows.length;
    const isSplit = headings !== undefined && index >= headings.length;
    if (isSplit || (!heading && !filled.length) || isStray) return [];
    const target = !filled.length || (heading && BOOKKEEPING.test(headingKey(heading))) ? OMIT : KEEP;
    return { index, heading, label: heading || `Column ${columnLetters(index)}`, target, sample, sampleRows };
  }).flat();
}

const unitSetting = (columns: Candidate[], choices: Choices): Setting => ({
  key: 'unit',
  label: `${columns.map(({ label }) => label).join(', ')}: feet or squares?`,
  value: choices.unit ?? FEET,
  options: [
    { value: FEET, label: 'Feet, at 5 to a square' },
    { value: 'squares', label: 'Squares' },
  ],
});

export function readColumns(format: AnyFormat, sheet: Sheet, match: MatchHeading, choices: Choices): Layout {
  const all = candidatesIn(sheet);
  const columns = all.filter(({ heading }) => headingKey(heading) !== headingKey(WHY_SKIPPED));
  for (const column of all) if (!columns.includes(column)) column.target = OMIT;
  const exact = new Set(
    columns.map(({ heading }) => match(heading)).map((found) => found?.doubt === 0 && found.column),
  );
  const isOwn = (column: string | false): boolean => format.columns.some(({ name }) => name === column);
  const plain = [...exact].every(isOwn) && exact.size === columns.length && exact.has('name');
  const isExport = plain && 2 * columns.length > format.columns.length;
  const hasDescription = format.columns.some(({ name }) => name === 'description');

  matchByHeading(format, columns, match, { plain, isExport });
  const isBlind = columns.every(({ heading }) => !match(heading));
  if (!columns.some(({ target }) => target === 'name')) {
    const first = columns.find(isWords);
    if (first) first.target = 'name';
  }
  if (isBlind) matchByPosition(format, columns);
  if (isBlind && hasDescription) giveLongestToDescription(columns);

  const unread = hasDescription ? KEEP : OMIT;
  const options = [
    ...(hasDescription ? [{ value: KEEP, label: 'Keep in the description' }] : []),
    { value: OMIT, label: 'Leave out' },
    ...specsOf(format).map(({ name }) => ({ value: name, label: name })),
  ];
  for (const column of columns) if (column.target === KEEP) column.target = unread;
  // Choices come oldest first, so the latest claim to a column wins.
  for (const [key, target = ''] of Object.entries(choices)) {
    const column = columns.find(({ index }) => key === `c${index}`);
    if (!column || !options.some(({ value }) => value === target)) continue;
    const rival = target !== KEEP && target !== OMIT && columns.find((other) => other.target === target);
    if (rival) rival.target = unread;
    Object.assign(column, { target, reason: undefined });
  }
  const specOf = ({ target }: Candidate): ColumnSpec | undefined =>
    isExport ? undefined : specsOf(format).find(({ name }) => name === target);
  const unsure = columns.filter((column) => mayBeFeet(column, specOf(column)));
  return {
    plain: plain && columns.every(({ heading, target }) => match(heading)?.column === target),
    isExport,
    unit: unsure.length ? unitSetting(unsure, choices) : undefined,
    columns: all.map((column) => {
      const { index, heading, label, target, reason } = column;
      return { index, heading, label, target, reason, unit: unitOf(column, specOf(column), choices.unit) };
    }),
    settings: columns.map(({ index, label, target }) => ({
      key: `c${index}`,
      label,
      value: target,
      options,
    })),
  };
}
