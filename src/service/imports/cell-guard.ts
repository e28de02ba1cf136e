import { readLiteral } from '../../rules/model/notation.js';

const FORMULA_SIGN = '[=+\\-@＝＋－＠]';
const NEEDS_APOSTROPHE = new RegExp(`^(?:${FORMULA_SIGN}|')`);
/** A spreadsheet that expects semicolons ignores our quotes, and starts a new cell after one or after a line break. */
const FORMULA_AFTER_BREAK = new RegExp(`[;\\n](?:[^\\S\\n]|")*${FORMULA_SIGN}`);
const ALTERED_BY_READING = /^\s|\s$|(?!\n)[\p{Cc}\p{Cs}]/u;

/** Makes text safe to open in a spreadsheet, in a way that `unguardCell` undoes exactly. */
export function guardCell(text: string): string {
  if (ALTERED_BY_READING.test(text) || FORMULA_AFTER_BREAK.test(text)) {
    return `'${JSON.stringify(text).replaceAll(';', '\\u003b')}`;
  }
  return NEEDS_APOSTROPHE.test(text) ? `'${text}` : text;
}

/** An apostrophe that `guardCell` would not have added, as in `'Tis`, belongs to the text. */
export function unguardCell(cell: string): string {
  if (!cell.startsWith("'")) return cell;
  const rest = cell.slice(1);
  return NEEDS_APOSTROPHE.test(rest) ? rest : (readLiteral(rest) ?? cell);
}
