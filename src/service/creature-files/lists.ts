import { quoted, readLiteral, Unreadable } from '../../rules/model/notation.js';
import { nameKey, tidyLine } from '../../rules/text.js';
import { Refusal } from '../../rules/refusal.js';

// Lists in a cell or a form, whose entries may have details: `Ring (ruby 15, worn); Rope`.

const TOKEN = /"(?:[^"\\]|\\.)*"|[^]/g;

/** Splits at commas, semicolons and line ends, but not inside brackets, quotation marks or a number such as 1,000. */
export function splitList(text: string): string[] {
  if (nameKey(text) === 'none') return [];
  const parts: string[] = [];
  let [part, depth] = ['', 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(') depth++;
    if (token === ')') depth = Math.max(0, depth - 1);
    const isInNumber = token === ',' && /^\d,\d{3}(?!\d)/.test(text.slice(Math.max(0, index - 1), index + 5));
    if (depth || isInNumber || !',;\n'.includes(token)) {
      part += token;
      continue;
    }
    parts.push(part);
    part = '';
  }
  if (depth) throw new Unreadable(`${quoted(part.trim())} lacks its closing bracket`);
  return [...parts, part].map(tidyLine).filter(Boolean);
}

/** An entry's name, still in its quotation marks if it has any, and what is in the brackets after it. */
export function splitDetails(entry: string): { head: string; details: string[] } {
  const opening = [...entry.matchAll(TOKEN)].find(([token]) => token === '(')?.index;
  return opening === undefined || !entry.endsWith(')')
    ? { head: entry, details: [] }
    : { head: entry.slice(0, opening).trim(), details: splitList(entry.slice(opening + 1, -1)) };
}

export const withDetails = (head: string, details: (string | false | undefined)[]): string =>
  details.some(Boolean) ? `${head} (${details.filter(Boolean).join(', ')})` : head;

export const unquote = (text: string): string => readLiteral(text) ?? text;

/** In quotation marks where it could be taken for notation. */
export const quote = (name: string): string =>
  /[,;()"]|^\d|^none$/i.test(name) ? JSON.stringify(name) : name;

/** Why a reader gave up, as a lower-case clause. Any other error is passed on. */
export function problemOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  if (!(error instanceof Refusal)) throw error;
  return error.message.replace(/^\p{Lu}(?!\p{Lu})/u, (capital) => capital.toLowerCase()).replace(/\.$/, '');
}
