// The most that any stored value can be, whichever way it came in. Rules refuse much sooner, in their own
// words. These bounds stop what no play could have made, such as an edited file, before it costs any time.
import { DICE_LIMITS } from '../dice/index.js';
import { LIMITS } from '../limits.js';
import { SIDES } from './encounter.js';
import { MAX_LEVEL } from './stats.js';

interface Bound {
  /** Of a list, or of a table of names. */
  entries: number;
  /** Of a text, or of each text in a list. */
  characters: number;
  range: readonly [number, number];
}

/** Holds for every field, so a new one is bounded without being listed. It has room for a time, a thousand dice, or every square of a map. */
const ANY_FIELD: Bound = { entries: LIMITS.mapSide ** 2, characters: 50_000, range: [-1e15, 1e15] };
const LONGEST_KEY = 200;
const DEEPEST = 30;

const LABEL = { characters: 500 };
const COORDINATE = { range: [-2 * LIMITS.mapSide, 2 * LIMITS.mapSide] } as const;
const LEVEL = { range: [0, MAX_LEVEL] } as const;
const SHEET_NUMBER = { range: [-99_999, 99_999] } as const;
/** Twice the rule's limit, since an effect or a mishap that cannot be refused may go a little past it. */
const around = (limit: number): Partial<Bound> => ({ ...LABEL, entries: 2 * limit });
const EVERY_SPELL = around(LIMITS.homebrewSpells + LIMITS.retiredSpells);

/**
 * The fields whose size costs time or room in a message, or that need more than `ANY_FIELD`. They are listed
 * under the field or kind of record that holds them, and `*` stands for any.
 */
export const BOUNDS: Record<string, Record<string, Partial<Bound>>> = {
  '*': {
    id: LABEL,
    name: LABEL,
    occupation: LABEL,
    channelId: LABEL,
    dice: { characters: 5 * DICE_LIMITS.length },
    traits: around(LIMITS.traitsPerCharacter),
    groups: around(LIMITS.traitsPerCharacter),
    spellIds: around(LIMITS.spellsPerCharacter),
    // A remark may list every spell of an import.
    lines: { characters: 500_000 },
  },
  character: {
    effects: around(LIMITS.effectsPerCharacter),
    items: around(LIMITS.itemsPerCharacter),
    spells: around(LIMITS.spellsPerCharacter),
    numbers: around(LIMITS.numbersPerCharacter),
    attacks: around(LIMITS.attacksPerCharacter),
    cooldowns: around(LIMITS.spellsPerCharacter),
    schools: around(LIMITS.traitsPerCharacter),
    offers: EVERY_SPELL,
    pastOffers: { entries: 50_000 },
    uses: { entries: 50_000 },
  },
  stats: { '*': SHEET_NUMBER, level: LEVEL, 'mage-level': LEVEL },
  substance: { label: LABEL, stat: LABEL, radius: { range: [0, LIMITS.mapSide] } },
  encounter: {
    combatants: around(LIMITS.combatants),
    vacated: around(LIMITS.charactersPerCampaign),
    zones: { entries: LIMITS.combatants * LIMITS.effectsPerCharacter },
    spellWalls: { entries: LIMITS.combatants * LIMITS.effectsPerCharacter },
  },
  combatants: { side: { range: [0, SIDES.length - 1] } },
  square: { column: COORDINATE, row: COORDINATE },
  squares: { column: COORDINATE, row: COORDINATE },
  wallEnd: { column: COORDINATE, row: COORDINATE },
  destination: { column: COORDINATE, row: COORDINATE },
  spellWalls: { squares: around(LIMITS.spellWallLength) },
  cast: { targets: around(LIMITS.charactersPerCampaign) },
  choice: { candidates: around(LIMITS.charactersPerCampaign) },
  matter: { count: { range: [0, LIMITS.charactersPerCampaign] } },
  ritual: { targetIds: around(LIMITS.charactersPerCampaign), shares: around(LIMITS.charactersPerCampaign) },
  check: { waitingFor: around(LIMITS.charactersPerCampaign), stat: LABEL },
  loot: { items: around(LIMITS.itemsInLoot) },
  savedRolls: { rolls: around(LIMITS.savedRollsPerPlayer) },
  rolls: { times: { range: [1, LIMITS.rollRepeats] } },
  setAside: { data: { characters: 2 * LIMITS.campaignBytes } },
  settings: { switches: { entries: 100 }, 'check-dice': { characters: 5 * DICE_LIMITS.length } },
};

const boundOf = (holder: string, field: string): Partial<Bound> | undefined =>
  BOUNDS[holder]?.[field] ?? BOUNDS[holder]?.['*'] ?? BOUNDS['*']?.[field];

function excess(value: unknown, holder: string, field: string, depth: number): string | undefined {
  if (value === null || value === undefined || typeof value === 'boolean') return undefined;
  const bound = boundOf(holder, field);
  if (typeof value === 'string') {
    const most = bound?.characters ?? ANY_FIELD.characters;
    return value.length > most ? `${most} characters in “${field}”` : undefined;
  }
  if (typeof value === 'number') {
    const [lowest, highest] = bound?.range ?? ANY_FIELD.range;
    return value < lowest || value > highest ? `${lowest} to ${highest} for “${field}”` : undefined;
  }
  if (depth > DEEPEST) return `${DEEPEST} levels of nesting`;
  const most = bound?.entries ?? ANY_FIELD.entries;
  const isList = Array.isArray(value);
  const parts: unknown[] = isList ? value : Object.values(value);
  if (parts.length > most) return `${most} entries in “${field}”`;
  const keys = isList ? undefined : Object.keys(value);
  for (let at = 0; at < parts.length; at++) {
    const key = keys?.[at];
    if (key !== undefined && key.length > LONGEST_KEY) return `${LONGEST_KEY} characters in a field’s name`;
    const found = excess(parts[at], key === undefined ? holder : field, key ?? field, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/**
 * The first bound that a value passes, worded to follow "the limit of". It takes any JSON, so it can run
 * before a schema spends time on it.
 * @param kind The kind of record, or the name of the field that holds the value.
 */
export const boundPassedBy = (kind: string, value: unknown): string | undefined => excess(value, '', kind, 0);
