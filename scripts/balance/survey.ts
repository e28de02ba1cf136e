import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { TEMPLATES } from '../../src/content/templates.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { castsToDrop, type Matchup } from './duel.js';

export const CASTERS = TEMPLATES.filter(({ caster }) => caster);
const LEVELS = [1, 6, 14, 24];
/** No caster may need more than this many times the casts of another. */
export const WIDEST_SPREAD = 2;

export interface Row extends Omit<Matchup, 'template'> {
  /** For each of CASTERS, the mean casts of the duels that it won. */
  means: number[];
  spread: number;
  /** The share of duels in which the caster ran out of MP. */
  ranDry: number;
}

export function survey(duels: number, seed: number): Row[] {
  const random = xoroshiro128plus(seed);
  // A small seed's first outputs are far from random.
  random.jump();
  const rollDie = (sides: number): number => uniformInt(random, 1, sides);
  const settings = [false, true].flatMap((prepared) =>
    PRESET_NAMES.flatMap((preset) => LEVELS.map((level) => ({ prepared, preset, level }))),
  );
  return settings.map((setting) => {
    const wins = CASTERS.map((template) =>
      castsToDrop({ ...setting, template }, duels, rollDie).filter(Number.isFinite),
    );
    const means = wins.map((casts) => casts.reduce((sum, each) => sum + each, 0) / casts.length);
    return {
      ...setting,
      means,
      spread: Math.max(...means) / Math.min(...means),
      ranDry: 1 - wins.flat().length / (duels * CASTERS.length),
    };
  });
}
