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

/** Separates a suggestion's name from its details. */
export const DETAIL_MARK = ' · ';

export const nameSchema = z
  .string()
  .overwrite(tidyLine)
  .min(1, 'a name cannot be empty')
  .max(LIMITS.nameLength, `a name has at most ${LIMITS.nameLength} characters`);

export function readName(text: string, helpingCommand: `/${string}`): string {
  const name = nameSchema.safeParse(text);
  if (name.success && nameKey(name.data)) return name.data;
  throw new Refusal(`A name needs 1 to ${LIMITS.nameLength} visible characters.`, helpingCommand);
}

/** Each Latin capital, with the Cyrillic and Greek ones that are drawn the same. */
const LOOK_ALIKES = new Map(
  'AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ'
    .split(' ')
    .flatMap((group) => Array.from(group, (letter) => [letter, group.charAt(0)] as const)),
);

/** Names that look the same are the same, whatever their letter case, spacing or invisible characters. */
export function nameKey(name: string): string {
  if (/^[\w'-]+(?: [\w'-]+)*$/.test(name)) return name.toLowerCase();
  const plain = tidyLine(name)
    .replace(/[‘’‚‛ʼʻʹ′`´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\u2800/g, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, (letter) => LOOK_ALIKES.get(letter) ?? letter);
  return tidyLine(plain).toLowerCase();
}

/** `max-hp` becomes `Max HP`. */
export const titleCase = (key: string): string =>
  key.replaceAll('-', ' ').replace(/\b(?:(?:[hm]p|gm)\b|\w)/g, (start) => start.toUpperCase());

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const allOf = (parts: readonly string[]): string => AND.format(parts);
export const anyOf = (parts: readonly string[]): string => OR.format(parts);
