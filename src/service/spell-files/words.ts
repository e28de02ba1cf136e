import { anyOf, tidyLine } from '../../rules/text.js';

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

export function readWord<Word extends string>(words: readonly Word[], text: string): Word {
  const word = findWord(words, text);
  if (word === undefined) throw new Unreadable(`${quoted(text)} is not one of ${anyOf(words)}`);
  return word;
}
