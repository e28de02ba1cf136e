import type { Character } from '../model/character.js';
import { withinRange, type Stat } from '../model/stats.js';
import { MOST_STARS } from '../model/stars.js';
import { addStars, rankAt } from './figures.js';

// House growth: neither game says what a level adds to these numbers.

export const HP_A_LEVEL = 4;

/** The levels at which each number rises by 1. */
export const GROWTH_LEVELS = {
  primary: [4, 8, 12, 16, 20, 24],
  secondary: [6, 12, 18, 24],
  defense: [5, 10, 15, 20],
  attack: [10, 15, 20],
  picks: [9, 13, 17, 21],
};

/** B3: a template's Lore reaches a default tome of this level, and each level above it adds 1. */
export const STUDY_GROWS_AFTER = 6;
export const studyGrowth = (level: number): number => Math.max(0, level - STUDY_GROWS_AFTER);

/**
 * Adds what the levels between bring, or takes it off going down. It builds on whatever the sheet holds, so
 * a template is untouched at its own level and so are a GM's edits. MP follows P and S (M1).
 */
export function grow(character: Character, from: number, to: number): void {
  const steps = (levels: number[]): number =>
    levels.filter((level) => level <= to).length - levels.filter((level) => level <= from).length;
  const add = (stat: Stat, amount: number): void => {
    if (amount) character.stats[stat] = withinRange(stat, (character.stats[stat] ?? 0) + amount);
  };
  add('max-hp', HP_A_LEVEL * (to - from));
  add(character.caster ? character.primary : 'reason', steps(GROWTH_LEVELS.primary));
  add('defense', steps(GROWTH_LEVELS.defense));
  add('attack', steps(GROWTH_LEVELS.attack));
  // Stars keep step with Rank, so that a spell which reaches an equal does so at every level (T4).
  const stars = addStars(character.stars, rankAt(to) - rankAt(from));
  character.stars = stars === 'infinite' ? stars : Math.min(MOST_STARS, stars);
  if (!character.caster) return;
  add(character.secondary, steps(GROWTH_LEVELS.secondary));
  add('spells-known', steps(GROWTH_LEVELS.picks));
  add('lore', studyGrowth(to) - studyGrowth(from));
}
