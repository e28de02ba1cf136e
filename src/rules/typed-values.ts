import { Refusal } from './refusal.js';
import { anyOf, nameKey } from './text.js';

// Values that arrive as free text, in a command, a form or a file. `parse…` gives undefined for what it cannot read.
// `read…` refuses it, and `what` names the field.

type Command = `/${string}`;

export const isOneOf = <T extends string>(options: readonly T[], text: string): text is T =>
  (options as readonly string[]).includes(text);

/** `Common Sense` and `common_sense` both become `common-sense`. */
export const asKey = (text: string): string => nameKey(text).replace(/[ _]/g, '-');

/** Spreadsheets write `6.0`, `6,00` or `6.00E+00`. Three decimals could be a thousands group, so they are refused. */
const NUMBER = /^[+-]?\d{1,9}(?:[.,]\d{1,2}|(?:[.,]\d+)?e\+?0?\d)?$/i;

export function parseWholeNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().replace(/^'/, '').replace('−', '-');
  const value = Number(plain.replace(',', '.'));
  return NUMBER.test(plain) && Number.isSafeInteger(value) ? value || 0 : undefined;
}

/** A whole number of 0 or more. */
export function parseCount(text: string): number | undefined {
  return /^\s*'?[-−]/.test(text) ? undefined : parseWholeNumber(text);
}

export function parseYesNo(text: string): boolean | undefined {
  if (['on', 'yes', 'y', 'true', '1'].includes(nameKey(text))) return true;
  return ['off', 'no', 'n', 'false', '0'].includes(nameKey(text)) ? false : undefined;
}

/** `'00` and `="00"` are how people stop a spreadsheet from dropping a zero. */
const INFINITE = ['∞', '00', "'00", '="00"', 'infinite', 'infinity'];

export const parseStars = (text: string): number | 'infinite' | undefined =>
  INFINITE.includes(nameKey(text)) ? 'infinite' : parseCount(text);

export function readWholeNumber(
  text: string,
  [lowest, highest]: readonly [number, number],
  what: string,
  command: Command,
): number {
  const value = parseWholeNumber(text) ?? NaN;
  if (value >= lowest && value <= highest) return value;
  throw new Refusal(`${what} takes a whole number from ${lowest} to ${highest}.`, command);
}

export function readYesNo(text: string, what: string, command: Command): boolean {
  const value = parseYesNo(text);
  if (value !== undefined) return value;
  throw new Refusal(`${what} is either on or off.`, command);
}

export function readOneOf<T extends string>(
  text: string,
  options: readonly T[],
  what: string,
  command: Command,
): T {
  const key = asKey(text);
  if (isOneOf(options, key)) return key;
  throw new Refusal(`${what} is one of ${anyOf(options)}.`, command);
}

export const readStars = (text: string, command: Command): number | 'infinite' =>
  parseStars(text) === 'infinite'
    ? 'infinite'
    : readWholeNumber(text, [0, 99], 'Stars (00 for infinite)', command);

export const readList = (text: string): string[] =>
  nameKey(text) === 'none'
    ? []
    : text
        .split(/[,;]/)
        .map((part) => part.trim())
        .filter(Boolean);
