import { DiceRefusal } from './refusal.js';

const STARTS_AS_WORDS = /^(?:\p{L}|\p{Extended_Pictographic}|\d+(?:st|nd|rd|th)\b)/iu;
const STARTS_AS_NOTATION =
  /^(?:[psld]|x ?\d+|(?:k[hl]?|d[hl]?|r[or]?|e)[<=>]*\d+|k[hl]|d[hl])(?:$|[ )!+*×/])/i;
const HOLDS_DICE = /\b\d*d[\d%]|\b(?:adv|dis)(?:$| )/i;
const HOLDS_ARITHMETIC = /(?:[+*×]| [-−–/÷]) ?(?:[\d(]|[psl](?:$| ))/i;

/** Trailing words are a label unless they look like more of the roll, which would then go unrolled. */
export function readTrailingLabel(rest: string): string {
  const label = rest.trim();
  const words = label.replace(/^[(["'“‘]+/, '');
  if (!rest.startsWith(' ') || !STARTS_AS_WORDS.test(words) || STARTS_AS_NOTATION.test(words)) {
    throw new DiceRefusal(`“${label}” does not fit after the rest (a sign such as + may be missing)`);
  }
  if (HOLDS_DICE.test(words) || HOLDS_ARITHMETIC.test(words)) {
    throw new DiceRefusal(`“${label}” mixes words with dice or sums (put the words last, after a #)`);
  }
  return label;
}
