import { LIMITS } from '../../rules/limits.js';
import { didYouMean, nearestWord, quoted, readLiteral, Unreadable } from '../../rules/model/notation.js';
import { canNameNumber, ownNumberSchema, type OwnNumber } from '../../rules/model/own-number.js';
import { isStat, RESISTANCES, STATS } from '../../rules/model/stats.js';
import { asKey } from '../../rules/typed-values.js';
import { resistanceKey } from '../lookup/bonuses.js';
import { splitDetails, splitList, withDetails } from './lists.js';
import { isSlipForStat } from '../../rules/model/spell-effects/parts.js';

// Numbers by name: `level 12, defense 15, Athletics 4, Rages 2/3 (long)`.

export interface NamedValue {
  /** As typed. */
  name: string;
  /** The name of a sheet's field, if it is one. */
  key: string;
  value: string;
  details: string[];
}

const MOST_ENTRIES = STATS.length + LIMITS.numbersPerCharacter + 20;
const NICKNAMES: Partial<Record<string, string>> = {
  p: 'primary-score',
  s: 'secondary-score',
  l: 'level',
  defence: 'defense',
  initiative: 'speed',
};
const VALUE = String.raw`(?:[+−-] ?)?\d+(?:\/\d+)?|∞|infinite`;
const NAME_FIRST = new RegExp(String.raw`^(?<name>.*?[^ :=])(?:[ :=]+|(?=[+−-]))(?<value>${VALUE})%?$`, 'i');
const VALUE_FIRST = new RegExp(String.raw`^(?<value>${VALUE})%? (?<name>.+)$`, 'i');
const LONGEST_ENTRY = 100;

function keyOf(name: string): string {
  const key = asKey(name);
  return isStat(key)
    ? key
    : (RESISTANCES.find((each) => each === resistanceKey(name)) ?? NICKNAMES[key] ?? key);
}

export function readNamedValues(text: string): NamedValue[] {
  const entries = splitList(text);
  if (entries.length > MOST_ENTRIES) throw new Unreadable('that is more numbers than a sheet has');
  const values = entries.map((entry) => {
    const { head, details } = splitDetails(entry);
    const match = head.length <= LONGEST_ENTRY ? (NAME_FIRST.exec(head) ?? VALUE_FIRST.exec(head)) : null;
    const { name, value } = match?.groups ?? {};
    if (name === undefined || value === undefined)
      throw new Unreadable(`${quoted(entry)} needs a name and a whole number, as in “defense 12”`);
    return { name, key: keyOf(name), value: value.replace(' ', ''), details };
  });
  const twice = values.find(({ key }, at) => values.findIndex((other) => other.key === key) < at);
  if (twice) throw new Unreadable(`${quoted(twice.name)} is given twice`);
  return values;
}

/** Anything else may be a slip for a built-in number, and takes quotation marks to be one of the table's own. */
const looksOwn = (name: string): boolean =>
  /^\p{Lu}/u.test(name) && !isSlipForStat(name) && keyOf(name) === asKey(name) && !/^stars$/i.test(name);

export function readOwnNumber({ name: typed, value, details }: NamedValue): OwnNumber {
  const literal = readLiteral(typed);
  const name = literal ?? typed;
  if (!canNameNumber(name) || (literal === undefined && !looksOwn(name))) {
    const hint =
      didYouMean(nearestWord(STATS, name)) || ' (one of the table’s own takes a capital, as in Athletics)';
    throw new Unreadable(`${quoted(name)} is not a number on a sheet${hint}`);
  }
  const [now = '', maximum] = value.replace('−', '-').split('/');
  const read = ownNumberSchema.safeParse({
    name,
    value: Number(now) || Number(now.replace(/^-/, '')),
    maximum: maximum === undefined ? null : Number(maximum),
    refills: details.join().toLowerCase() || null,
  });
  if (
    read.success &&
    (read.data.maximum === null ? !read.data.refills : read.data.value <= read.data.maximum)
  )
    return read.data;
  throw new Unreadable(`${quoted(name)} takes a whole number, or a count such as “2/3 (long)”`);
}

export const writeOwnNumber = ({ name, value, maximum, refills }: OwnNumber): string =>
  withDetails(
    `${looksOwn(name) ? name : JSON.stringify(name)} ${value}${maximum === null ? '' : `/${maximum}`}`,
    [refills ?? false],
  );
