import { CsvError, parse, type Options } from 'csv-parse/sync';
import { findHeader, HEADER_SEARCH_ROWS, readGrid } from './grid.js';
import { UnreadableFile } from './packing.js';
import { filledCount, MOST_COLUMNS, MOST_LINES, textOf, type Sheet, type SheetReading } from './sheet.js';

const DELIMITERS = [',', ';', '\t', '|'];
const OPEN_QUOTE = 'A quotation mark is not closed';
/** Enough to tell the delimiter by. */
const SAMPLE_LENGTH = 200_000;
/** A million, and room for line ends of two characters. */
const MOST_CELLS = 1_000_000 + 2 * MOST_LINES;
const BREAKS = new Set(Array.from([...DELIMITERS, '\n', '\r'].join(''), (mark) => mark.charCodeAt(0)));

/** Parsing is slow for each cell, empty or not, so they are counted first. */
function requireFewCells(text: string): void {
  let cells = 0;
  for (let at = 0; at < text.length; at++) {
    if (BREAKS.has(text.charCodeAt(at)) && ++cells > MOST_CELLS) {
      throw new UnreadableFile('A file can have at most a million cells, counting empty ones.');
    }
  }
}

function withoutEmptyEnd(text: string): string {
  let last = text.length - 1;
  while (last >= 0 && (BREAKS.has(text.charCodeAt(last)) || text[last] === ' ')) last--;
  const lineEnd = text.slice(last + 1).search(/[\r\n]|$/);
  return last < 0 ? '' : text.slice(0, last + 1 + lineEnd);
}

/** Unifies line ends, and drops Excel's hidden `sep=;` line and the empty rows after the last filled one. */
function tidy(text: string): string {
  const filled = withoutEmptyEnd(text);
  requireFewCells(filled || text);
  return filled
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    .replace(/^sep=.\n/i, '');
}

/** `unread` is the text from the row at which a quotation mark stopped the reading. */
function parseRecords(text: string, options: Options): { records: string[][]; unread?: string } {
  const records: string[][] = [];
  let linesRead = 0;
  try {
    parse(text, {
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      ...options,
      on_record: (record: string[], { lines }) => {
        // One cell past the limit is enough to show that a row is too wide.
        const beyond = record.slice(MOST_COLUMNS).find(Boolean) ?? [];
        records.push([...record.slice(0, MOST_COLUMNS), beyond].flat().map((cell) => cell.trim()));
        linesRead = lines;
        return null;
      },
    });
    return { records };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, unread: text.split('\n').slice(linesRead).join('\n') };
  }
}

/** Some programs quote a cell without doubling the marks inside it, as in `"A light 6" across"`. */
function doubleStrayQuotes(text: string, delimiter: string, onMend: (cell: string) => void): string {
  const cellEnd = ` *(?:[${delimiter}]|$)`;
  const quotedCell = new RegExp(`((?:^|[${delimiter}]) *")((?:[^"]+|""|"(?!${cellEnd}))*)("?)`, 'gm');
  return text.replace(quotedCell, (whole, opening: string, inside: string, closing: string) => {
    const mended = inside.replace(/""?/g, '""');
    if (!closing || mended === inside) return whole;
    onMend(inside);
    return `${opening}${mended}${closing}`;
  });
}

/** The one under which a row names the most columns, or else the one that splits the most rows alike. */
function findDelimiter(text: string, { countKnown }: SheetReading): string {
  const scored = DELIMITERS.map((delimiter) => {
    const { records } = parseRecords(text.slice(0, SAMPLE_LENGTH), { delimiter, to: HEADER_SEARCH_ROWS });
    const widths = records.map(({ length }) => length).filter((width) => width > 1);
    const alike = widths.map((width) => width * widths.filter((other) => other === width).length ** 2);
    return { delimiter, known: findHeader(records, countKnown)?.known ?? 0, alike: Math.max(0, ...alike) };
  });
  const [best] = scored.sort((a, b) => b.known - a.known || b.alike - a.alike);
  return best?.delimiter ?? ',';
}

function noteSwallowedRows(
  { headings = [], rows }: Sheet,
  delimiter: string,
  { remarks }: SheetReading,
): void {
  // In prose, a space follows a comma.
  const betweenCells = new RegExp(`[${delimiter}](?! )`);
  const width = Math.max(2, filledCount(headings) - 1);
  for (const { place, values } of rows) {
    const laterLines = values.flatMap((value) => textOf(value).split('\n', HEADER_SEARCH_ROWS).slice(1));
    if (laterLines.some((line) => line.split(betweenCells, width).length >= width)) {
      remarks.add(
        'note',
        'A cell seems to hold further rows; look for a quotation mark that is not closed',
        place,
      );
    }
  }
}

export function readCsv(fileText: string, reading: SheetReading): Sheet {
  const text = tidy(fileText);
  const delimiter = findDelimiter(text, reading);
  const options = { delimiter, to: MOST_LINES + 1 };
  const faults = new Map<number, string>();
  const { records, unread } = parseRecords(text, options);
  if (unread !== undefined) {
    const mended = doubleStrayQuotes(unread, delimiter, (cell) => {
      reading.remarks.add('changed', 'A quotation mark inside a cell is kept as text', cell.slice(0, 40));
    });
    const rest = parseRecords(mended, options);
    records.push(...rest.records);
    if (rest.unread !== undefined) {
      // Nothing closes the mark, so its row is at fault and each later line is a row.
      faults.set(records.length, OPEN_QUOTE);
      records.push(...parseRecords(rest.unread, { ...options, quote: false }).records);
    }
  }
  const sheet = readGrid(records, reading, { faults });
  noteSwallowedRows(sheet, delimiter, reading);
  return sheet;
}
