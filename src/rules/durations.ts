import { Refusal } from './refusal.js';
import { counted, nameKey } from './text.js';

/** Lengths of time, in seconds. */
export const SECONDS = { second: 1, round: 6, minute: 60, hour: 3600, day: 86_400, week: 604_800 } as const;
type Unit = keyof typeof SECONDS;

const SPELLINGS: Record<Unit, string[]> = {
  second: ['s', 'sec', 'secs', 'second', 'seconds'],
  round: ['r', 'round', 'rounds'],
  minute: ['m', 'min', 'mins', 'minute', 'minutes'],
  hour: ['h', 'hr', 'hrs', 'hour', 'hours'],
  day: ['d', 'day', 'days'],
  week: ['w', 'week', 'weeks'],
};
const SECONDS_BY_SPELLING = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, words]) => words.map((word) => [word, SECONDS[unit as Unit]])),
);
const PART = /(\d+(?:\.\d+)?) ?([a-z]+),? ?(?:and )?/gy;
/** `2d4 rounds` is a roll, and not 2 days and 4 rounds. */
const DICE = /\dd\d+(?: |[a-z]{2})/;

/** Reads `90`, `20s`, `10 minutes` or `1h 30m` as whole seconds. NaN unless every word is understood. */
export function parseDuration(typed: string): number {
  const text = nameKey(typed);
  if (/^\d+$/.test(text)) return Number(text);
  const parts = [...text.matchAll(PART)];
  if (!text || DICE.test(text) || parts.map(([part]) => part).join('') !== text) return NaN;
  return Math.round(
    parts.reduce(
      (sum, [, count, unit = '']) => sum + Number(count) * (SECONDS_BY_SPELLING.get(unit) ?? NaN),
      0,
    ),
  );
}

/** A part of a round counts as a whole one. */
export const roundsIn = (seconds: number): number => Math.ceil(seconds / SECONDS.round);

/** `what` names the field in a refusal. */
export function readDuration(
  text: string,
  [shortest, longest]: readonly [number, number],
  what: string,
  command: `/${string}`,
): number {
  const seconds = parseDuration(text);
  if (seconds >= shortest && seconds <= longest) return seconds;
  throw new Refusal(
    `${what} takes a length of time from ${durationText(shortest)} to ${durationText(longest)}, such as 90s, 10 minutes or 12h.`,
    command,
  );
}

/** 5400 becomes `1 hour 30 minutes`. */
export function durationText(seconds: number): string {
  let left = seconds;
  return (['day', 'hour', 'minute', 'second'] as const)
    .flatMap((unit) => {
      const count = Math.floor(left / SECONDS[unit]);
      left %= SECONDS[unit];
      return count ? [counted(count, unit)] : [];
    })
    .join(' ');
}
