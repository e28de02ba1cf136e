import { headingKey } from './headings.js';
import { listOf, TEXT_KEYS, wordsAt } from './nested.js';
import { UnreadableFile } from './packing.js';
import { isObject, parseJson } from './parse-json.js';
import { readGrid } from './grid.js';
import { MOST_COLUMNS, MOST_LINES, textOf, tooManyLines, tooWide } from './sheet.js';
import type { Row, Sheet, SheetReading, Value } from './sheet.js';

const DEEPEST_LIST = 3;
const CODE_FENCE = /^```\w*([^]*)```$/;

/** `{ "name": "Holy", "url": … }` stands for its name. Any other object is spelled out. */
function toValue(value: unknown): Exclude<Value, undefined> {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((item) => textOf(toValue(item))).filter(Boolean);
  if (!isObject(value)) return '';
  const isReference = Object.keys(value).every((key) => /^(?:name|index|id|key|slug|url)$/i.test(key));
  if (isReference && typeof value.name === 'string') return value.name;
  const [name, text] = [wordsAt(value, 'name'), wordsAt(value, ...TEXT_KEYS)];
  if (name && text) return `${name}. ${text}`;
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${textOf(toValue(inner))}`)
    .join(', ');
}

interface List {
  path: string;
  entries: unknown[];
}

/** Whatever could be the list: an array, an object keyed by name, or one entry alone. */
function listsIn(value: unknown, path: string[]): List[] {
  const list = (entries: unknown[]): List => ({ path: path.join('.'), entries });
  if (Array.isArray(value)) return !path.length || value.some(isObject) ? [list(value)] : [];
  if (!isObject(value) || path.length >= DEEPEST_LIST) return [];
  const members = Object.entries(value);
  const keyed = members.flatMap(([name, entry]) => {
    if (!isObject(entry)) return [];
    return Object.keys(entry).some((key) => headingKey(key) === 'name') ? entry : { name, ...entry };
  });
  return [
    ...members.slice(0, MOST_COLUMNS).flatMap(([key, inner]) => listsIn(inner, [...path, key])),
    ...(keyed.length && keyed.length === members.length ? [list(keyed)] : []),
    ...(path.length ? [] : [list([value])]),
  ];
}

/** The list whose entries name the most columns. Others like it, such as one for each level, are read with it. */
function findEntries(json: unknown, { countKnown, remarks }: SheetReading): unknown[] {
  const lists = listsIn(json, []).map((list) => ({
    ...list,
    known: countKnown(Object.keys(list.entries.find(isObject) ?? {}).slice(0, MOST_COLUMNS)),
  }));
  const [best, ...others] = lists.sort((a, b) => b.known - a.known || b.entries.length - a.entries.length);
  if (!best || (!best.known && !Array.isArray(json))) {
    throw new UnreadableFile('That file holds no list in square brackets, such as [{ "name": "Spark" }].');
  }
  if (!best.path) return best.entries;
  const siblings = others.filter(({ path }) => path && !path.startsWith(`${best.path}.`));
  const alike = siblings.filter(({ known }) => known === best.known);
  for (const list of siblings) {
    const cause = alike.includes(list)
      ? 'A further list is read too'
      : 'Another list in the file is not read';
    remarks.add('changed', cause, list.path.slice(0, 40));
  }
  return [best, ...alike].flatMap(({ entries }) => entries);
}

export function readJson(text: string, reading: SheetReading): Sheet {
  const entries = findEntries(parseJson(text.trim().replace(CODE_FENCE, '$1')), reading);
  if (entries.length > MOST_LINES) throw tooManyLines();
  if (entries.length && entries.every((entry) => Array.isArray(entry))) {
    return readGrid(
      entries.map((entry: unknown[]) => entry.map((cell) => textOf(toValue(cell)))),
      reading,
    );
  }

  const headings: string[] = [];
  const indexes = new Map<string, number>();
  const rows = entries.map((entry, index): Row => {
    const place = `Entry ${index + 1}`;
    if (!isObject(entry)) {
      const fault = 'An entry is not an object, such as { "name": "Spark" }';
      return { place, values: [toValue(entry)], fault };
    }
    const row: Row = { place, values: [] };
    for (const [heading, value] of Object.entries(entry)) {
      const key = headingKey(heading);
      const at = indexes.get(key) ?? headings.push(heading.trim() || '(blank)') - 1;
      if (at >= MOST_COLUMNS) throw tooWide(place);
      indexes.set(key, at);
      if (row.values[at] !== undefined) row.fault = 'An entry has one key twice, spelled in two ways';
      row.values[at] = toValue(value);
      if (listOf(value).some(isObject)) (row.nested ??= [])[at] = value;
    }
    return row;
  });
  return { headings, rows, settings: [] };
}
