import type { Roll } from '../../rules/dice/index.js';
import type { Effect, EffectDetails } from '../../rules/model/effect.js';
import { statName, type Pool } from '../../rules/model/stats.js';
import type { School, Stars } from '../../rules/model/spell.js';
import type { Check } from '../../rules/model/events.js';
import { counted, titleCase } from '../../rules/text.js';
import type { Button } from '../card.js';
import { joined, Markdown, md } from '../markdown.js';
import { earlyEndOf, rulesOf, untilText } from '../../rules/model/effect-kinds.js';

// The small pieces that every view draws the same way.

export const COLOURS = {
  plain: 0x5865f2,
  quiet: 0x80848e,
  good: 0x3ba55d,
  question: 0xf0b232,
  refusal: 0xda373c,
  treasure: 0xc9a227,
  combat: 0xb5452f,
};

export const SCHOOL_COLOURS: Record<School, number> = {
  force: 0x7f8cff,
  fire: 0xf2652f,
  death: 0x6b7a6b,
  change: 0xd36bd6,
  life: 0x57c472,
  mind: 0xa678f0,
  light: 0xf7e27a,
  holy: 0xf5f0dc,
  earth: 0xa47a4b,
  wind: 0x9fdbd0,
  water: 0x3f9be8,
  dark: 0x5b3f8c,
};

/** In the order of SIDES. */
export const SIDE_MARKS = ['🔵', '🔴', '🟢', '🟡', '🟣', '🟠'];

const BAR_LENGTH = 6;

/** Looks neither full nor empty unless it is. */
export function bar(current: number, max: number): string {
  const share =
    current >= max ? BAR_LENGTH : Math.min(BAR_LENGTH - 1, Math.ceil((current / max) * BAR_LENGTH));
  const filled = current > 0 ? share : 0;
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}

export const poolFigure = (pool: Pool, current: number, max: number): Markdown =>
  md`${titleCase(pool)} ${current}/${max}`;
export const poolBar = (pool: Pool, current: number, max: number): Markdown =>
  md`${bar(current, max)} ${poolFigure(pool, current, max)}`;

/** What everyone may know of an NPC's HP. */
export function healthWord(hp: number, max: number): string {
  if (hp <= 0) return 'down';
  if (hp >= max) return 'unhurt';
  return hp * 3 <= max ? 'badly wounded' : 'wounded';
}

export const starsInWords = (stars: Stars): string =>
  stars === 'infinite' ? 'infinite stars' : counted(stars, 'star');
export const starsText = (stars: Stars): string => `${stars === 'infinite' ? '∞' : stars}★`;

export { roundsText } from '../../rules/spells/summary.js';

/** A bonus that a GM left unnamed goes by its amount. */
const isUnnamed = (name: string, substance: EffectDetails): boolean =>
  substance.kind === 'modifier' &&
  [substance.stat, statName(substance.stat)].some((stat) => name === titleCase(stat));

/** For a list with no room to say what each does. */
export function effectName({ name, substance }: Effect): string {
  if (substance.kind === 'condition') return substance.condition.replace('-', ' ');
  return isUnnamed(name, substance) ? effectText(name, substance) : name;
}

/** The name, and what it does when the name does not say so. */
export function effectText(name: string, substance: EffectDetails): string {
  const does = rulesOf(substance).text(substance);
  const until = untilText(earlyEndOf(substance));
  const isBare = isUnnamed(name, substance);
  const details = [isBare || does.toLowerCase() === name.toLowerCase() ? '' : does, until].filter(Boolean);
  return `${isBare ? does : name}${details.length ? ` (${details.join(', ')})` : ''}`;
}

/** Every die, with those that did not count struck out. */
export function working({ parts }: Roll): Markdown {
  const die = ({ value, state }: { value: number; state?: string }): string => {
    if (state === 'exploded') return `${value}!`;
    return state ? `~~${value}~~` : String(value);
  };
  // These parts come from the parser, which lets only digits, brackets and operators through.
  return new Markdown(
    parts
      .map((part) =>
        typeof part === 'string' ? part.replaceAll('-', '−') : `⟨${part.dice.map(die).join(', ')}⟩`,
      )
      .join(''),
  );
}

export const rollText = (roll: Roll): Markdown =>
  md`${roll.expression}: ${working(roll)} = **${roll.total}**`;

/** A term of a sum, with the space before it. Nothing for 0. */
export const plus = (amount: number, name: string): Markdown =>
  amount < 0 ? md` − ${-amount} ${name}` : amount ? md` + ${amount} ${name}` : md``;

export const checkText = ({ roll, edge, bonuses, total }: Check): Markdown =>
  md`${roll.expression} ${working(roll)}${edge ? md` (${edge.kind}, not ~~${edge.other}~~)` : ''}${joined(
    bonuses.map(({ amount, name }) => plus(amount, name)),
    '',
  )} = **${total}**`;

/** One page of a long list, with its Previous and Next buttons. */
export function paged<T>(
  all: readonly T[],
  wanted: number,
  size: number,
  idFor: (page: number) => string,
): { shown: T[]; page: number; buttons: Button[]; footer: string | undefined } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(Math.max(0, Math.trunc(wanted) || 0), pages - 1);
  const buttons = [
    ...(page > 0 ? [{ id: idFor(page - 1), label: 'Previous' }] : []),
    ...(page < pages - 1 ? [{ id: idFor(page + 1), label: 'Next' }] : []),
  ];
  return {
    shown: all.slice(page * size, (page + 1) * size),
    page,
    buttons,
    footer: pages > 1 ? `Page ${page + 1} of ${pages}` : undefined,
  };
}
