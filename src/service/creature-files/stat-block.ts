import type { Weapon } from '../../rules/model/attack.js';
import { DICE, tidyDice } from '../imports/amounts.js';
import { firstLength, LENGTH, squaresIn } from '../imports/units.js';

// An attack as a stat block words it: "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) damage."

/** An attack before it is checked. Without a bonus, another column may give one. */
export interface FoundAttack extends Pick<Weapon, 'damage'>, Partial<Pick<Weapon, 'bonus' | 'reach'>> {
  name: string;
  /** What it says besides, for the notes. */
  note?: string;
}

const KIND = String.raw`(?:(?:Melee|Ranged)(?: or Ranged)?(?: Weapon| Spell| Magical)?|Weapon) Attack(?: Roll)? ?[:.]`;
const OPENING = new RegExp(String.raw`^(?:(.{1,80}?)[.:]? ?)?${KIND}`, 'i');
const NEXT_ATTACK = new RegExp(
  String.raw`(?<=[.)])[ /|;]+(?=\p{Lu}[^.:\n()]{0,50}(?:\([^()\n]{1,60}\))?[.:] ?${KIND})`,
  'gu',
);
const AMOUNT = String.raw`(?:\d+ ?\( ?(${DICE}|\d+) ?\)|(${DICE}|\d+))(?: [a-z]+,?){0,4}? damage\b`;
const FIRST_AMOUNT = new RegExp(String.raw`^ ?${AMOUNT}`, 'i');
/** Not one that waits on a condition or a save. */
const FURTHER_AMOUNT = new RegExp(
  String.raw`^,? (?:plus|and) ${AMOUNT}(?! (?:if|on|at|to|when|against|in)\b)`,
  'i',
);
/** The damage for a second hand, where more is added to either. */
const OTHER_GRIP = new RegExp(String.raw`,? or ${AMOUNT} (?:if|when) [^,.]{1,60}(?=, plus )`, 'i');
const REACH = new RegExp(
  String.raw`\b(?:reach|ranged?):? (?:of )?(?:(\d+)\/\d+(?! ?m\b)|(?:(\d+)\/)?(${LENGTH}))`,
  'gi',
);

export const isStatBlock = (text: string): boolean => new RegExp(KIND, 'i').test(text);

/** Gives each attack a line of its own, where a cell runs them together. */
export const splitStatBlock = (text: string): string => text.replace(NEXT_ATTACK, '\n');

/** The farther of a reach and a range. Of `80/320 ft.`, the first is the range, and feet are understood. */
export function reachIn(text: string): number | undefined {
  const lengths = Array.from(text.matchAll(REACH), ([, feet, near, length = '']) =>
    feet ? squaresIn(feet) : firstLength(near ? length.replace(/^[\d,]+/, near) : length),
  );
  return lengths.length ? Math.max(1, ...lengths.map((squares) => squares ?? 1)) : undefined;
}

export function readStatBlockAttack(line: string): FoundAttack | undefined {
  const [opening, title = ''] = OPENING.exec(line) ?? [];
  const [, aim, hit] =
    /^(.{1,200}?)(?<!to )\bHit\b ?[:.;]?(?: the target takes)?(.+)$/i.exec(line.slice(opening?.length)) ?? [];
  const bonus = /^ ?([+-] ?\d+|\d+(?= to hit))/.exec(aim ?? '')?.[1];
  if (!opening || !aim || !hit || bonus === undefined) return undefined;
  const amounts: string[] = [];
  // Text from a scanned book has slips such as "1 d4" and "2dl0".
  let rest = hit.replace(/(?<=\d ?\()[\dl]+ ?d ?[\dl][^()]*/g, (dice) =>
    dice.replaceAll(' plus ', '+').replaceAll('l', '1').replaceAll(' ', ''),
  );
  rest = rest.replace(OTHER_GRIP, '');
  for (let found = FIRST_AMOUNT.exec(rest); found; found = FURTHER_AMOUNT.exec(rest)) {
    amounts.push(tidyDice(found[1] ?? found[2] ?? ''));
    rest = rest.slice(found[0].length);
  }
  if (!amounts.length) return undefined;
  const name = title.replace(/ ?\(.*|\. .*/, '');
  const more = rest.replace(/^[.,; ]+/, '');
  return {
    name,
    damage: amounts.join('+'),
    bonus: Number(bonus.replace(' ', '')),
    reach: reachIn(aim),
    note: more || name !== title ? `${title}${more && `: ${more}`}` : undefined,
  };
}
