import { LIMITS } from '../../rules/limits.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { nameKey } from '../../rules/text.js';
import { readCsv } from './csv.js';
import { spellFromCells } from './from-cells.js';
import { readJson } from './json.js';
import { lineAbout, refusedTable, type Row, type Table } from './table.js';
import { quoted } from './words.js';

/** Problems and notes are plain lines that may quote the user's text, so a view must escape them. */
export type SpellFileReading = { spells: SpellDesign[]; notes: string[] } | { problems: string[] };

const HOW_TO_SAVE =
  'In Excel choose Save As, then “CSV UTF-8”; in Google Sheets choose File, Download, CSV; in a text editor choose Save As with the encoding UTF-8.';
const ZERO_STARS = 'read as 0, but a spreadsheet may have turned 00 into 0; write ∞ for infinite';

function readTable(filename: string, bytes: Uint8Array): Table {
  if (bytes.length > LIMITS.uploadBytes) {
    return refusedTable(
      `The file is larger than ${LIMITS.uploadBytes / 2 ** 20} MB. Split it into smaller ones.`,
    );
  }
  if (!/\.(?:csv|tsv|txt|json)$/i.test(filename)) {
    return refusedTable(`A spell file’s name ends in .csv, .tsv, .txt or .json. ${HOW_TO_SAVE}`);
  }
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refusedTable(`The file is not UTF-8 text. ${HOW_TO_SAVE}`);
  }
  return /\.json$/i.test(filename) ? readJson(text) : readCsv(text);
}

function repeatedName({ place, cells: { name = '' } }: Row, firstPlaces: Map<string, string>): string[] {
  const key = nameKey(name);
  const first = firstPlaces.get(key);
  if (first)
    return [lineAbout(place, 'name', `${quoted(name)} is already the name in ${first.toLowerCase()}`)];
  if (key) firstPlaces.set(key, place);
  return [];
}

export function readSpellFile(filename: string, bytes: Uint8Array): SpellFileReading {
  const table = readTable(filename, bytes);
  const spells: SpellDesign[] = [];
  const notes = [...table.notes];
  const problemLists = [table.problems];
  const firstPlaces = new Map<string, string>();
  for (const row of table.rows) {
    problemLists.push(row.problems, repeatedName(row, firstPlaces));
    const reading = spellFromCells(row.cells);
    if ('problems' in reading) {
      problemLists.push(reading.problems.map(({ column, message }) => lineAbout(row.place, column, message)));
    } else {
      spells.push(reading.spell);
      if (reading.spell.stars === 0) notes.push(lineAbout(row.place, 'stars', ZERO_STARS));
    }
  }
  const problems = problemLists.flat();
  if (problems.length > 0) return { problems };
  return { spells, notes: spells.length > 0 ? notes : [...notes, 'The file holds no spells.'] };
}
