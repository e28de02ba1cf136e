import type { Character } from '../model/character.js';
import type { CreatureDesign, Loot } from '../model/creature.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES, STATS } from '../model/stats.js';

type Stats = Character['stats'];

const ORDINARY: Stats = {
  ...Object.fromEntries([...PRIMARY_ATTRIBUTES, ...SECONDARY_ATTRIBUTES].map((attribute) => [attribute, 3])),
  level: 1,
  'max-hp': 20,
  'max-stamina': 20,
  'max-resolve': 20,
  'max-sanity': 20,
  defense: 10,
  move: 6,
};
const TRAINED: Stats = { spellcasting: 5, physical: 5, mystical: 5, effect: 5 };
const CASTERS_PRIMARY_SCORE = 5;

/** The numbers that a creature has unless its entry says otherwise. */
export const usualStats = (
  { caster, primary }: Pick<CreatureDesign, 'caster' | 'primary'>,
  level = 1,
): Stats =>
  caster ? { ...ORDINARY, ...TRAINED, [primary]: CASTERS_PRIMARY_SCORE, 'mage-level': level } : ORDINARY;

/** Leaves out those that are the same as absent, so that equal sheets compare equal. */
const tidyStats = (stats: Stats): Stats =>
  Object.fromEntries(
    STATS.filter((stat) => stats[stat] && (stat !== 'size' || stats.size !== 1)).map((stat) => [
      stat,
      stats[stat],
    ]),
  );

/** Fills in whatever is not given. One with spells is a spellcaster. */
export function newDesign(given: Partial<CreatureDesign> & { name: string }): CreatureDesign {
  const design: CreatureDesign = {
    occupation: given.name,
    caster: Boolean(given.spells?.length),
    counterTalent: false,
    autoCounter: 'ask',
    primary: 'reason',
    secondary: 'language',
    stars: 3,
    stats: {},
    schools: [],
    groups: [],
    traits: [],
    numbers: [],
    attacks: [],
    spells: [],
    items: [],
    notes: '',
    ...given,
  };
  return { ...design, stats: tidyStats({ ...usualStats(design, design.stats.level), ...design.stats }) };
}

export const newLoot = (kind: Loot['kind'], name: string, details: Partial<Loot> = {}): Loot => ({
  kind,
  name,
  carried: 'pack',
  spellIds: [],
  capacity: details.spellIds?.length ?? 0,
  minimum: 0,
  mp: 0,
  maxMp: 0,
  bonuses: {},
  ...details,
});
