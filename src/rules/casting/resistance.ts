import type { Character } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import { RESISTANCES, type Resistance } from '../model/stats.js';
import { SCHOOLS, type School } from '../model/spell.js';
import type { Resisted } from '../model/events.js';

/** T5, X2–X5. Earth is of the Greater Path, but only Genesis Resistance touches it. */
const SCHOOLS_RESISTED: Record<Resistance, readonly School[]> = {
  'resist-ruby': ['fire'],
  'resist-diamond': ['wind'],
  'resist-sapphire': ['water'],
  'resist-genesis-counter': ['fire', 'wind', 'water'],
  'resist-positive': ['force', 'life', 'mind', 'light', 'holy'],
  'resist-negative': ['death', 'change', 'dark'],
  'resist-lesser': ['force', 'fire', 'death', 'change'],
  'resist-greater': ['life', 'mind', 'light', 'holy', 'wind', 'water', 'dark'],
  'resist-genesis': SCHOOLS,
};

/** X1 */
export function resist(
  target: Character,
  school: School,
  rolled: number,
): { amount: number; resisted?: Resisted } {
  const parts = RESISTANCES.filter((resistance) => SCHOOLS_RESISTED[resistance].includes(school))
    .map((resistance) => ({ resistance, percent: statOf(target, resistance) }))
    .filter(({ percent }) => percent !== 0);
  const percent = Math.min(
    100,
    parts.reduce((sum, part) => sum + part.percent, 0),
  );
  if (percent <= 0) return { amount: rolled };
  return { amount: Math.floor((rolled * (100 - percent)) / 100), resisted: { rolled, percent, parts } };
}
