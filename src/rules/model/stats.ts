export const PRIMARY_ATTRIBUTES = ['reason', 'math', 'drive', 'intuition', 'rhetoric'] as const;
export const SECONDARY_ATTRIBUTES = ['language', 'common-sense', 'voice', 'beauty'] as const;
export const PROFICIENCIES = [
  'physical',
  'mystical',
  'effect',
  'aura',
  'elemental',
  'magic',
  'bludgeon',
] as const;
export const FACETS = ['facet-slots', 'facet-hands', 'facet-focus', 'facet-scaling'] as const;

export const RESISTANCES = [
  'resist-ruby',
  'resist-diamond',
  'resist-sapphire',
  'resist-genesis-counter',
  'resist-positive',
  'resist-negative',
  'resist-lesser',
  'resist-greater',
  'resist-genesis',
] as const;
export type Resistance = (typeof RESISTANCES)[number];

/** The numbers that a spell, a GM's effect or a piece of gear can raise or lower. */
export const MODIFIABLE_STATS = [
  'spellcasting', // counterspell checks, on either side
  'attack', // attack rolls
  'damage', // damage that the character's spells deal
  'defense',
  'speed', // initiative
  'lore',
  'intelligence',
  'comprehension',
  'transcription',
  'cost', // MP added to each spell's cost
  'star-rating', // the rating of the character's spells
  'star-defense', // the stars that a hostile spell must reach
  ...RESISTANCES,
] as const;
export type ModifiableStat = (typeof MODIFIABLE_STATS)[number];

export const STATS = [
  'level',
  'mage-level',
  ...PRIMARY_ATTRIBUTES,
  ...SECONDARY_ATTRIBUTES,
  'max-hp',
  'max-stamina',
  'max-resolve',
  'max-sanity',
  'bonus-mp',
  'move',
  'size',
  'spells-known',
  'spell-powers',
  ...PROFICIENCIES,
  ...FACETS,
  ...MODIFIABLE_STATS,
] as const;
export type Stat = (typeof STATS)[number];

export const POOLS = ['mp', 'hp', 'stamina', 'resolve', 'sanity'] as const;
export type Pool = (typeof POOLS)[number];

/** Being down is not among them: it follows from 0 HP. */
export const CONDITIONS = ['prone', 'slowed', 'helpless', 'severe-illness', 'unconscious', 'dead'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const MAX_LEVEL = 24;

const RANGES: Partial<Record<Stat, readonly [number, number]>> = {
  level: [1, MAX_LEVEL],
  'mage-level': [0, MAX_LEVEL],
  'max-hp': [1, 9999],
  'max-stamina': [0, 9999],
  'max-resolve': [0, 9999],
  'max-sanity': [0, 9999],
  size: [1, 3],
  'bonus-mp': [-999, 999],
  spellcasting: [-99, 99],
  attack: [-99, 99],
  damage: [-99, 99],
  speed: [-99, 99],
  cost: [-99, 99],
  'star-rating': [-99, 99],
  'star-defense': [-99, 99],
  'facet-slots': [0, 2],
  'facet-hands': [0, 2],
  'facet-focus': [0, 9],
  'facet-scaling': [0, 1],
};

/** The lowest and highest value that a sheet may hold. */
export const statRange = (stat: Stat): readonly [number, number] => RANGES[stat] ?? [0, 100];
