import { z } from 'zod';
import { isVariableName } from '../../dice/index.js';
import { counted, nameSchema, tidyLine } from '../../text.js';
import { formulaSchema, readDice, writeDice } from '../formula.js';
import { didYouMean, findWord, nearestWord, quoted, Unreadable } from '../notation.js';
import { isStat, STATS, type Pool, type Stat } from '../stats.js';
import type { Impact } from './impact.js';
import { flag } from './kind.js';

// Fields and notation that several kinds of effect share.

export const ON_CASTER = /(?:^|\s)on\s+(?:the\s+)?caster(?=$|\s(?:half|each|every|per)\s)/i;
const EACH_ROUND = /\s(?:each|every|per)\s+round$/i;
const HALF_IF_SAVED = /,?\shalf\s+if\s+saved$/i;

/** `eachRound` acts when the spell lands and again in every later round that it lasts. */
export const POOL_FIELDS = { dice: formulaSchema, eachRound: z.boolean().default(false), halfIfSaved: flag };
type PoolChange = z.infer<z.ZodObject<typeof POOL_FIELDS>>;

export function readPoolChange(text: string): PoolChange {
  const last = [EACH_ROUND, HALF_IF_SAVED].find((ending) => ending.test(text));
  if (!last) return { dice: readDice(text), eachRound: false };
  const before = readPoolChange(text.replace(last, '').trim());
  return last === EACH_ROUND ? { ...before, eachRound: true } : { ...before, halfIfSaved: true };
}

export const writePoolChange = ({ dice, eachRound, halfIfSaved }: PoolChange): string =>
  `${writeDice(dice)}${eachRound ? ' each round' : ''}${halfIfSaved ? ' half if saved' : ''}`;

export const poolChangeText = ({ eachRound, halfIfSaved }: PoolChange): string =>
  `${eachRound ? ' a round' : ''}${halfIfSaved ? ' (half on a save)' : ''}`;

export function applyPoolChange(
  impact: Impact,
  does: 'damage' | 'heal' | 'drain',
  pool: Pool,
  { dice, eachRound, halfIfSaved }: PoolChange,
): void {
  const saved = halfIfSaved && impact.saved;
  impact.changePool(does, pool, saved ? Math.floor(impact.amount / 2) : impact.amount);
  if (!eachRound) return;
  const { school } = impact;
  impact.leave({
    kind: 'recurring',
    does,
    pool,
    ...(school && { school }),
    dice,
    ...impact.formula,
    ...(saved && { saved }),
  });
}

/** For the dice of an effect that is no change to a pool. */
export function readPlainDice(text: string): string {
  if (EACH_ROUND.test(text)) throw new Unreadable('only damage, heal and drain can act each round');
  if (HALF_IF_SAVED.test(text)) throw new Unreadable('only damage, heal and drain can be halved by a save');
  return readDice(text);
}

export const readSquares = (text: string): string => readPlainDice(text.replace(/\s+squares?$/i, ''));
export const squaresText = (dice: string): string =>
  dice === '1' ? counted(1, 'square') : `${dice} squares`;

export function readNothing(text: string, kind: string): void {
  if (text) throw new Unreadable(`nothing may follow ${kind}`);
}

/** A name of the table's own, which must read back as it was written. */
export const labelSchema = nameSchema.refine(
  (name) => !name.includes(';') && !ON_CASTER.test(name),
  'a name here cannot have a semicolon or the words “on caster”',
);

export function readLabel(text: string, what: string): string {
  if (!text) throw new Unreadable(`it needs the name of ${what}`);
  const label = labelSchema.safeParse(text);
  if (label.success) return label.data;
  throw new Unreadable(label.error.issues[0]?.message);
}

/** What people call the numbers whose keys they would not guess. */
const NICKNAMES = { 'max-mp': 'bonus-mp', stars: 'star-defense', 'spell-cost': 'cost' } as const;

const findStat = (text: string): Stat | undefined => {
  const word = findWord([...STATS, ...(Object.keys(NICKNAMES) as (keyof typeof NICKNAMES)[])], text);
  return word && (isStat(word) ? word : NICKNAMES[word]);
};

const LONG_STATS = STATS.filter((stat) => stat.length > 5);

/** A name one slip from these, such as Defence, is no number of the table's own. Gore, though near Lore, may be. */
export const isSlipForStat = (name: string): boolean => nearestWord(LONG_STATS, name, 1) !== undefined;

const isOwnNumber = (name: string): boolean =>
  /^\p{Lu}[\p{L}'’]*(?: [\p{L}'’]+)*$/u.test(name) &&
  !/ (?:vs|versus|against|dc)(?: |$)|^[hm]p$/i.test(name) &&
  labelSchema.safeParse(name).data === name &&
  isVariableName(name) &&
  !findStat(name) &&
  !isSlipForStat(name);

/** A built-in number's key, or the name of one of the table's own, which starts with a capital. */
export const numberNameSchema = z
  .string()
  .refine((name) => isStat(name) || isOwnNumber(name), 'is no number on a sheet');

export function readNumberName(text: string, what: string): string {
  const name = findStat(text) ?? tidyLine(text);
  if (isStat(name) || isOwnNumber(name)) return name;
  const hint =
    didYouMean(findStat(`max ${text}`) && `max-${text.toLowerCase()}`) ||
    didYouMean(nearestWord(STATS, text)) ||
    ' (one of the table’s own takes a capital, as in Athletics)';
  throw new Unreadable(`${what} must be a number on a sheet, and ${quoted(text)} is not${hint}`);
}

/** An amount that cannot be above 0 does nothing. `opposite` is the effect that a negative one may have meant. */
export function amountFlaw(dice: string, opposite?: string): string | undefined {
  if (/^[+−-]?0+$/.test(dice)) return 'an amount of 0 does nothing';
  const [, size] = /^[−-]\s*(\d+|\d*d\d+)$/i.exec(dice) ?? [];
  return size && `an amount below 0 does nothing${opposite ? ` (try “${opposite} ${size}”)` : ''}`;
}
