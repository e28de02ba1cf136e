import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { nameKey, tidyLine } from '../../rules/text.js';
import { looksLikeId } from '../state/ids.js';

// How well a text fits a name, from surest to loosest. What to do about each is in names.ts.

export interface Named {
  id: string;
  name: string;
}

interface Form {
  key: string;
  words: string[];
  /** The words, with one space between them. */
  phrase: string;
  numbers: string[];
  /** A last word that tells copies apart, as in `Guard B` or `Ward III`. */
  mark: string | undefined;
}

const FORMS = new LRUCache<string, Form>({
  max: 5000,
  memoMethod(text) {
    const key = nameKey(text);
    const words = key.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const numbers = key.match(/\d+/g)?.map((digits) => digits.replace(/^0+\B/, '')) ?? [];
    return { key, words, phrase: words.join(' '), numbers, mark: / ([a-z]|[ivx]+)$/.exec(key)?.[1] };
  },
});

const storedForms = new WeakMap<object, Form>();

/** A stored record never changes, so its form stays with it however many others there are. */
function formOf(named: { name: string }): Form {
  const known = storedForms.get(named);
  if (known) return known;
  const form = FORMS.memo(named.name);
  if (Object.isFrozen(named)) storedForms.set(named, form);
  return form;
}

export const keyOfNamed = (named: { name: string }): string => formOf(named).key;

type Fit = (typed: Form, name: Form) => boolean;

const numbersAgree: Fit = (typed, name) =>
  typed.numbers.every((number) => name.numbers.includes(number)) &&
  (!typed.mark || !name.mark || typed.mark === name.mark);

/** No loose match ever joins different numbers. */
const matcher =
  (fits: Fit) =>
  <T extends Named>(text: string, candidates: readonly T[]): T[] => {
    const typed = FORMS.memo(text);
    if (!typed.key || looksLikeId(typed.key)) return [];
    return candidates.filter((candidate) => {
      const name = formOf(candidate);
      return numbersAgree(typed, name) && fits(typed, name);
    });
  };

/** By id, or else by name. Of look-alikes that are both stored, the one spelled as typed. */
export function exactMatches<T extends Named>(text: string, candidates: readonly T[]): T[] {
  // A starter spell's id is its first name, which a homebrew spell may since have taken.
  const byId = candidates.find(({ id }) => id === text);
  if (byId) return [byId];
  const { key } = FORMS.memo(text);
  const alike = candidates.filter((candidate) => keyOfNamed(candidate) === key);
  const literal = alike.filter(({ name }) => name.toLowerCase() === tidyLine(text).toLowerCase());
  return literal.length ? literal : alike;
}

const hasWords: Fit = (typed, name) =>
  typed.phrase !== '' && ` ${name.phrase} `.includes(` ${typed.phrase} `);

export const holdsWords = (name: string, text: string): boolean =>
  hasWords(FORMS.memo(text), FORMS.memo(name));

/** Names that start with the text, or hold it as whole words. */
export const partialMatches = matcher(
  (typed, name) => name.key.startsWith(typed.key) || hasWords(typed, name),
);

const SHORTEST_MISSPELT_WORD = 5;

function misspells(typed: string, name: string): boolean {
  const slips = typed.length > 5 ? 2 : Number(typed.length > 2);
  return Math.abs(typed.length - name.length) <= slips && distance(typed, name) <= slips;
}

/** Names that the text misspells in whole or in part, or with a later word that starts with it. */
export const nearMatches = matcher((typed, { key, phrase, words }) => {
  if (misspells(typed.key, key)) return true;
  if (typed.phrase && ` ${phrase}`.includes(` ${typed.phrase}`)) return true;
  return (
    typed.phrase.length >= SHORTEST_MISSPELT_WORD &&
    words.some((_, at) => misspells(typed.phrase, words.slice(at, at + typed.words.length).join(' ')))
  );
});

/** Names that hold the text in the middle of a word, as "overcasting" does "casting". */
export const buriedMatches = matcher((typed, name) => typed.key.length > 1 && name.key.includes(typed.key));

const stemOf = ({ key }: Form): string => key.replace(/ ?\d+| ([a-z]|[ivx]+)$/g, '');

/** Whether some name differs from the text only in its number. */
export function hasOtherCopy(text: string, candidates: readonly Named[]): boolean {
  const stem = stemOf(FORMS.memo(text));
  return stem !== '' && candidates.some((candidate) => stemOf(formOf(candidate)) === stem);
}

const SHORTEST_TELLING_WORD = 3;
const FILLER = ['the', 'and'];
const LEAST_LIKENESS = 0.6;

/** Names that share a word or most letters with the text, likest first. These are only ever offered. */
export function relatedNames<T extends { name: string }>(text: string, candidates: readonly T[]): T[] {
  const typed = FORMS.memo(text);
  const telling = typed.words.filter(
    (word) => word.length >= SHORTEST_TELLING_WORD && !FILLER.includes(word),
  );
  const likeness = ({ key, words }: Form): number => {
    // A longer word says more: "lightning" outweighs "bolt".
    const shared = words.filter((word) => telling.includes(word)).join('').length;
    return shared + 1 - distance(typed.key, key) / Math.max(1, typed.key.length, key.length);
  };
  return candidates
    .map((candidate) => ({ candidate, score: likeness(formOf(candidate)) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}
