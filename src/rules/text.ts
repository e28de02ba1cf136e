import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';

/** One line, single spaces, and none of the control characters that hide or reorder text. */
export const tidyLine = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/ +/g, ' ')
    .normalize()
    .trim();

export const nameSchema = z
  .string()
  .overwrite(tidyLine)
  .min(1, 'a name cannot be empty')
  .max(LIMITS.nameLength, `a name has at most ${LIMITS.nameLength} characters`);

export function readName(text: string, helpingCommand: `/${string}`): string {
  const name = nameSchema.safeParse(text);
  if (name.success) return name.data;
  throw new Refusal(`A name needs 1 to ${LIMITS.nameLength} visible characters.`, helpingCommand);
}

/** Names are the same whatever their letter case or spacing. */
export const nameKey = (name: string): string => tidyLine(name).toLowerCase();

/** `max-hp` becomes `Max HP`. */
export const titleCase = (key: string): string =>
  key.replaceAll('-', ' ').replace(/\b(?:[hm]p\b|\w)/g, (start) => start.toUpperCase());

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const allOf = (parts: readonly string[]): string => AND.format(parts);
export const anyOf = (parts: readonly string[]): string => OR.format(parts);
