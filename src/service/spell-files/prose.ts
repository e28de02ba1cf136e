import { withoutMarkup } from '../imports/markup.js';

// A description as plain sentences.

const LONGEST = 3200;
const UPGRADE =
  /\b(?:at higher levels|using a higher.level|cantrip upgrade|heightened \(|upcast|when you cast this spell using)/i;
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Without markup, and without what it says of casting at a higher level. */
export const baseText = (text: string): string =>
  withoutMarkup(text.slice(0, LONGEST))
    .replace(/\[([^[\]]{1,60})\]\([^()]{1,200}\)/g, '$1')
    .replace(/[‐‑]/g, '-')
    .replace(/(?<=\d-) (?=foot)/g, '')
    .replace(/(?<=[a-z,]) ?\n ?(?=[a-z])/g, ' ')
    .split(UPGRADE)[0] ?? '';

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=(?<!\bft)[.!?])\s*(?=[A-Z])|\n/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /\w/.test(sentence));

/** `3` or `three` */
export const countOf = (word: string): number | undefined =>
  Number(word) || COUNTS.indexOf(word.toLowerCase()) + 1 || undefined;

const OWN_DICE = /\b(?:takes?|loses?|deals?|regains?|heals?) \d*d\d+[^.]{0,30}\b(?:damage|hit points)\b/i;
const ON_TOP = /\b(?:also|then|extra|additional|rounds?|turns?|later|if|you (?:take|lose))\b/i;

/** Whether the text gives the spell dice of its own, which are not on top of others. */
export const givesDice = (text: string): boolean =>
  sentencesOf(baseText(text)).some((sentence) => OWN_DICE.test(sentence) && !ON_TOP.test(sentence));

/** Whether the text gives these dice at all, plainly or not. */
export const mentions = (text: string, dice: string): boolean =>
  baseText(text)
    .replaceAll(' ', '')
    .includes(/\d*d\d+|\d+/.exec(dice)?.[0] ?? dice);
