import { distance } from 'fastest-levenshtein';
import { Refusal } from '../../rules/refusal.js';
import { anyOf, nameKey } from '../../rules/text.js';
import { looksLikeId } from '../ids.js';

export interface Named {
  id: string;
  name: string;
}

const MOST_LISTED = 10;

export function exactMatch<T extends Named>(text: string, candidates: readonly T[]): T | undefined {
  const key = nameKey(text);
  // A starter spell's id is its first name, which a homebrew spell may since have taken.
  const byId = candidates.find(({ id }) => id === text);
  return byId ?? candidates.find(({ name }) => name.toLowerCase() === key);
}

/** Names that contain the text, or else names that it misspells. */
export function closeMatches<T extends Named>(text: string, candidates: readonly T[]): T[] {
  const key = nameKey(text);
  if (!key || looksLikeId(key)) return [];
  const containing = candidates.filter(({ name }) => name.toLowerCase().includes(key));
  const slips = key.length > 5 ? 2 : Number(key.length > 2);
  return containing.length
    ? containing
    : candidates.filter(({ name }) => distance(name.toLowerCase(), key) <= slips);
}

interface Search<T> {
  /** As in "There is no … called". */
  what: string;
  command: `/${string}`;
  /** The ones that make sense here. */
  among: readonly T[];
  /** Found only by their exact name or when nothing else is close, so that the rules can say why they will not do. */
  orElse?: readonly T[];
}

/** An id or exact name, then a single close match. Anything else is refused with the candidates. */
export function lookUp<T extends Named>(text: string, { what, command, among, orElse = [] }: Search<T>): T {
  const exact = exactMatch(text, among) ?? exactMatch(text, orElse);
  if (exact) return exact;
  const near = closeMatches(text, among);
  const matches = near.length ? near : closeMatches(text, orElse);
  const names = [...new Set(matches.map(({ name }) => name))];
  if (matches[0] && names.length === 1) return matches[0];
  const listed = (all: string[]): string =>
    anyOf([
      ...all.slice(0, MOST_LISTED),
      ...(all.length > MOST_LISTED ? [`${all.length - MOST_LISTED} more`] : []),
    ]);
  if (names.length) throw new Refusal(`“${text}” could be ${listed(names)}. Which one?`, command);
  const unknown = looksLikeId(text)
    ? `That ${what} is not here, or not any more.`
    : `There is no ${what} called “${text}”.`;
  throw new Refusal(
    among.length ? `${unknown} Try ${listed(among.map(({ name }) => name))}.` : unknown,
    command,
  );
}
