import type { Character } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import { RESISTANCES, sheetNumber } from '../model/stats.js';
import type { School } from '../model/spell.js';
import type { Resisted } from '../model/events.js';

/** X1: all resistances to the school add up, to at most 100%. Below 0 they add damage, up to double. */
export function resist(
  target: Character,
  school: School,
  rolled: number,
): { amount: number; resisted?: Resisted } {
  const parts = RESISTANCES.filter((resistance) => sheetNumber(resistance).resists?.includes(school))
    .map((resistance) => ({ resistance, percent: statOf(target, resistance) }))
    .filter(({ percent }) => percent !== 0);
  const total = parts.reduce((sum, part) => sum + part.percent, 0);
  const percent = Math.max(-100, Math.min(100, total));
  if (!percent) return { amount: rolled };
  return { amount: Math.floor((rolled * (100 - percent)) / 100), resisted: { rolled, percent, parts } };
}
