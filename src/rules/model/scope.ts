import { nameKey, nameSchema, tidyLine, titleCase } from '../text.js';
import { findWord, Unreadable } from './notation.js';
import { SCHOOLS } from './schools.js';
import { SPELL_TYPES } from './spell-types.js';
import type { Stat } from './stats.js';

// A bonus may count only for some spells: those of a school, those of a type, or one by its name.

/** The numbers that are read for one spell at a time. */
export const SPELL_STATS = ['star-rating', 'cost', 'attack', 'damage'] as const satisfies Stat[];
export const isSpellStat = (name: string): name is (typeof SPELL_STATS)[number] =>
  SPELL_STATS.some((stat) => stat === name);

const kindOfSpell = (text: string): string | undefined => findWord([...SCHOOLS, ...SPELL_TYPES], text);

export const scopeSchema = nameSchema.refine(
  (name) => !/[;,]/.test(name),
  'cannot have a comma or a semicolon',
);

export const namesOneSpell = (scope: string): boolean => !kindOfSpell(scope);

export function readScope(stat: string, text: string): string {
  if (!isSpellStat(stat)) throw new Unreadable('“for” goes only with star-rating, cost, attack and damage');
  const kind = kindOfSpell(text.replace(/\s+spells?$/i, ''));
  const scope = scopeSchema.safeParse(kind ? titleCase(kind) : tidyLine(text));
  if (scope.success) return scope.data;
  throw new Unreadable(`what follows “for” ${scope.error.issues[0]?.message ?? ''}`);
}

export interface SpellKind {
  name: string;
  school: string;
  types: readonly string[];
}

export function isInScope(scope: string, { name, school, types }: SpellKind): boolean {
  const kind = kindOfSpell(scope);
  return kind ? kind === school || types.includes(kind) : nameKey(scope) === nameKey(name);
}

/** What follows a bonus, with its leading space. */
export const scopeText = (scope: string | undefined): string =>
  scope === undefined ? '' : ` for ${scope}${namesOneSpell(scope) ? '' : ' spells'}`;
