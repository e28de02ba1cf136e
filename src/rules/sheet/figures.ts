import type { Variables } from '../dice/index.js';
import { isOn, type Settings } from '../model/settings.js';
import type { Stars } from '../model/spell.js';
import { modifiersOf, type Character } from '../model/character.js';
import { sheetNumber, withinRange, type Pool, type Stat, type GearStat } from '../model/stats.js';
import type { Item } from '../model/item.js';
import { bonusFor } from '../model/bonuses.js';
import type { SpellKind } from '../model/scope.js';

/** All that the figures depend on, which a bestiary's creature has too. */
type Sheet = Pick<Character, 'stats' | 'effects' | 'caster' | 'primary' | 'secondary'> & {
  items: Pick<Item, 'carried' | 'bonuses'>[];
};

/** The number on the sheet, with gear in use and running effects. */
export function statOf(character: Sheet, stat: Stat): number {
  if (!sheetNumber(stat).gear) {
    const change = modifiersOf(character, stat);
    // The rules count on these staying in range: nobody has a negative move or a fourth hand.
    return change
      ? withinRange(stat, withinRange(stat, character.stats[stat] ?? 0) + change)
      : (character.stats[stat] ?? 0);
  }
  let total = (character.stats[stat] ?? 0) + modifiersOf(character, stat);
  for (const item of character.items) {
    if (item.carried !== 'pack') total += item.bonuses[stat as GearStat] ?? 0;
  }
  return total;
}

/** The number as it stands for one spell, with the bonuses that count only for some. */
export function statFor(character: Sheet, stat: GearStat, spell: SpellKind): number {
  const own = (character.stats[stat] ?? 0) + modifiersOf(character, stat, spell);
  return character.items.reduce(
    (sum, { carried, bonuses }) => (carried === 'pack' ? sum : sum + bonusFor(bonuses, stat, spell)),
    own,
  );
}

/** Without gear or effects. What is gained for good, such as a level or a spell, goes by this. */
export const baseStatOf = (character: Character, stat: Stat): number => character.stats[stat] ?? 0;

/** M4: a non-caster's P is Reason. */
export const primaryScore = (character: Sheet): number =>
  statOf(character, character.caster ? character.primary : 'reason');
export const secondaryScore = (character: Sheet): number =>
  character.caster ? statOf(character, character.secondary) : 0;

export function variablesOf(character: Character, settings: Settings): Variables {
  // V2: a dabbler's spells scale with mage level, unless a facet says otherwise.
  const byMageLevel = isOn(settings, 'dabbling') && !statOf(character, 'facet-scaling');
  return {
    P: primaryScore(character),
    S: secondaryScore(character),
    L: statOf(character, byMageLevel ? 'mage-level' : 'level'),
  };
}

/** M1, M2: maximum MP is 4 × P + S for a caster, and 10 + Reason for anyone else. */
export function maxOf(character: Sheet, pool: Pool): number {
  if (pool !== 'mp') return statOf(character, `max-${pool}`);
  const natural = character.caster
    ? 4 * primaryScore(character) + secondaryScore(character)
    : 10 + statOf(character, 'reason');
  return Math.max(0, natural + statOf(character, 'bonus-mp'));
}

/** T4: Rank rises at levels 8, 16 and 24. */
export const rankAt = (level: number): number => Math.min(3, Math.floor(level / 8));
export const rankOf = (character: Character): number => rankAt(statOf(character, 'level'));

export const addStars = (stars: Stars, more: number): Stars =>
  stars === 'infinite' ? stars : Math.max(0, stars + more);
export const reaches = (rating: Stars, stars: Stars): boolean =>
  rating === 'infinite' || (stars !== 'infinite' && rating >= stars);
export const starDefense = (character: Character): Stars =>
  addStars(character.stars, statOf(character, 'star-defense'));
