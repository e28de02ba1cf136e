import type { RulesContext } from '../../rules/context.js';
import { Refusal } from '../../rules/refusal.js';
import { anyOf, nameKey } from '../../rules/text.js';
import { looksLikeId } from '../state/ids.js';
import {
  buriedMatches,
  exactMatches,
  nearMatches,
  partialMatches,
  relatedNames,
  type Named,
} from './matching.js';

export type { Named };

/** Outside a game there is nobody to ask, so a misspelling is refused. */
type Asker = Pick<RulesContext, 'ask' | 'isAction'> | null;

const MOST_LISTED = 10;
export const MOST_BUTTONS = 4;
const MOST_OFFERED = 25;

interface Search<T> {
  /** As in "There is no … called". */
  what: string;
  command: `/${string}`;
  /** The ones that make sense here. */
  among: readonly T[];
  /** Found only by their exact name or when nothing else is close, so that the rules can say why they will not do. */
  orElse?: readonly T[];
  /** Tells namesakes apart. Without it, one is as good as another. */
  describe?: (candidate: T) => string;
}

export const exactMatch = <T extends Named>(text: string, candidates: readonly T[]): T | undefined =>
  exactMatches(text, candidates)[0];

function listed(candidates: readonly Named[]): string {
  const names = [...new Set(candidates.map(({ name }) => name))];
  const more = names.splice(MOST_LISTED).length;
  return anyOf([...names, ...(more ? [`${more} more`] : [])]);
}

const distinct = <T extends Named>(matches: T[], { describe }: Search<T>): T[] =>
  describe
    ? matches
    : [...new Map(matches.toReversed().map((match) => [match.name, match])).values()].reverse();

function askWhich<T extends Named>(
  game: NonNullable<Asker>,
  text: string,
  reason: string,
  matches: T[],
  { what, describe }: Search<T>,
): T | undefined {
  const hasNamesakes = new Set(matches.map(({ name }) => nameKey(name))).size < matches.length;
  const [picked] = game.ask({
    key: `name:${what}:${text}`,
    title: matches.length === 1 ? `Did you mean ${listed(matches)}?` : 'Which did you mean?',
    lines: [reason],
    options: matches
      .slice(0, MOST_OFFERED)
      .map((match) => ({ value: match.id, label: match.name, description: describe?.(match) })),
    // Only a menu shows the descriptions.
    menu: hasNamesakes || matches.length > MOST_BUTTONS ? 1 : undefined,
    decline: 'Cancel',
  });
  return matches.find(({ id }) => id === picked);
}

/** One of those that the text names equally well. */
export function oneOf<T extends Named>(game: Asker, text: string, matches: T[], search: Search<T>): T {
  const choices = distinct(matches, search);
  const reason = `More than one ${search.what} answers to “${text}”.`;
  const chosen =
    choices.length === 1 ? choices[0] : game?.isAction && askWhich(game, text, reason, choices, search);
  if (chosen) return chosen;
  throw new Refusal(`${reason} Pick yours from the suggestions.`, search.command);
}

/** Undefined when nothing in the pool is close. */
function looseMatch<T extends Named>(
  game: Asker,
  text: string,
  pool: readonly T[],
  search: Search<T>,
): T | undefined {
  const { what, command } = search;
  const partial = distinct(partialMatches(text, pool), search);
  if (new Set(partial.map(({ name }) => nameKey(name))).size > 1)
    throw new Refusal(`“${text}” could be ${listed(partial)}. Which one?`, command);
  if (partial.length) return oneOf(game, text, partial, search);

  const near = distinct(nearMatches(text, pool), search);
  const guesses = near.length ? near : distinct(buriedMatches(text, pool), search);
  if (!guesses.length) return undefined;
  const reason = `There is no ${what} called “${text}”.`;
  if (game?.isAction) return askWhich(game, text, reason, guesses, search);
  // A look changes nothing, and its heading says what was found.
  if (game && near.length === 1) return near[0];
  throw new Refusal(`${reason} Did you mean ${listed(guesses)}?`, command);
}

/**
 * An id, an exact name, or the only name that starts with the text or holds it as whole words. Anything
 * looser is a guess, which an action asks about first.
 */
export function lookUp<T extends Named>(game: Asker, text: string, search: Search<T>): T {
  const { what, command, among, orElse = [] } = search;
  for (const pool of [among, orElse]) {
    const exact = exactMatches(text, pool);
    if (exact.length) return oneOf(game, text, exact, search);
  }
  const loose = looseMatch(game, text, among, search) ?? looseMatch(game, text, orElse, search);
  if (loose) return loose;
  const unknown = looksLikeId(text)
    ? `That ${what} is not here, or not any more.`
    : `There is no ${what} called “${text}”.`;
  const related = relatedNames(text, among).slice(0, MOST_BUTTONS);
  // The first few of a long list would be no help.
  const offered = related.length || among.length > MOST_LISTED ? related : among;
  throw new Refusal(offered.length ? `${unknown} Try ${listed(offered)}.` : unknown, command);
}
