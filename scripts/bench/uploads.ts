// The files that the benchmark's people import.
import { stringify } from 'csv-stringify/sync';
import type { Upload } from '../../src/practice/stand-in/index.js';

const words = (text: string): string[] => text.split(' ');
const MANNERS = words('Lesser Greater Ancient Wild Silent Hungry Radiant Bitter Twin Hollow');
const MATTERS = words('Frost Ember Storm Thorn Shadow Brine Iron Glass Moon Ash');
const SHAPES = words('Lance Ward Whip Bolt Veil Chain Crown Swarm Brand Tide');
const ORIGINS = ['', ...words('Dawn Dusk Winter Kings Giants Ruin')];
const SCHOOLS = words('force fire death change life mind light holy earth wind water dark');
const TYPES = words('physical mystical effect');

const pick = (list: string[], index: number): string => list[Math.floor(index) % list.length] ?? '';

/** Different for each of the first 7,000. */
export function spellName(index: number): string {
  const name = `${pick(MANNERS, index / 100)} ${pick(MATTERS, index / 10)} ${pick(SHAPES, index)}`;
  return index < 1000 ? name : `${name} of ${pick(ORIGINS, index / 1000)}`;
}

export const csv = (rows: object[]): Upload => ({
  name: 'list.csv',
  data: Buffer.from(stringify(rows, { header: true })),
});

export const json = (value: object): Upload => ({
  name: 'file.json',
  data: Buffer.from(JSON.stringify(value)),
});

export const spellList = (length: number): Upload =>
  csv(
    Array.from({ length }, (_, index) => ({
      name: spellName(index),
      mp: 1 + (index % 9),
      level: index % 13,
      school: pick(SCHOOLS, index),
      types: pick(TYPES, index),
      damage: `${1 + (index % 6)}d8+P`,
      description: `The ${spellName(index)} is a spell of this table's own, with a sentence to say what it looks like.`,
    })),
  );

export const creatureList = (length: number): Upload =>
  csv(
    Array.from({ length }, (_, index) => ({
      name: `${spellName(index)} Beast`,
      level: 1 + (index % 12),
      hp: 10 + index,
    })),
  );
