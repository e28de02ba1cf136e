import { distance } from 'fastest-levenshtein';
import { anyOf, tidyLine } from '../text.js';

// The pieces that the readers of spell notation share.

/** Thrown by the notation's readers; the message is a lower-case clause. */
export class Unreadable extends Error {}

const QUOTED_LENGTH = 40;

/** A user's text, short enough and flat enough for a one-line message. */
export function quoted(text: string): string {
  const shown = tidyLine(text.slice(0, QUOTED_LENGTH));
  return `“${shown}${text.length > QUOTED_LENGTH ? '…' : ''}”`;
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_-]/gu, '');

/** `Combat Type`, `combat_type` and `combatType` all find `combat-type`. */
export function findWord<Word extends string>(words: readonly Word[], text: string): Word | undefined {
  const letters = lettersOf(text);
  return words.find((word) => word.replaceAll('-', '') === letters);
}

/** The word that the text is a slip or two away from. */
export function nearestWord<Word extends string>(
  words: readonly Word[],
  text: string,
  mostSlips = 2,
): Word | undefined {
  const letters = lettersOf(text.slice(0, QUOTED_LENGTH));
  return words
    .map((word) => ({ word, slips: distance(lettersOf(word), letters) }))
    .filter(({ word, slips }) => slips <= (word.length > 4 ? mostSlips : 1))
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}

export const didYouMean = (form: string | undefined): string => (form ? ` (did you mean “${form}”?)` : '');

export function readWord<Word extends string>(words: readonly Word[], text: string): Word {
  const word = findWord(words, text);
  if (word !== undefined) return word;
  throw new Unreadable(
    `${quoted(text)} is not one of ${anyOf(words)}${didYouMean(nearestWord(words, text))}`,
  );
}

/** The longest of `words` that opens the text, typed with hyphens or spaces, and what follows it. */
export function splitOpening<Word extends string>(
  words: readonly Word[],
  text: string,
): [Word, string] | undefined {
  const opening = text.toLowerCase().replace(/[\s_]/g, '-');
  const [word] = words
    .filter((each) => opening.startsWith(each) && !/[a-z]/.test(opening.charAt(each.length)))
    .sort((a, b) => b.length - a.length);
  return word && [word, text.slice(word.length).trim()];
}

/** The text inside a JSON string, the form in which an export keeps what trimming or a spreadsheet would alter. */
export function readLiteral(text: string): string | undefined {
  if (!text.startsWith('"')) return undefined;
  try {
    return JSON.parse(text) as string;
  } catch {
    return undefined;
  }
}
