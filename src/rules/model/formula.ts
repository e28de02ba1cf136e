import { z } from 'zod';
import { formulaProblem, namesIn } from '../dice/index.js';
import { tidyLine, titleCase } from '../text.js';
import { readLiteral, Unreadable } from './notation.js';
import { STATS } from './stats.js';

/** The boost that the caster paid for. */
export const BOOST = 'X';
/** The damage that the cast has done so far. */
export const DEALT = 'dealt';

const BUILT_IN = [BOOST, DEALT, 'Max MP', ...STATS.map(titleCase)];

/** The names in a spell's formula besides P, S and L. */
export const namesInFormula = (text: string, known: readonly string[] = []): string[] =>
  namesIn(text, [...BUILT_IN, ...known]).filter((name) => !['P', 'S', 'L'].includes(name));

/** Those that only a table's own number on the caster's sheet can answer to. */
export const ownNamesIn = (text: string): string[] =>
  namesInFormula(text).filter((name) => !BUILT_IN.includes(name));

function spellFormulaProblem(text: string): string | undefined {
  if (!formulaProblem(text)) return undefined;
  const own = ownNamesIn(text);
  const notation = own.find((name) => /^(?:self|myself|caster|half)\b/i.test(name));
  if (notation) return `“${notation}” is not dice or a number on a sheet`;
  // Any word could be a table's own number, so a capital tells one from a stray word such as "lots".
  if (own[0] === text.trim() && !/^\p{Lu}/u.test(own[0]))
    return `“${own[0]}” is not dice or a number on a sheet (one of the table’s own takes a capital, as in Athletics)`;
  // The advice on labels is for a roll. A formula takes none.
  return formulaProblem(text, [...BUILT_IN, ...own])?.replace(' (if it is a label, put # before it)', '');
}

/** In other games' lists the slash of `2d4/level` means "for each". */
const PER = /\/\s*((?:(?:caster|mage|spell)[ -])?(?:level|lvl|lv)|round|rnd|turn|target)s?\b/i;

/** For what is being typed or imported. A stored formula keeps its meaning. */
export function typedFormulaProblem(text: string): string | undefined {
  const [per, unit = ''] = PER.exec(text) ?? [];
  if (!per) return spellFormulaProblem(text);
  const toDivide = /l(?:evel|v)/i.test(unit) ? 'write /L' : 'put the name in brackets';
  return `“${per}” could mean for each ${unit}, or divided by it (to divide, ${toDivide})`;
}

/** Dice, which may use P, S, L, X, dealt and any number on the caster's sheet. */
export const formulaSchema = z.string().superRefine((text, context) => {
  const problem = spellFormulaProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem });
});

export const writeDice = (dice: string): string => (tidyLine(dice) === dice ? dice : JSON.stringify(dice));

/** Where an amount is asked for, `10-15` is a roll from 10 to 15. Any other text is left as it is. */
export function spanAsDice(text: string): string {
  const [, low, high] = (/^(\d{1,6}) ?(?:[-–—~]|to) ?(\d{1,6})$/i.exec(text.trim()) ?? []).map(Number);
  if (low === undefined || high === undefined || low >= high) return text;
  return `1d${high - low + 1}${low === 1 ? '' : `${low ? '+' : ''}${low - 1}`}`;
}

export function readDice(text: string): string {
  if (text === '') throw new Unreadable('it needs dice or a number, such as 1d6+S');
  const dice = readLiteral(text) ?? spanAsDice(text);
  const problem = typedFormulaProblem(dice);
  if (problem) throw new Unreadable(problem);
  return dice;
}
