import { newDesign, usualStats } from '../../rules/bestiary/design.js';
import { autoCounterText, readAutoCounter } from '../../rules/characters/auto-counter.js';
import { LIMITS } from '../../rules/limits.js';
import type { CreatureDesign } from '../../rules/model/creature.js';
import { quoted, readWord, Unreadable } from '../../rules/model/notation.js';
import type { OwnNumber } from '../../rules/model/own-number.js';
import { SCHOOLS } from '../../rules/model/schools.js';
import {
  isStat,
  PRIMARY_ATTRIBUTES,
  RESISTANCES,
  SECONDARY_ATTRIBUTES,
  statName,
  statRange,
  STATS,
  type Stat,
} from '../../rules/model/stats.js';
import { readAttacks, writeAttacks } from '../../rules/sheet/attack-notation.js';
import { readNames, readNotes, readSchools } from '../../rules/characters/fields.js';
import { maxOf } from '../../rules/sheet/figures.js';
import { readName } from '../../rules/text.js';
import { isOneOf, readStars, readWholeNumber, readYesNo } from '../../rules/typed-values.js';
import type { CellProblem, Cells } from '../imports/format.js';
import { problemOf } from './lists.js';
import { readLoot, writeLoot } from './loot-notation.js';
import { readNamedValues, readOwnNumber, writeOwnNumber, type NamedValue } from './number-notation.js';
import { readSpells, writeSpells, type SpellIndex } from './spell-notation.js';
import { writeStars } from '../spell-files/field-notation.js';

// A creature as the cells of a row, which files and forms share.

const COMMAND = '/bestiary edit';

/** In the order of an export. */
export const COLUMNS = [
  ...([
    'name',
    'level',
    'hp',
    'defense',
    'attacks',
    'spells',
    'resistances',
    'loot',
    'speed',
    'move',
    'size',
  ] as const),
  ...([
    'stars',
    'mp',
    'caster',
    'primary',
    'secondary',
    'auto-counter',
    'counter-talent',
    'numbers',
  ] as const),
  ...(['schools', 'groups', 'traits', 'occupation', 'description'] as const),
];
export type Column = (typeof COLUMNS)[number];

/** Each has a column, and may be given among the `numbers` instead. */
export const FIGURES = ['level', 'hp', 'defense', 'speed', 'move', 'size', 'stars', 'mp'] as const;
const STAT_COLUMNS = {
  level: 'level',
  hp: 'max-hp',
  defense: 'defense',
  speed: 'speed',
  move: 'move',
  size: 'size',
} as const;

export const figureOf = ({ key }: NamedValue): (typeof FIGURES)[number] | undefined =>
  FIGURES.find((column) => column === key || `max-${column}` === key);

const readStat = (stat: Stat, text: string): number =>
  readWholeNumber(text, statRange(stat), statName(stat), COMMAND);
const maxMpOf = (design: CreatureDesign): number => maxOf({ ...design, effects: [] }, 'mp');

/** Reads every cell, so that all of a row's problems are told at once. */
class RowReader {
  readonly problems: CellProblem[] = [];
  readonly cells: Cells;
  /** The figures that were found among the numbers. */
  readonly #moved = new Set<string>();

  constructor(cells: Cells) {
    this.cells = { ...cells };
  }

  read<T>(column: Column, parse: (text: string) => T): T | undefined {
    const text = this.cells[column]?.trim();
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      this.problems.push({ column: this.#moved.has(column) ? 'numbers' : column, message: problemOf(error) });
      return undefined;
    }
  }

  numbers(primary: Stat, secondary: Stat): Pick<CreatureDesign, 'stats' | 'numbers'> {
    const stats: CreatureDesign['stats'] = {};
    const numbers: OwnNumber[] = [];
    this.read('numbers', (text) => {
      for (const entry of readNamedValues(text)) {
        const figure = figureOf(entry);
        const key = { 'primary-score': primary, 'secondary-score': secondary }[entry.key] ?? entry.key;
        if (figure ? this.cells[figure]?.trim() : key in stats)
          throw new Unreadable(`${quoted(entry.name)} is given twice`);
        if (figure) {
          this.cells[figure] = entry.value;
          this.#moved.add(figure);
        } else if (isStat(key)) stats[key] = readStat(key, entry.value);
        else numbers.push(readOwnNumber(entry));
      }
      if (numbers.length > LIMITS.numbersPerCharacter)
        throw new Unreadable(
          `a sheet holds at most ${LIMITS.numbersPerCharacter} numbers of the table’s own`,
        );
    });
    this.read('resistances', (text) => {
      for (const { name, key, value } of readNamedValues(text)) {
        if (!isOneOf(RESISTANCES, key)) readWord(RESISTANCES.map(shortName), name);
        else stats[key] = readStat(key, value);
      }
    });
    for (const [column, stat] of Object.entries(STAT_COLUMNS)) {
      const value = this.read(column as Column, (text) => readStat(stat, text));
      if (value !== undefined) stats[stat] = value;
    }
    return { stats, numbers };
  }
}

const shortName = (resistance: Stat): string => resistance.replace('resist-', '');

/** A cell that is missing or empty takes its default. */
export function creatureFromCells(
  cells: Cells,
  index: SpellIndex,
): { item: CreatureDesign } | { problems: CellProblem[] } {
  const row = new RowReader(cells);
  const name = row.read('name', (text) => readName(text, COMMAND));
  if (!cells.name?.trim()) row.problems.push({ column: 'name', message: 'a creature needs a name' });
  const primary = row.read('primary', (text) => readWord(PRIMARY_ATTRIBUTES, text)) ?? 'reason';
  const secondary = row.read('secondary', (text) => readWord(SECONDARY_ATTRIBUTES, text)) ?? 'language';
  const given: Partial<CreatureDesign> = {
    primary,
    secondary,
    ...row.numbers(primary, secondary),
    attacks: row.read('attacks', (text) => readAttacks(text, COMMAND)),
    spells: row.read('spells', (text) => readSpells(text, index)),
    items: row.read('loot', (text) => readLoot(text, index)),
    stars: row.read('stars', (text) => readStars(text, COMMAND)),
    caster: row.read('caster', (text) => readYesNo(text, 'It', COMMAND)),
    autoCounter: row.read('auto-counter', (text) => readAutoCounter(text, COMMAND)),
    counterTalent: row.read('counter-talent', (text) => readYesNo(text, 'It', COMMAND)),
    schools: row.read('schools', readSchools),
    groups: row.read('groups', readNames),
    traits: row.read('traits', readNames),
    occupation: row.read('occupation', (text) => readName(text, COMMAND)),
    notes: row.read('description', readNotes),
  };
  const mp = row.read('mp', (text) => readWholeNumber(text, [0, 999], 'MP', COMMAND));
  if (name === undefined || row.problems.length) return { problems: row.problems };
  const filled = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  const design = newDesign({ ...Object.fromEntries(filled), name });
  if (mp === undefined) return { item: design };
  delete design.stats['bonus-mp'];
  const bonus = mp - maxMpOf(design);
  return { item: bonus ? { ...design, stats: { ...design.stats, 'bonus-mp': bonus } } : design };
}

function hasOwnMp(design: CreatureDesign): boolean {
  const maxMp = maxMpOf(design);
  return Boolean(design.stats['bonus-mp']) && maxMp > 0 && maxMp <= 999;
}

/** The numbers that have no column of their own, and are not as usual for its level. */
export function otherStats(design: CreatureDesign): Stat[] {
  const { stats } = design;
  const usual = usualStats(design, stats.level);
  const inColumns: Stat[] = [
    ...Object.values(STAT_COLUMNS),
    ...RESISTANCES,
    ...(hasOwnMp(design) ? (['bonus-mp'] as const) : []),
  ];
  return STATS.filter((stat) => !inColumns.includes(stat) && (stats[stat] ?? 0) !== (usual[stat] ?? 0));
}

export function creatureToCells(design: CreatureDesign, index: SpellIndex): Record<Column, string> {
  const { stats, schools } = design;
  // By these names, a score follows a change of casting attribute.
  const castingNames: Cells = design.caster ? { [design.primary]: 'P', [design.secondary]: 'S' } : {};
  const figure = (stat: Stat, absent = 0): string => String(stats[stat] ?? absent);
  return {
    name: design.name,
    level: figure('level', 1),
    hp: figure('max-hp', 1),
    defense: figure('defense'),
    attacks: writeAttacks(design.attacks),
    spells: writeSpells(design.spells, index),
    resistances: RESISTANCES.filter((stat) => stats[stat])
      .map((stat) => `${shortName(stat)} ${figure(stat)}`)
      .join(', '),
    loot: writeLoot(design.items, index),
    speed: figure('speed'),
    move: figure('move'),
    size: figure('size', 1),
    stars: writeStars(design.stars),
    mp: hasOwnMp(design) ? String(maxMpOf(design)) : '',
    caster: design.caster === design.spells.length > 0 ? '' : design.caster ? 'yes' : 'no',
    primary: design.primary,
    secondary: design.secondary,
    'auto-counter': autoCounterText(design.autoCounter),
    'counter-talent': design.counterTalent ? 'yes' : 'no',
    numbers: [
      ...otherStats(design).map((stat) => `${castingNames[stat] ?? stat} ${figure(stat)}`),
      ...design.numbers.map(writeOwnNumber),
    ].join(', '),
    schools: schools.length === SCHOOLS.length ? 'all' : schools.join(', '),
    groups: design.groups.join(', '),
    traits: design.traits.join(', '),
    occupation: design.occupation === design.name ? '' : design.occupation,
    description: design.notes,
  };
}
