import { signed, titleCase } from '../text.js';
import { SCHOOLS, type School } from './schools.js';
import { isOn, type Settings, type Switch } from './settings.js';

export const MAX_LEVEL = 24;

/** The rows of a sheet that list numbers. */
export type SheetGroup = 'casting' | 'combat' | 'study' | 'proficiencies' | 'resists' | 'traits';

interface SheetNumber {
  /** Where the sheet lists it unless it is 0. Null for one that the sheet shows in its own way, or not at all. */
  group: SheetGroup | null;
  /** The lowest and highest value that a sheet may hold. */
  range: readonly [number, number];
  /** Its key in title case by default. */
  label?: string;
  /** The rule without which it means nothing. */
  rule?: Switch;
  /** It works under any rules, but belongs to the game of this one, and is shown only with it. */
  shownWith?: Switch;
  /** Gear can modify it. Spells and a GM's effects can modify any. */
  gear?: true;
  lowerIsBetter?: true;
  /** X1: it is the percentage by which damage of these schools is cut. */
  resists?: readonly School[];
}

const SCORE = [0, 100] as const;
const BONUS = [-99, 99] as const;
const attribute = { group: null, range: SCORE } as const;
const maximum = { group: null, range: [0, 9999] } as const;
const study = { group: 'study', range: SCORE, gear: true, shownWith: 'memory' } as const;
const proficiency = { group: 'proficiencies', range: SCORE, rule: 'requirements' } as const;
const resistance = (name: string, resists: readonly School[]) =>
  ({
    group: 'resists',
    range: [-100, 100],
    label: `${name} resistance`,
    rule: 'resistance',
    gear: true,
    resists,
  }) as const;

/** Every number on a sheet, in the order that it shows them. The keys are stored, and an absent number is 0. */
const SHEET_NUMBERS = {
  level: { group: null, range: [1, MAX_LEVEL] },
  'mage-level': { group: null, range: [0, MAX_LEVEL], rule: 'dabbling' },
  reason: attribute,
  math: attribute,
  drive: attribute,
  intuition: attribute,
  rhetoric: attribute,
  language: attribute,
  'common-sense': attribute,
  voice: attribute,
  beauty: attribute,
  'max-hp': { ...maximum, range: [1, 9999] },
  'max-stamina': maximum,
  'max-resolve': { ...maximum, rule: 'mana' },
  'max-sanity': { ...maximum, rule: 'mana' },
  'bonus-mp': { group: null, range: [-999, 999], rule: 'mana' },
  'spells-known': { group: null, range: SCORE },
  'spell-powers': { group: null, range: SCORE },

  /** For counterspell checks, on either side. */
  spellcasting: { group: null, range: BONUS, gear: true },
  /** MP added to each spell's cost. */
  cost: {
    group: 'casting',
    range: BONUS,
    label: 'spell cost',
    rule: 'mana',
    gear: true,
    lowerIsBetter: true,
  },
  /** Added to the rating of the character's spells. */
  'star-rating': { group: 'casting', range: BONUS, rule: 'stars', gear: true },
  /** Added to the stars that a hostile spell must reach. */
  'star-defense': { group: null, range: BONUS, rule: 'stars', gear: true },
  defense: { group: null, range: SCORE, gear: true },
  /** For initiative. */
  speed: { group: 'combat', range: BONUS, gear: true },
  move: { group: 'combat', range: SCORE },
  /** The squares that a side of its token spans. */
  size: { group: 'combat', range: [1, 3] },
  attack: { group: 'combat', range: BONUS, gear: true },
  /** Added to the damage of the character's spells and weapons. */
  damage: { group: 'combat', range: BONUS, gear: true },

  lore: study,
  intelligence: study,
  comprehension: study,
  transcription: study,

  physical: proficiency,
  mystical: proficiency,
  effect: proficiency,
  aura: proficiency,
  elemental: proficiency,
  magic: proficiency,
  bludgeon: { group: 'proficiencies', range: SCORE, shownWith: 'requirements' },

  // X2–X5: Earth is of the Greater Path, but only Genesis Resistance touches it.
  'resist-ruby': resistance('Ruby', ['fire']),
  'resist-diamond': resistance('Diamond', ['wind']),
  'resist-sapphire': resistance('Sapphire', ['water']),
  'resist-genesis-counter': resistance('Genesis Counter-Magic', ['fire', 'wind', 'water']),
  'resist-positive': resistance('Positive', ['force', 'life', 'mind', 'light', 'holy']),
  'resist-negative': resistance('Negative', ['death', 'change', 'dark']),
  'resist-lesser': resistance('Lesser Path', ['force', 'fire', 'death', 'change']),
  'resist-greater': resistance('Greater Path', ['life', 'mind', 'light', 'holy', 'wind', 'water', 'dark']),
  'resist-genesis': resistance('Genesis', SCHOOLS),

  'facet-slots': { group: 'traits', range: [0, 2], rule: 'memory' },
  'facet-hands': { group: 'traits', range: [0, 2], shownWith: 'memory' },
  'facet-focus': { group: 'traits', range: [0, 9], rule: 'speeds' },
  'facet-scaling': { group: 'traits', range: [0, 1], rule: 'dabbling' },
} as const satisfies Record<string, SheetNumber>;

export type Stat = keyof typeof SHEET_NUMBERS;
export const STATS = Object.keys(SHEET_NUMBERS) as Stat[];
export const isStat = (name: string): name is Stat => Object.hasOwn(SHEET_NUMBERS, name);
export const sheetNumber = (stat: Stat): SheetNumber => SHEET_NUMBERS[stat];

type StatWith<Trait extends keyof SheetNumber> = {
  [S in Stat]: Trait extends keyof (typeof SHEET_NUMBERS)[S] ? S : never;
}[Stat];
const statsWith = <Trait extends keyof SheetNumber>(trait: Trait): StatWith<Trait>[] =>
  STATS.filter((stat): stat is StatWith<Trait> => trait in SHEET_NUMBERS[stat]);

export type GearStat = StatWith<'gear'>;
export const GEAR_STATS = statsWith('gear');
export const RESISTANCES = statsWith('resists');

/** M5: the attributes that may be a caster's P, and those that may be S. */
export const PRIMARY_ATTRIBUTES = [
  'reason',
  'math',
  'drive',
  'intuition',
  'rhetoric',
] as const satisfies Stat[];
export const SECONDARY_ATTRIBUTES = ['language', 'common-sense', 'voice', 'beauty'] as const satisfies Stat[];

export const POOLS = ['mp', 'hp', 'stamina', 'resolve', 'sanity'] as const;
export type Pool = (typeof POOLS)[number];

/** MP, Resolve and Sanity are Fourth Crusade's, and go with its mana rule. */
export const poolMatters = (pool: Pool, settings: Settings): boolean =>
  pool === 'hp' || pool === 'stamina' || isOn(settings, 'mana');

export const statRange = (stat: Stat): readonly [number, number] => sheetNumber(stat).range;

export function withinRange(stat: Stat, value: number): number {
  const [lowest, highest] = statRange(stat);
  return Math.max(lowest, Math.min(highest, value));
}

// A table may add numbers of its own to a sheet, so these take any name.

const traitsOf = (name: string): Partial<SheetNumber> => (isStat(name) ? sheetNumber(name) : {});

export const statName = (name: string): string =>
  traitsOf(name).label ?? (isStat(name) ? titleCase(name) : name);
export const resistanceName = (stat: Stat): string => statName(stat).replace(/ resistance$/, '');

/** `amount` has its sign, and may be dice. */
export const changeText = (name: string, amount: string): string =>
  `${amount}${traitsOf(name).resists ? '%' : ''} ${statName(name)}`;
export const bonusText = (name: string, amount: number): string => changeText(name, signed(amount));

export const isPenalty = (name: string, negative: boolean): boolean =>
  negative !== Boolean(traitsOf(name).lowerIsBetter);

/** Whether the rule that gives a number its meaning is on. */
export function statMatters(name: string, settings: Settings): boolean {
  // T3: without proficiencies, half of Spellcasting is the attack bonus.
  if (name === 'spellcasting') return isOn(settings, 'counterspell') || !isOn(settings, 'requirements');
  const { rule } = traitsOf(name);
  return !rule || isOn(settings, rule);
}

/** Whether sheets and suggestions name a number. */
export function statShown(name: string, settings: Settings): boolean {
  const { shownWith } = traitsOf(name);
  return statMatters(name, settings) && (!shownWith || isOn(settings, shownWith));
}
