import { parseDuration, roundsIn } from '../../rules/durations.js';
import { MOST_AREA_RANGE } from '../../rules/model/area.js';
import { SCHOOLS, type School } from '../../rules/model/spell.js';
import { counted } from '../../rules/text.js';
import type { Adapted, CellProblem, Cells, ColumnSpec } from '../imports/format.js';
import { firstLength, LENGTH } from '../imports/units.js';
import { findArea } from './areas.js';
import { countOf } from './prose.js';

// Values as other games' lists have them, put into this notation. Each reader gets one tidy line.

type Adapt = (text: string) => Adapted | undefined;

export const adaptMp: Adapt = (text) => {
  if (/^(?:free|no cost)$/i.test(text)) return { text: '0' };
  const [, amount, more] =
    /^(?:mp:? ?)?(\d+) ?(?:(?:mp|sp|pp|mana|magic|spell)\b ?)?(?:points?|pts?\.?)?(| ?(?:\+|\/|per |or |\().*)$/i.exec(
      text,
    ) ?? [];
  return amount === undefined ? undefined : { text: amount, partly: Boolean(more) };
};

export const adaptLevel: Adapt = (text) => {
  if (/\b(?:cantrip|orison)s?\b/i.test(text)) return { text: '0', partly: text.includes(' ') };
  const [, level, more] =
    /^(?:(?:level|lvl|lv|tier|circle|rank)[ .:]*)?(\d+)(?:st|nd|rd|th)?(?:[ -](?:level|lvl|circle|tier))?(| \D+)$/i.exec(
      text,
    ) ?? [];
  if (level !== undefined) return { text: level, partly: Boolean(more) };
  // A level for each class, as in "Cleric 4, Wizard 3": the lowest is the minimum.
  const levels = text.split(/[,;]/).map((part) => Number(/^\D+ (\d+)$/.exec(part.trim())?.[1]));
  return levels.some(Number.isNaN) ? undefined : { text: String(Math.min(...levels)), partly: true };
};

/** A length of time and whatever follows it, as in `1 min./level`. */
function readSpan(text: string): { rounds: number; partly: boolean } | undefined {
  const spelled = text.replace(/^(?:an?|one) /i, '1 ').replace(/\b(?:turn|rnd|rd)s?\b/i, 'rounds');
  const [, first = '', more] = /^(\d{1,9} ?[a-z]+\b)\.?(.*)$/i.exec(spelled) ?? [];
  const whole = /\dd\d/i.test(spelled) ? NaN : parseDuration(spelled);
  const seconds = Number.isNaN(whole) ? parseDuration(first) : whole;
  if (Number.isNaN(seconds) || !first) return undefined;
  return { rounds: roundsIn(seconds), partly: Number.isNaN(whole) && Boolean(more) };
}

export const adaptDuration: Adapt = (text) => {
  if (/^(?:instant(?:aneous|ly)?|immediate|0)\.?$/i.test(text)) return { text: '' };
  const concentration = /^conc(?:entration|\.)?[,:; ]*/i;
  const span = readSpan(text.replace(concentration, '').replace(/^\(?up to |\)$/gi, ''));
  const implies = concentration.test(text) ? { concentration: 'yes' } : {};
  return span && { text: counted(span.rounds, 'round'), partly: span.partly, implies };
};

export const adaptCooldown: Adapt = (text) => {
  const span = readSpan(text);
  return span && { text: String(span.rounds), partly: span.partly };
};

/** A casting time: within a turn is fast, and anything longer is slow. */
export const adaptSpeed: Adapt = (text) => {
  if (/^(?:1 |one )?(?:standard )?action$|^instant(?:aneous)?$/i.test(text)) return { text: 'fast' };
  if (/^(?:1 |one )?(?:bonus|reaction|swift|free|immediate|(?:standard )?action)\b/i.test(text))
    return { text: 'fast', partly: true };
  return readSpan(text) || /^(?:1 )?full[- ]round/i.test(text) ? { text: 'slow', partly: true } : undefined;
};

export const adaptStars: Adapt = (text) => {
  const stars = /^(\d+) ?(?:stars?|[*★⭐])$/iu.exec(text)?.[1];
  if (stars !== undefined) return { text: stars };
  return /^[*★⭐]+$/u.test(text) ? { text: String(text.length) } : undefined;
};

export const starsDoubts = ({ stars }: Cells): CellProblem[] =>
  stars?.trim() === '0'
    ? [
        {
          column: 'stars',
          message: 'read as 0, but a spreadsheet may have turned 00 into 0; write ∞ for infinite',
        },
      ]
    : [];

/** Dice with the kind of damage after them, as in `8d6 fire`. */
export const adaptDice: Adapt = (text) => {
  const dice = /^(\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*|\d+) \(?[a-z ,/]+\)?$/i.exec(text)?.[1];
  // Dropping "per target" would change the figure.
  return dice === undefined || /\b(?:per|each|every)\b|\/ ?(?:l|r|t)/i.test(text)
    ? undefined
    : { text: dice, partly: true };
};

export const adaptLimit: Adapt = (text) => {
  if (/^(?:at[ -]will|unlimited)$/i.test(text)) return { text: '' };
  const [, count = '', per] =
    /^(once|twice|\d+) ?(?:x|times)? ?(?:per|an?|\/) ?(day|week|(?:short or long |short |long )?rest|fight|encounter|combat|battle)$/.exec(
      text.toLowerCase(),
    ) ?? [];
  if (per === undefined) return undefined;
  const uses = { once: '1', twice: '2' }[count] ?? count;
  const period =
    { day: 'day', week: 'week', 'long rest': 'day' }[per] ?? (per.endsWith('rest') ? 'rest' : 'fight');
  return { text: `${uses} per ${period}` };
};

/** `up to 5 creatures`, `1 or 2 allies`, `one creature` */
export const adaptTargets: Adapt = (text) => {
  const [, number = ''] =
    /^(?:up to |(?:1|one) (?:or|to) )?(\w+) (?:willing |living )?(?:creatures?|targets?|all(?:y|ies)|enem(?:y|ies))$/i.exec(
      text,
    ) ?? [];
  const count = countOf(number);
  return count === undefined ? undefined : { text: String(count), partly: true };
};

/** A length alone is a radius. */
export const adaptArea: Adapt = (text) => {
  const area = findArea(new RegExp(`^${LENGTH}$`, 'i').test(text) ? `${text} radius` : text);
  if (area === undefined) return undefined;
  const isAround = area.startsWith('radius') && /\b(?:cent(?:er|r)ed on|around) you\b/i.test(text);
  return { text: isAround ? `${area}, range 0` : area, partly: true };
};

export const adaptRange: Adapt = (text) => {
  if (/^touch$/i.test(text)) return { text: '1' };
  if (/^(?:self|personal|you)\b/i.test(text)) {
    const area = findArea(text);
    return { text: '', partly: true, implies: area ? { area } : {} };
  }
  // "Close (25 ft. + 5 ft./2 levels)" starts at 25 feet.
  const [, more] =
    new RegExp(String.raw`^(?:(?:close|short|medium|long) \()?${LENGTH}($| ?[+)].*)`, 'i').exec(text) ?? [];
  const squares = more === undefined ? undefined : firstLength(text);
  return squares === undefined ? undefined : { text: squares ? String(squares) : '', partly: Boolean(more) };
};

/** Other lists give an area's range a column of its own. Without it, the area would burst on the caster. */
export const moveRange: NonNullable<ColumnSpec['move']> = ({ area = '', range = '' }) => {
  const squares = /^(\d{1,9})(?: squares?)?$/i.exec(range.trim())?.[1];
  if (!squares || !/radius/i.test(area) || /range/i.test(area)) return undefined;
  const joined = `${area.trim()}, range ${Math.min(Number(squares), MOST_AREA_RANGE)}`;
  const cause = `A range becomes part of the area${Number(squares) > MOST_AREA_RANGE ? `, and is cut to ${MOST_AREA_RANGE} squares` : ''}`;
  return { cells: { area: joined, range: '' }, cause, example: joined };
};

/** A box that is ticked with a mark, or with the column's own word. */
export const adaptTick: Adapt = (text) =>
  /^(?:[xcr✓✔]|ritual|concentration)$/i.test(text) ? { text: 'yes' } : undefined;

const NEAREST_SCHOOLS: Partial<Record<School, RegExp>> = {
  fire: /flame|heat|pyro|lava|burn/,
  water: /\bice|frost|cold|hydro|\bsea|ocean|acid|snow/,
  wind: /\bair|storm|lightning|thunder|electric|\bsky|sonic|sound|weather/,
  earth: /stone|rock|metal|\bgeo|sand|conjur/,
  death: /necro|negative|poison|blood|undea|decay|disease/,
  life: /heal|positive|vitality|nature|restor|plant|animal|druid|wood/,
  mind: /enchant|psych|psion|charm|divinat|dream|mental/,
  light: /illus|radian|\bsun/,
  holy: /abjur|spirit|divine|sacred|protect|ward|celestial/,
  dark: /shadow|void|curse|chaos|night|unholy|demon/,
  change: /transmut|alter|shape|\btime|chron|alchem/,
};

export function nearestSchool(text: string): School {
  const lower = text.toLowerCase();
  const words = lower.split(/\P{L}+/u);
  return (
    SCHOOLS.find((school) => words.includes(school)) ??
    SCHOOLS.find((school) => NEAREST_SCHOOLS[school]?.test(lower)) ??
    'force'
  );
}
