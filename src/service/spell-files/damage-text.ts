import { DAMAGE_TYPE, DICE, tidyDice } from '../imports/amounts.js';
import { listOf, member, wordsAt, wordsOf } from '../imports/nested.js';
import { isObject } from '../imports/parse-json.js';

// An amount of damage or healing in words: `8d6 fire`, `1d8 + your spellcasting ability modifier`, `1d6 per level`.

export interface Amount {
  dice: string;
  /** The first kind of damage that it names. */
  type?: string;
}

const LEVELS = String.raw`(?:(two|three|2|3) )?(?:caster |spell |of your )?(?:levels?|lvl)(?: you have| you possess)?`;
const PER_LEVEL = String.raw`(?: per | for each | for every | ?\/ ?)${LEVELS}`;
const MODIFIER = String.raw`(?:your )?(?:spell ?casting (?:ability )?modifier|mod(?:ifier)?)\b`;
const POINTS = String.raw`(?: (?:hit )?points?(?: of)?| hp)?`;
const KIND = String.raw`(?: \(?(${DAMAGE_TYPE})(?:(?:,|,? or|\/) ?${DAMAGE_TYPE})*\)?)?`;

/** What may follow the first dice, in any order. Each gives the formula so far with its own part. */
const TAILS: [RegExp, (dice: string, found: string[]) => string][] = [
  [new RegExp(String.raw`^ ?(?:\+|plus) ?${MODIFIER}`, 'i'), (dice) => `${dice}+P`],
  [
    new RegExp(
      String.raw`^,? ?(?:\+|plus) ?(\d)(?: (?:additional )?(?:hit )?points?(?: of damage)?)?${PER_LEVEL}`,
      'i',
    ),
    (dice, [each, step]) => `${dice}+${levels(Number(each), step)}`,
  ],
  [
    new RegExp(`^${PER_LEVEL}`, 'i'),
    (dice, [step]) => {
      const [, count, die] = /^(\d*)(d\d+)?$/.exec(dice) ?? [];
      if (count === undefined) return '';
      return die ? `(${levels(Number(count || 1), step)})${die}` : levels(Number(count), step);
    },
  ],
  [
    new RegExp(
      String.raw`^(?:,? (?:and|plus|as well as) (?:takes )?| ?\+ ?)(${DICE})(?=${POINTS} ${DAMAGE_TYPE}(?: or ${DAMAGE_TYPE})?(?: damage)?(?! damage| at| if| each| per| on (?:its|the next)| when))`,
      'i',
    ),
    (dice, [more = '']) => `${dice}+${tidyDice(more)}`,
  ],
];
const NOUN = new RegExp(String.raw`^${POINTS}${KIND}( damage| dmg| healing)?(?![a-z])`, 'i');
const CAP = /,? ?\(?(?:to a |up to a )?\bmax(?:imum|\.)? (?:of )?([^()]{0,60}?)(?:\)|(?=[.;,(]|$))/i;
/** The part of a formula that grows: `L/2` in `(L/2)d8`, and `2*L` in `1d8+2*L`. */
const GROWING = /\(((?:\d+\*)?(?:L|\(L\/\d\)|L\/\d))\)(d\d+)|(?:\d+\*)?(?:\(L\/\d\)|L(?:\/\d)?)/;

function levels(each: number, step: string | undefined): string {
  const divisor = { two: 2, three: 3 }[step?.toLowerCase() ?? ''] ?? Number(step ?? 1);
  if (divisor === 1) return each > 1 ? `${each}*L` : 'L';
  return each > 1 ? `${each}*(L/${divisor})` : `L/${divisor}`;
}

/** Stops the part that grows at a maximum of `10d6`, `+5` or `150 points`. Undefined if that is of something else. */
function capped(dice: string, most: string): string | undefined {
  const [part, count, die] = GROWING.exec(dice) ?? [];
  if (part === undefined) return undefined;
  const whole = part === dice ? String.raw`|^(\d+)(?: (?:hit )?points?| hp| damage| at |$)` : '';
  const form = die ? String.raw`^(\d+)${die}\b(?! ?\+)` : String.raw`^(?:\d*d\d+ ?)?\+ ?(\d+)\b${whole}`;
  const [, first, second] = new RegExp(form, 'i').exec(most) ?? [];
  const figure = first ?? second;
  return figure && dice.replace(part, `(${count ?? part} up to ${figure})${die ?? ''}`);
}

/** Reads the amount that opens the text. `noun` is what it was said to be of, and `rest` what follows. */
export function readOpeningAmount(text: string): (Amount & { noun: string; rest: string }) | undefined {
  // "+1 per level" is not part of the dice.
  const first = new RegExp(
    String.raw`^(?:\d{0,3}d\d+(?= ?\+ ?\d(?: points?)?${PER_LEVEL})|${DICE}|\d{1,4}(?![\d.,]?\d))`,
    'i',
  ).exec(text)?.[0];
  if (first === undefined) return undefined;
  const amount: Amount & { noun: string; rest: string } = {
    dice: tidyDice(first),
    noun: '',
    rest: text.slice(first.length),
  };
  for (let before = ''; before !== amount.rest;) {
    before = amount.rest;
    for (const [pattern, extend] of TAILS) {
      const [whole, ...found] = pattern.exec(amount.rest) ?? [];
      if (whole === undefined) continue;
      amount.dice = extend(amount.dice, found);
      if (!amount.dice) return undefined;
      amount.rest = amount.rest.slice(whole.length);
    }
    const [words = '', type] = NOUN.exec(amount.rest) ?? [];
    amount.type ??= type?.toLowerCase();
    amount.noun += words.toLowerCase();
    amount.rest = amount.rest.slice(words.length);
  }
  const [sentence = ''] = amount.rest.split(/(?<!max)[.;](?:\s|$)/i);
  const cap = amount.dice.includes('L') && CAP.exec(sentence);
  if (!cap) return amount;
  const dice = capped(amount.dice, cap[1] ?? '');
  return dice ? { ...amount, dice, rest: amount.rest.replace(cap[0], '') } : undefined;
}

/** Of a table by level, the lowest is the base figure and the rest are upgrades. */
function baseOf(value: unknown): string {
  if (!isObject(value)) return wordsOf(value);
  // Keys that are numbers come first, in rising order.
  const [[key, lowest] = ['', '']] = Object.entries(value);
  if (/^\d+$/.test(key)) return baseOf(lowest);
  return baseOf(
    member(
      value,
      'damageatslotlevel',
      'damageatcharacterlevel',
      'damagedice',
      'dice',
      'formula',
      'base',
      'amount',
      'value',
    ),
  );
}

/** `{ "damage_type": { "name": "Fire" }, "damage_at_slot_level": { "3": "8d6", "4": "9d6" } }` */
export const nestedAmount = (value: unknown): string =>
  listOf(value)
    .filter(baseOf)
    .map((part) => `${baseOf(part)} ${wordsAt(part, 'damagetype', 'type')}`.trim())
    .join(' + ');
