// Lengths as other games give them, and the units that a heading gives to its whole column.

export const FEET_IN_SQUARE = 5;
export const FEET = String.raw`(\d+)[ -]?(?:(?:feet|foot|ft)\b\.?|['’])`;
export const squaresIn = (feet: string | number): number =>
  Math.max(1, Math.round(Number(feet) / FEET_IN_SQUARE));

const FEET_IN: [RegExp, number][] = [
  [/^(?:f|['’])/i, 1],
  [/^mi/i, 5280],
  [/^y/i, 3],
  // A square is taken as a metre and a half.
  [/^m/i, FEET_IN_SQUARE / 1.5],
  [/^[sth]/i, FEET_IN_SQUARE],
];
const LENGTH_UNIT = String.raw`feet|foot|ft|miles?|yards?|yds?|met(?:re|er)s?|m|squares?|sq|tiles?|hex(?:es)?`;
/** For use in a pattern that ignores case. It has no groups. */
export const LENGTH = String.raw`\d{1,6}(?:,\d{3}|[.,]\d\d?)?[ -]?(?:(?:${LENGTH_UNIT})\b\.?|['’])`;

/** The squares in the first length that the text gives. Only a length of nothing is 0. */
export function firstLength(text: string): number | undefined {
  const [length] = new RegExp(LENGTH, 'i').exec(text) ?? [];
  const [, figure, unit = ''] = /^([\d.,]+)[ -]?(.+)$/.exec(length ?? '') ?? [];
  if (figure === undefined) return undefined;
  const amount = Number(figure.replace(/,(?=\d{3})/, '').replace(',', '.'));
  return amount && squaresIn(amount * (FEET_IN.find(([letters]) => letters.test(unit))?.[1] ?? 1));
}

const TIME_UNIT = String.raw`s|secs?|seconds?|rounds?|turns?|mins?|minutes?|h|hrs?|hours?|days?`;
/** These have no one size, so a value in them cannot be read, and is not taken for squares or rounds. */
const OTHER_UNIT = String.raw`zones?|inch(?:es)?|km|paces?|ms|segments?|scenes?`;
const UNIT_IN_HEADING = new RegExp(
  String.raw`[ _([/,]+(?:in[ _])?(${LENGTH_UNIT}|${TIME_UNIT}|${OTHER_UNIT})\.?[)\]]?$`,
  'i',
);

/** The `(s)` of `Range(s)` is a plural, and that of `Cooldown (s)` a unit. */
const spaced = (heading: string): string =>
  heading
    .normalize('NFKC')
    .replace(/(?<=\w)\(s\)$/i, '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ');

/** `Range (ft)`, `rangeFeet`, `Duration in minutes`. */
export const unitInHeading = (heading: string): string | undefined =>
  UNIT_IN_HEADING.exec(spaced(heading))?.[1]?.toLowerCase();

export const withoutUnit = (heading: string): string => spaced(heading).replace(UNIT_IN_HEADING, '');

export const isBareNumber = (text: string): boolean => /^\d+(?:[.,]\d+)?$/.test(text);

/** Few things reach 20 squares, and lengths in feet go by fives. */
export function looksLikeFeet(sample: readonly string[], feetFrom = 20): boolean {
  const figures = sample.filter(isBareNumber).map(Number);
  const byFives = figures.filter((figure) => figure % FEET_IN_SQUARE === 0);
  return byFives.some((figure) => figure >= feetFrom) && byFives.length >= 0.8 * figures.length;
}
