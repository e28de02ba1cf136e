import { DAMAGE_TYPE, DICE, tidyDice } from '../imports/amounts.js';
import { listOf, member, wordsAt, wordsOf } from '../imports/nested.js';
import { isObject } from '../imports/parse-json.js';

// An amount of damage or healing in words: `8d6 fire`, `1d8 + your spellcasting ability modifier`, `1d6 per level`.

export interface Amount {
  dice: string;
  /** The first kind of damage that it names. */
  type?: string;
  /** It grows with the caster's level up to a maximum, which dice here cannot say. */
  isCapped?: boolean;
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
const CAP = /^,? ?\(?(?:to a |up to a )?max(?:imum|\.)? [^()]{0,60}\)?/i;

function levels(each: number, step: string | undefined): string {
  const divisor = { two: 2, three: 3 }[step?.toLowerCase() ?? ''] ?? Number(step ?? 1);
  return `${each > 1 ? `${each}*` : ''}L${divisor > 1 ? `/${divisor}` : ''}`;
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
  const [cap = ''] = amount.dice.includes('L') ? (CAP.exec(amount.rest) ?? []) : [];
  return { ...amount, isCapped: cap !== '', rest: amount.rest.slice(cap.length) };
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
