import { spanAsDice } from '../../rules/model/formula.js';
import { DAMAGE_TYPE, DICE, tidyDice } from '../imports/amounts.js';
import { LENGTH } from '../imports/units.js';
import { reachIn, type FoundAttack } from './stat-block.js';

// Attacks in a few words: `Bite +3 (1d8+2)`, `Club: +8 to hit, 3d8+5 bludgeoning`, `1d4/1d4/1d8`, `d8 Bite`.

const SPAN = String.raw`(?<![\w/+-])\d+ ?- ?\d+(?![\d/]| ?(?:ft|feet))`;
const FLAT = String.raw`(?<=\(|: |^)\d+(?=\)| ${DAMAGE_TYPE}| damage|,|$)`;
const AMOUNT = new RegExp(`${DICE}|${SPAN}|${FLAT}`, 'i');
const WITH_MORE = new RegExp(String.raw`^(?: ${DAMAGE_TYPE})?(?: damage)? (?:plus|\+) (${DICE})`, 'i');
const SEPARATOR = /(?:[,;|]|\/(?![+-]?\d+(?![\dd-])|\d+-20)| and | or )(?![^()]*\))/i;
const DETAIL = /^(?:reach|range|bonus|[+-]\d+(?: to hit)?$)/i;
const REACH = new RegExp(String.raw`\b(?:reach|ranged?):? (?:\d+\/)?(?:${LENGTH}|(\d+)\b)`, 'i');
/** Dice in such a sentence are not those of a plain attack. */
const OTHER_ACTION =
  /\b(?:sav(?:e|es|ing)|DC|heals?|regains?|each|recharge|extra|rounds?|minutes?|hours?|days?|summons?)\b/i;
const FILLER = new RegExp(
  String.raw`\b(?:${DAMAGE_TYPE}|damage|dmg|to hit|hit|melee|ranged|bonus)\b|[^\p{L}\d]`,
  'giu',
);
const MOST_WORDS_IN_NAME = 5;

/** Splits a list of attacks, but not an attack from its bonus or reach. */
export function splitShortAttacks(line: string): string[] {
  const entries: string[] = [];
  for (const piece of line.split(SEPARATOR).map((each) => each.trim())) {
    const last = entries.at(-1);
    const lacksDice =
      last !== undefined && !AMOUNT.test(last) && (/[+:]/.test(last) || /^(?:d?\d|hit\b)/i.test(piece));
    if (last !== undefined && (lacksDice || DETAIL.test(piece)))
      entries[entries.length - 1] = `${last}, ${piece}`;
    else if (piece) entries.push(piece);
  }
  return entries;
}

export function readShortAttack(entry: string): FoundAttack | undefined {
  const [reachText = '', bareReach] = REACH.exec(entry) ?? [];
  // An average before its dice says nothing more.
  const text = entry
    .replace(reachText, '')
    .replace(new RegExp(String.raw`(?<![+-])\b\d+ ?(?=\(${DICE})`, 'i'), '');
  const found = new RegExp(DICE, 'i').exec(text) ?? AMOUNT.exec(text);
  if (!found) return undefined;
  let [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  if (OTHER_ACTION.test(before) || OTHER_ACTION.test(after.split(/ plus |\+|\)/)[0] ?? '')) return undefined;
  const [more = '', moreDice] = WITH_MORE.exec(after) ?? [];
  after = after.slice(more.length);

  // A sign that opens a name is a magic weapon's, as in "+1 sword +7". Of "+8/+3", the first counts.
  const bonusPattern = /(?:(?<=\S ?)(?<![\d/])|^(?=[+-]\d+(?! ?(?!to hit)\p{L})))([+-]\d+)((?:\/[+-]\d+)*)/u;
  const inFront = bonusPattern.exec(before);
  const behind = /([+-]?\d+) to hit|(?<=^\)?,? (?:bonus )?)([+-]\d+)\b/i.exec(after);
  const bonus = inFront?.[1] ?? behind?.[1] ?? behind?.[2];
  if (inFront)
    [before, after] = [
      before.slice(0, inFront.index),
      `${before.slice(inFront.index + inFront[0].length)} ${after}`,
    ];
  else if (behind) after = after.replace(behind[0], '');

  const [count = ''] = /^\d+ ?[x×]? /i.exec(before) ?? [];
  const clean = (words: string): string =>
    words.replace(/^[^\p{L}+]+|[^\p{L}\d)]+$/gu, '').replace(/ ?\([^)]*$/, '');
  const isNamedAfter =
    !clean(before) && after.replace(FILLER, '') !== '' && /^[ ~(]*[\p{L} '’-]+\)?$/u.test(after);
  const name = clean(isNamedAfter ? after.replace(')', '') : before.slice(count.length));
  if (name.split(' ').length > MOST_WORDS_IN_NAME || /[.!] /.test(name)) return undefined;
  const saysMore =
    Number.parseInt(count) > 1 ||
    Boolean(inFront?.[2]) ||
    (!isNamedAfter && after.replace(FILLER, '') !== '');
  return {
    name,
    damage: [spanAsDice(tidyDice(found[0])), ...(moreDice ? [tidyDice(moreDice)] : [])].join('+'),
    bonus: bonus === undefined ? undefined : Number(bonus),
    reach: bareReach ? Number(bareReach) : reachIn(reachText),
    note: saysMore ? entry : undefined,
  };
}
