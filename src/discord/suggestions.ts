import fuzzysort from 'fuzzysort';
import { LRUCache } from 'lru-cache';
import { DETAIL_MARK, nameKey } from '../rules/text.js';
import { keyOfNamed, relatedNames } from '../service/lookup/matching.js';
import { label } from './fit.js';
import { DISCORD } from './limits.js';

export interface Suggestion {
  name: string;
  value: string;
  /** Shown after the name. */
  detail?: string;
}

/** fuzzysort's own cache would keep every name on every server for good. */
const preparedNames = new LRUCache<string, ReturnType<typeof fuzzysort.prepare>>({
  max: 5000,
  memoMethod: (name) => fuzzysort.prepare(name),
});

/** Those that start with the text, then those that hold it, and only when there are none, looser matches. */
export function matching<T extends { name: string }>(text: string, candidates: readonly T[]): T[] {
  const key = nameKey(text);
  const starting: T[] = [];
  const holding: T[] = [];
  for (const candidate of candidates) {
    const name = keyOfNamed(candidate);
    const at = name.indexOf(key);
    if (name === key) starting.unshift(candidate);
    else if (at >= 0) (at ? holding : starting).push(candidate);
  }
  if (starting.length || holding.length) return [...starting, ...holding];
  const abbreviated = fuzzysort
    .go(key, candidates, {
      key: ({ name }) => preparedNames.memo(name),
      limit: DISCORD.suggestions,
      threshold: 0,
    })
    .map(({ obj }) => obj);
  return [...new Set([...relatedNames(text, candidates), ...abbreviated])];
}

/** The candidates that match the text, each submitting its id. */
export const suggestById = <T extends { id: string; name: string }>(
  text: string,
  candidates: readonly T[],
  detail?: (candidate: T) => string,
): Suggestion[] =>
  matching(text, candidates)
    .slice(0, DISCORD.suggestions)
    .map((candidate) => ({
      name: candidate.name,
      value: candidate.id,
      detail: detail?.(candidate),
    }));

export const labelOf = ({ name, detail }: Suggestion): string =>
  label(detail ? [name, ...detail.split(/, ?/)].join(DETAIL_MARK) : name, DISCORD.optionText);

export const toChoices = (suggestions: Suggestion[]): { name: string; value: string }[] =>
  suggestions
    .filter(({ value }) => value.length <= DISCORD.optionText)
    .slice(0, DISCORD.suggestions)
    .map((suggestion) => ({ name: labelOf(suggestion), value: suggestion.value }));
