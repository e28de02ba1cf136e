import { TEMPLATES } from '../../src/content/templates.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { actionsToDrop, type Matchup } from './duel.js';
import { seededDice } from './table.js';

export const CASTERS = TEMPLATES.filter(({ caster }) => caster);
const LEVELS = [1, 6, 14, 24];
/** No caster may need more than this many times the actions of another. */
export const WIDEST_SPREAD = 2;

export interface Row extends Omit<Matchup, 'template'> {
  /** For each of CASTERS, the mean casts and blows of the duels that it won. */
  means: number[];
  spread: number;
  /** The share of duels in which the caster ran out of MP. */
  ranDry: number;
}

export function survey(duels: number, seed: number): Row[] {
  const rollDie = seededDice(seed);
  const settings = [false, true].flatMap((prepared) =>
    PRESET_NAMES.flatMap((preset) => LEVELS.map((level) => ({ prepared, preset, level }))),
  );
  return settings.map((setting) => {
    const counts = CASTERS.map((template) =>
      actionsToDrop({ ...setting, template }, duels, rollDie).filter(Number.isFinite),
    );
    const means = counts.map((actions) => actions.reduce((sum, each) => sum + each, 0) / actions.length);
    return {
      ...setting,
      means,
      spread: Math.max(...means) / Math.min(...means),
      ranDry: 1 - counts.flat().length / (duels * CASTERS.length),
    };
  });
}
