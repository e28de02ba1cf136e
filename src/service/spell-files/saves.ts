import type { ColumnSpec } from '../imports/format.js';
import { listOf, member, wordsAt, wordsOf } from '../imports/nested.js';
import { readOpeningAmount } from './damage-text.js';

// Other games' saving throws, and the numbers of ours that stand for them.

export interface Save {
  /** In full, as in "Dexterity". A description may leave it to a column. */
  name?: string;
  /** What is left of the damage after a success. */
  leaves?: 'half' | 'none' | 'all' | { dice: string };
}

/** As the starter spells use them: Speed to dodge, Drive to endure, and Intuition to keep one's head. */
const NEAREST = {
  Strength: 'drive',
  Dexterity: 'speed',
  Constitution: 'drive',
  Intelligence: 'reason',
  Wisdom: 'intuition',
  Charisma: 'rhetoric',
  Fortitude: 'drive',
  Reflex: 'speed',
  Will: 'intuition',
  Agility: 'speed',
};
const OURS = [
  'speed',
  'drive',
  'intuition',
  'reason',
  'math',
  'rhetoric',
  'language',
  'common-sense',
  'voice',
  'beauty',
];
const NAMES = [...Object.keys(NEAREST), ...OURS];
const SAVE_IN_PROSE = new RegExp(String.raw`\b(${NAMES.join('|')}) (?:saving throw|save)`, 'gi');
const HALF = /\bhal(?:f|ves|ved)\b|\bbasic\b|½|1\/2/i;
/** Straight after the damage, a save that is against what else the spell does. */
const AGAINST_THE_REST =
  /^,? and must (?:succeed (?:on|at)|make) an? (\w+) sav(?:e|ing throw)(?: to avoid| or (?:be|become|fall)\b|\. On a (?:failed save|failure))/i;
const NEGATES =
  /(?<=\ba successful )\w+(?= sav(?:e|ing throw) negates (?:the|this) damage\b)|(?<=^ unless it (?:makes a successful|succeeds on an?) )\w+(?= sav)/i;
/** What follows has a save of its own. */
const LATER_ACTION = /\bAs an? (?:\w+ )?action\b/i;
/** A success that leaves other dice, and no share of the first. */
const LESSER =
  /\b(?:sav(?:e|ing throw) succeeds,|successful (?:\w+ )?sav(?:e|ing throw),?) (?:it |the \w+ )?(?:instead takes|takes only|is partially affected, taking only) /i;

export const isLesserOutcome = (sentence: string): boolean => LESSER.test(sentence);

/** `DEX`, `Fort` and `reflexes` all find theirs. */
function nameOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  const names = lower.length < 3 ? [] : NAMES;
  return names.find((name) => name.toLowerCase().startsWith(lower) || lower.startsWith(name.toLowerCase()));
}

/** A column's `DEX half`, `Will negates` or `basic Reflex`. */
export function readSave(text: string): Save | undefined {
  const name = text
    .split(/[^\p{L}-]+/u)
    .map(nameOf)
    .find(Boolean);
  if (!name) return undefined;
  const [first = ''] = text.split(/[;,]| or | and /);
  if (HALF.test(first)) return { name, leaves: 'half' };
  return /\b(?:negates?|neg|no damage|avoids?)\b/i.test(first) ? { name, leaves: 'none' } : { name };
}

/** The save that a description sets against the damage that stands between `before` and `rest`. `lead` opens its sentence. */
export function findSave(before: string, lead: string, rest: string): Save | 'unclear' | undefined {
  const [asCast = ''] = rest.split(LATER_ACTION);
  const nearby = asCast
    .split(/(?<=[.!?])\s+/)
    .slice(0, 5)
    .join(' ');
  const halves =
    /\bhalf (?:as much|the|that|this)? ?(?:initial )?damage|\bhalf as much|\b(?:for|takes?) half\b|\bhalves? (?:the|this) damage|\bdamage (?:by|to) half|\bdamage is halved|\bhalf on a|\bbasic \w+ sav/i.test(
      nearby,
    );
  const lesser = LESSER.exec(rest);
  if (lesser) {
    const dice = readOpeningAmount(rest.slice(lesser.index + lesser[0].length))?.dice;
    const word = [...`${before}${rest.slice(0, lesser.index + lesser[0].length)}`.matchAll(SAVE_IN_PROSE)].at(
      -1,
    )?.[1];
    return dice && !halves ? { name: word && nameOf(word), leaves: { dice } } : 'unclear';
  }
  const other = AGAINST_THE_REST.exec(rest)?.[1];
  if (other && !halves && !/\bsav(?:e|ing)\b/i.test(before) && !/\d+d\d|\bno damage/.test(nearby))
    return { name: nameOf(other), leaves: 'all' };
  const earlier = [...before.matchAll(SAVE_IN_PROSE)].at(-1)?.[1];
  const isOnFailure =
    /\bfail|\b(?:saving throw|save)\b[^.]* or \b/i.test(lead) ||
    /^[^.]{0,40}\b(?:on a fail|if it fails)/i.test(rest);
  if (/\bon a hit\b|\bif (?:it|you|the \w+) hits?\b/i.test(lead)) return undefined;
  const negating = NEGATES.exec(nearby)?.[0];
  if (negating && !halves) return { name: nameOf(negating), leaves: 'none' };
  const word = earlier ?? (halves ? [...nearby.matchAll(SAVE_IN_PROSE)][0]?.[1] : undefined);
  const name = word === undefined ? undefined : nameOf(word);
  if (halves && /\bsav(?:e|ing)\b/i.test(`${before}${nearby}`)) return { name, leaves: 'half' };
  // A save that follows, and speaks of the damage, does something to it.
  const isSaveUnread =
    /\bsuccess[^.]{0,30}\bsav(?:e|ing)\b[^.]{0,60}\b(?:negates?|reduces?|avoids?|no|takes?)\b[^.]{0,20}\bdamage|^ unless\b/i.test(
      nearby,
    );
  if (!name) return isOnFailure || isSaveUnread ? 'unclear' : undefined;
  return isOnFailure ? { name, leaves: 'none' } : 'unclear';
}

/** `{ "dc_type": { "name": "DEX" }, "dc_success": "half" }` */
function nestedSave(value: unknown): string {
  const [save] = listOf(value);
  const name = wordsOf(member(save, 'dctype', 'type', 'ability', 'stat', 'statistic', 'name'));
  const outcome = wordsAt(save, 'dcsuccess', 'successtype', 'success', 'onsuccess', 'onsave', 'effect');
  return `${name} ${member(save, 'basic') === true ? 'half' : outcome.replace(/^none$/i, 'negates')}`.trim();
}

export const SAVE_COLUMN: ColumnSpec = {
  name: 'save',
  aliases: [
    'saving throw',
    'save type',
    'saves',
    'dc',
    'attack/save',
    'save ability',
    'saving throw ability',
  ],
  nested: nestedSave,
  accepts: (text) => readSave(text) !== undefined || /^(?:no(?:ne)?\b|n\/a|-|see|melee|ranged)/i.test(text),
  words: { all: OURS, guess: (name) => (NEAREST as Partial<Record<string, string>>)[name] ?? name },
};
