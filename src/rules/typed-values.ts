import { Refusal } from './refusal.js';
import type { Stars } from './model/stars.js';
import { anyOf, nameKey } from './text.js';

// Readers for values that arrive as free text. `what` names the field in a refusal.

type Command = `/${string}`;

export const isOneOf = <T extends string>(options: readonly T[], text: string): text is T =>
  (options as readonly string[]).includes(text);

/** `Common Sense` and `common_sense` both become `common-sense`. */
export const asKey = (text: string): string => nameKey(text).replace(/[ _]/g, '-');

export function readWholeNumber(
  text: string,
  [lowest, highest]: readonly [number, number],
  what: string,
  command: Command,
): number {
  const digits = text.trim().replace('−', '-');
  const value = /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
  if (value >= lowest && value <= highest) return value || 0;
  throw new Refusal(`${what} takes a whole number from ${lowest} to ${highest}.`, command);
}

export function readYesNo(text: string, what: string, command: Command): boolean {
  if (['on', 'yes', 'true', '1'].includes(nameKey(text))) return true;
  if (['off', 'no', 'false', '0'].includes(nameKey(text))) return false;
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

export const readStars = (text: string, command: Command): Stars =>
  ['00', '∞', 'infinite'].includes(nameKey(text))
    ? 'infinite'
    : readWholeNumber(text, [0, 99], 'Stars (00 for infinite)', command);

export const readList = (text: string): string[] =>
  nameKey(text) === 'none'
    ? []
    : text
        .split(/[,;]/)
        .map((part) => part.trim())
        .filter(Boolean);
