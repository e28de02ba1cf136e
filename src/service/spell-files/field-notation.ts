import {
  AREA_REACH,
  LIMIT_SPANS,
  SPELL_TYPES,
  type SpellDesign,
  type SpellType,
  type Stars,
} from '../../rules/model/spell.js';
import { tidyLine } from '../../rules/text.js';
import { findWord, quoted, readWord, Unreadable } from '../../rules/model/notation.js';
import { AREA_SHAPES, type Area } from '../../rules/model/area.js';

type Chain = NonNullable<SpellDesign['chain']>;
type Boost = Pick<SpellDesign, 'boost' | 'mostBoost'>;
type Limit = NonNullable<SpellDesign['limit']>;

/** Spreadsheets write `6.0`, `6,00` or `6.00E+00`. Three decimals could be a thousands group, so they are refused. */
const NUMBER = /^\+?\d{1,9}(?:[.,]\d{1,2}|(?:[.,]\d+)?e\+?0?\d)?$/i;

function wholeNumberIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/^'/, '');
  const value = Number(plain.replace(',', '.'));
  return NUMBER.test(plain) && Number.isSafeInteger(value) ? value : undefined;
}

export function readWholeNumber(text: string): number {
  const value = wholeNumberIn(text);
  if (value !== undefined) return value;
  throw new Unreadable(`${quoted(text)} is not a whole number of 0 or more in plain digits, such as 3`);
}

export const writeStars = (stars: Stars): string => (stars === 'infinite' ? '∞' : String(stars));

/** `'00` and `="00"` are how people stop a spreadsheet from dropping a zero. */
const INFINITE = ['∞', '00', "'00", '="00"', 'infinite', 'infinity'];

export function readStars(text: string): Stars {
  if (findWord(INFINITE, text)) return 'infinite';
  const stars = wholeNumberIn(text);
  if (stars !== undefined) return stars;
  throw new Unreadable(`${quoted(text)} is neither a whole number nor 00 or ∞ for infinite`);
}

export function readTypes(text: string): SpellType[] {
  const words = text.split(/[\s,;+/|&]+/).filter((word) => word !== '' && word.toLowerCase() !== 'and');
  if (words.length === 0) return [readWord(SPELL_TYPES, text)];
  return words.map((word) => readWord(SPELL_TYPES, word));
}

const ROUNDS_IN = { round: 1, minute: 10, hour: 600, day: 14_400 };

export function readDuration(text: string): number {
  const [, amount = text, unit] = /^(\d+) ?(round|minute|hour|day)s?$/i.exec(tidyLine(text)) ?? [];
  const count = wholeNumberIn(amount);
  if (count === undefined) {
    throw new Unreadable(`${quoted(text)} is not a duration such as 3 rounds, 10 minutes or 1 hour`);
  }
  return count * ROUNDS_IN[readWord(['round', 'minute', 'hour', 'day'], unit ?? 'round')];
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
  const boost = wholeNumberIn(mp);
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

export const readSquareCount = (text: string): number => readWholeNumber(text.replace(/ squares?$/i, ''));

export function readYesNo(text: string): boolean {
  if (findWord(['yes', 'y', 'true', '1'], text)) return true;
  if (findWord(['no', 'n', 'false', '0'], text)) return false;
  throw new Unreadable(`${quoted(text)} is neither yes nor no`);
}
