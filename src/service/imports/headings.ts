import type { ColumnSpec } from './format.js';
import { withoutUnit } from './units.js';

const LONGEST_HEADING = 100;
/** More than that of any alias. */
const DOUBT_OF_PATTERN = 100;

/** `Combat Type`, `combat_type` and `combatType` are one heading. */
export const headingKey = (heading: string): string =>
  heading
    .slice(0, LONGEST_HEADING)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export interface HeadingMatch {
  column: string;
  /** 0 for the column's own name, and higher the less sure the match. */
  doubt: number;
}

export type MatchHeading = (heading: string) => HeadingMatch | undefined;

/** Also finds `Spell Level` and `Duration (rounds)`, where `noun` is "spell". */
export function headingMatcher(columns: readonly ColumnSpec[], noun: string): MatchHeading {
  const matches = new Map<string, HeadingMatch>();
  for (const { name, aliases = [] } of columns) {
    for (const [index, alias] of aliases.entries())
      matches.set(headingKey(alias), { column: name, doubt: index + 2 });
  }
  for (const { name } of columns) matches.set(headingKey(name), { column: name, doubt: 0 });

  return (heading) => {
    const whole = matches.get(headingKey(heading));
    if (whole) return whole;
    const bare = headingKey(withoutUnit(heading.slice(0, LONGEST_HEADING)).replace(/[([].*/, ''));
    const near =
      matches.get(bare) ?? (bare.startsWith(noun) ? matches.get(bare.slice(noun.length)) : undefined);
    if (near) return { column: near.column, doubt: near.doubt + 1 };
    const loose = columns.find(({ pattern }) => pattern?.test(bare));
    return loose && { column: loose.name, doubt: DOUBT_OF_PATTERN };
  };
}
