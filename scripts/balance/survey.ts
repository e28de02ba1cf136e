import { TEMPLATES } from '../../src/content/templates.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { actionsToDrop, type Matchup } from './duel.js';
import { seededDice } from './table.js';

export const CASTERS = TEMPLATES.filter(({ caster }) => caster);
const LEVELS = [1, 6, 14, 24];
/** No caster may need more than this many times the actions of another. */
export const WIDEST_SPREAD = 2;

export interface Row extends Omit<Matchup, 'template'> {
  /** For each of CASTERS, the mean casts and blows that a duel took. */
  means: number[];
  spread: number;
}

export function survey(duels: number, seed: number): Row[] {
  const rollDie = seededDice(seed);
  const settings = [false, true].flatMap((prepared) =>
    PRESET_NAMES.flatMap((preset) => LEVELS.map((level) => ({ prepared, preset, level }))),
  );
  return settings.map((setting) => {
    const counts = CASTERS.map((template) => actionsToDrop({ ...setting, template }, duels, rollDie));
    const means = counts.map((actions) => actions.reduce((sum, each) => sum + each, 0) / duels);
    return {
      ...setting,
      means,
      spread: Math.max(...means) / Math.min(...means),
    };
  });
}
