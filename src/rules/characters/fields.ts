import { autoCounterText, readAutoCounter } from './auto-counter.js';
import { LIMITS, requireWithin } from '../limits.js';
import { stowOverload } from '../items/inventory.js';
import { releaseExcessMemory } from '../learning/memory.js';
import { Refusal } from '../refusal.js';
import { isOn, type Settings, type Switch } from '../model/settings.js';
import { SCHOOLS } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { nameKey, readName, tidyLine, titleCase } from '../text.js';
import { isOneOf, readList, readOneOf, readStars, readWholeNumber, readYesNo } from '../typed-values.js';
import { AUTO_TURNS, isNpc, sizeOf, who, type Character } from '../model/character.js';
import { maxOf } from '../sheet/figures.js';
import { roomLeft, setPool } from '../effects/pools.js';
import { freeName } from './names.js';
import {
  POOLS,
  PRIMARY_ATTRIBUTES,
  SECONDARY_ATTRIBUTES,
  STATS,
  statRange,
  statShown,
  type Pool,
  type Stat,
} from '../model/stats.js';
import { readAttacks, writeAttacks } from '../sheet/attack-notation.js';
import { fitsAtSize, shiftToFit } from '../scene/growing.js';

const COMMAND = '/character set';
export const POOL_CEILING = 9999;

interface Field {
  read(character: Character): string;
  write(character: Character, text: string, game: RulesContext): void;
}

const statField = (statFor: (character: Character) => Stat): Field => ({
  read: (character) =>
    String(character.stats[statFor(character)] ?? Math.max(0, statRange(statFor(character))[0])),
  write(character, text) {
    const stat = statFor(character);
    character.stats[stat] = readWholeNumber(text, statRange(stat), titleCase(stat), COMMAND);
  },
});

function plainField<Key extends keyof Character>(
  key: Key,
  parse: (text: string, game: RulesContext, character: Character) => Character[Key],
): Field {
  return {
    read(character) {
      const value: unknown = character[key];
      if (typeof value === 'boolean') return value ? 'yes' : 'no';
      return Array.isArray(value) ? value.join(', ') || 'none' : String(value);
    },
    write(character, text, game) {
      character[key] = parse(text, game, character);
    },
  };
}

export function readNotes(text: string): string {
  const notes = nameKey(text) === 'none' ? '' : text.split('\n').map(tidyLine).join('\n').trim();
  requireWithin(notes.length, LIMITS.descriptionLength, 'characters of notes', COMMAND);
  return notes;
}

export function readNames(text: string): string[] {
  const names = [...new Set(readList(text).map((name) => readName(name, COMMAND)))];
  requireWithin(names.length, LIMITS.traitsPerCharacter, 'entries', COMMAND);
  return names;
}

export function readSchools(text: string): Character['schools'] {
  if (nameKey(text) === 'all') return [...SCHOOLS];
  return [...new Set(readList(text).map((school) => readOneOf(school, SCHOOLS, 'A school', COMMAND)))];
}

const FIELDS = new Map<string, Field>([
  ['name', plainField('name', (text, game, { id }) => freeName(game, text, COMMAND, id))],
  ['occupation', plainField('occupation', (text) => readName(text, COMMAND))],
  ['caster', plainField('caster', (text) => readYesNo(text, 'Caster', COMMAND))],
  ['counter-talent', plainField('counterTalent', (text) => readYesNo(text, 'Counter Talent', COMMAND))],
  [
    'auto-counter',
    {
      ...plainField('autoCounter', (text) => readAutoCounter(text, COMMAND)),
      read: ({ autoCounter }) => autoCounterText(autoCounter),
    },
  ],
  ['auto-turn', plainField('autoTurn', (text) => readOneOf(text, AUTO_TURNS, 'auto-turn', COMMAND))],
  ['primary', plainField('primary', (text) => readOneOf(text, PRIMARY_ATTRIBUTES, 'Primary', COMMAND))],
  [
    'secondary',
    plainField('secondary', (text) => readOneOf(text, SECONDARY_ATTRIBUTES, 'Secondary', COMMAND)),
  ],
  ['primary-score', statField(({ caster, primary }) => (caster ? primary : 'reason'))],
  ['secondary-score', statField((character) => character.secondary)],
  ['stars', plainField('stars', (text) => readStars(text, COMMAND))],
  ['schools', plainField('schools', readSchools)],
  ['groups', plainField('groups', readNames)],
  ['traits', plainField('traits', readNames)],
  ['notes', { ...plainField('notes', readNotes), read: ({ notes }) => notes || 'none' }],
  [
    'attacks',
    {
      ...plainField('attacks', (text) => readAttacks(text, COMMAND)),
      read: ({ attacks }) => writeAttacks(attacks) || 'none',
    },
  ],
  [
    'max-mp',
    {
      read: (character) => String(maxOf(character, 'mp')),
      write(character, text) {
        character.stats['bonus-mp'] = 0;
        character.stats['bonus-mp'] =
          readWholeNumber(text, [0, 999], 'Max MP', COMMAND) - maxOf(character, 'mp');
      },
    },
  ],
  ...STATS.map((stat): [string, Field] => [stat, statField(() => stat)]),
]);

export const FIELD_NAMES: readonly string[] = [...POOLS, ...FIELDS.keys()];

const RULE_BEHIND: Partial<Record<string, Switch>> = {
  mp: 'mana',
  resolve: 'mana',
  sanity: 'mana',
  'max-mp': 'mana',
  'counter-talent': 'counterspell',
  'auto-counter': 'counterspell',
  stars: 'stars',
  schools: 'requirements',
};

/** The fields worth suggesting under these rules. */
export const fieldsInPlay = (settings: Settings): string[] =>
  FIELD_NAMES.filter((name) => {
    const rule = RULE_BEHIND[name];
    return rule ? isOn(settings, rule) : statShown(name, settings);
  });

export const readField = (character: Character, name: string): string =>
  isOneOf(POOLS, name) ? String(character.pools[name]) : (FIELDS.get(name)?.read(character) ?? '');

/** `name` is one of FIELD_NAMES. */
export function editSheet(game: RulesContext, character: Character, name: string, text: string): void {
  if (name.endsWith('mp')) game.requireOn('mana');
  const field = FIELDS.get(name);
  if (!field) {
    editPool(game, character, readOneOf(name, POOLS, 'A pool', COMMAND), text);
    return;
  }
  const before = field.read(character);
  const oldMaximums = POOLS.map((pool) => [pool, maxOf(character, pool)] as const);
  field.write(character, text, game);
  game.emit({ type: 'field', who: who(character), field: name, before, after: field.read(character) });
  // M6: lowering a maximum lowers the pool to it.
  for (const [pool, oldMax] of oldMaximums) {
    const max = maxOf(character, pool);
    const current = character.pools[pool];
    // A full pool stays full as its maximum is raised, but a player's MP comes only from rest and the like.
    const staysFull = current === oldMax && max > oldMax && (pool !== 'mp' || isNpc(character));
    if (!staysFull && (max >= oldMax || current <= max)) continue;
    // Without mana, MP is kept in step but never spoken of.
    if (pool === 'mp' && !game.on('mana')) character.pools.mp = max;
    else setPool(game, character, pool, max);
  }
  if (name === 'size') {
    if (!fitsAtSize(game, character, sizeOf(character)))
      throw new Refusal(`${character.name} has no room to grow there.`, '/encounter move');
    shiftToFit(game, character);
  }
  releaseExcessMemory(game, character);
  stowOverload(game, character);
}

/** `4` or `=-1` sets it, and `+5` and `-5` change it, as far as it can go. */
function poolValue(game: RulesContext, character: Character, pool: Pool, text: string): number {
  const typed = text.trim();
  const read = (lowest: number): number =>
    readWholeNumber(typed.replace(/^= ?/, ''), [lowest, POOL_CEILING], titleCase(pool), COMMAND);
  if (!/^[+−-]/.test(typed)) return read(pool === 'mp' ? -POOL_CEILING : 0);
  const [current, step] = [character.pools[pool], read(-POOL_CEILING)];
  return current + Math.max(-Math.max(0, current), Math.min(step, roomLeft(game, character, pool)));
}

function editPool(game: RulesContext, character: Character, pool: Pool, text: string): void {
  const value = poolValue(game, character, pool, text);
  const max = maxOf(character, pool);
  if (value > Math.max(max, character.pools[pool]) && !game.isGm) {
    throw new Refusal(
      `${character.name}’s maximum ${titleCase(pool)} is ${max}, and only a GM can go above it.`,
      COMMAND,
    );
  }
  game.emit({
    type: 'field',
    who: who(character),
    field: pool,
    before: readField(character, pool),
    after: String(value),
  });
  setPool(game, character, pool, value);
}
