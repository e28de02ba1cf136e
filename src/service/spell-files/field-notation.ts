import {
  AREA_REACH,
  LIMIT_SPANS,
  SPELL_TYPES,
  type SpellDesign,
  type SpellType,
  type Stars,
} from '../../rules/model/spell.js';
import { parseDuration, roundsIn } from '../../rules/durations.js';
import { tidyLine } from '../../rules/text.js';
import { parseCount, parseStars, parseYesNo } from '../../rules/typed-values.js';
import { findWord, quoted, readWord, Unreadable } from '../../rules/model/notation.js';
import { AREA_SHAPES, type Area } from '../../rules/model/area.js';

type Chain = NonNullable<SpellDesign['chain']>;
type Boost = Pick<SpellDesign, 'boost' | 'mostBoost'>;
type Limit = NonNullable<SpellDesign['limit']>;

/** Reads a cell as commands read the same value, and words a fault as a clause about the cell. */
const cellReader =
  <T>(parse: (text: string) => T | undefined, fault: string) =>
  (text: string): T => {
    const value = parse(text);
    if (value === undefined) throw new Unreadable(`${quoted(text)} ${fault}`);
    return value;
  };

export const countCell = cellReader(
  parseCount,
  'is not a whole number of 0 or more in plain digits, such as 3',
);
export const starsCell = cellReader(parseStars, 'is neither a whole number nor 00 or ∞ for infinite');
export const yesNoCell = cellReader(parseYesNo, 'is neither yes nor no');
/** In rounds, which is what a bare number counts. */
export const durationCell = cellReader((text) => {
  const rounds = parseCount(text) ?? roundsIn(parseDuration(text));
  return Number.isNaN(rounds) ? undefined : rounds;
}, 'is not a duration such as 3 rounds, 10 minutes or 1 hour');

export const writeStars = (stars: Stars): string => (stars === 'infinite' ? '∞' : String(stars));

export function readTypes(text: string): SpellType[] {
  const words = text.split(/[\s,;+/|&]+/).filter((word) => word !== '' && word.toLowerCase() !== 'and');
  if (words.length === 0) return [readWord(SPELL_TYPES, text)];
  return words.map((word) => readWord(SPELL_TYPES, word));
}

export const writeLimit = ({ uses, per }: Limit): string => `${uses} per ${per}`;

export function readLimit(text: string): Limit {
  const [, uses, per] = /^(\d{1,9}) ?(?:per|a|\/) ?(day|week|rest|fight)$/i.exec(tidyLine(text)) ?? [];
  if (!uses || !per)
    throw new Unreadable(
      `${quoted(text)} is not a limit such as 3 per day, 1 per week, 1 per rest or 2 per fight`,
    );
  return { uses: Number(uses), per: readWord(LIMIT_SPANS, per) };
}

export const writeBoost = ({ boost, mostBoost }: Boost): string =>
  boost === null ? '' : `${boost}${mostBoost ? `, up to ${mostBoost}` : ''}`;

export function readBoost(text: string): Boost {
  const [, mp = text, most] = /^(.+?)[,;]? up to (\d{1,9})(?: steps?)?$/i.exec(tidyLine(text)) ?? [];
  const boost = parseCount(mp);
  if (boost === undefined)
    throw new Unreadable(
      `${quoted(text)} is not the MP for a step, such as 2, or “2, up to 5” for at most 5 steps`,
    );
  if (most === undefined) return { boost };
  if (Number(most) < 1 || Number(most) > 99) throw new Unreadable('it can go up to 1 to 99 steps');
  return { boost, mostBoost: Number(most) };
}

export const writeArea = ({ radius, range, reaches, shape }: Area): string =>
  shape ? `${shape} ${radius}, ${reaches}` : `radius ${radius}, range ${range}, ${reaches}`;

export function readArea(text: string): Area {
  const unreadable = (): Unreadable =>
    new Unreadable(
      `${quoted(text)} is not an area such as “radius 2, range 10”, “cone 6” or “line 10, opponents” (or allies, or everyone)`,
    );
  const area: Partial<Area> = {};
  for (const [part, measure, squares] of text.matchAll(/(radius|range|cone|line)\s*(\d{1,9})|[^\s,;]+/gi)) {
    const shape = findWord(AREA_SHAPES, measure ?? '');
    const key = shape ? 'radius' : measure ? readWord(['radius', 'range'], measure) : 'reaches';
    if (key in area) throw unreadable();
    if (shape) area.shape = shape;
    if (key === 'reaches') {
      area.reaches = findWord(AREA_REACH, part);
      if (!area.reaches) throw unreadable();
    } else {
      area[key] = Number(squares);
    }
  }
  if (area.radius === undefined) throw unreadable();
  return { range: 0, reaches: 'everyone', ...area, radius: area.radius };
}

export const writeChain = ({ jumps, within }: Chain): string => `${jumps} within ${within}`;

export function readChain(text: string): Chain {
  const [, jumps, within] = /^(\d{1,9}) within (\d{1,9})(?: squares?)?$/i.exec(tidyLine(text)) ?? [];
  if (jumps && within) return { jumps: Number(jumps), within: Number(within) };
  throw new Unreadable(
    `${quoted(text)} is not a chain such as “3 within 4”, for 3 more targets, each within 4 squares of the last`,
  );
}

export const readSquareCount = (text: string): number => countCell(text.replace(/ squares?$/i, ''));
