import { LRUCache } from 'lru-cache';
import { requireRollable } from './bounds.js';
import { parse, type Parsed } from './parse.js';
import { DiceRefusal } from './refusal.js';
import { among, amongOrAny, type FindVariable } from './variables.js';

/** A formula is checked before anyone casts with it, so a typical mage stands in. */
const TYPICAL_CASTER = { P: 5, S: 3, L: 6 };
const TYPICAL_NUMBER = 3;

const typical = (names: readonly string[]) => ({
  ...Object.fromEntries(names.map((name) => [name, TYPICAL_NUMBER])),
  ...TYPICAL_CASTER,
});

/** The same few formulas are read at every cast, and for each spell that is loaded. */
function remembered<Args extends unknown[], T>(read: (...args: Args) => T): (...args: Args) => T {
  const answers = new LRUCache<string, [T]>({ maxSize: 1_000_000, sizeCalculation: (_, key) => key.length });
  return (...args) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key) ?? [read(...args)];
    answers.set(key, answer);
    return answer[0];
  };
}

/**
 * Why this cannot be a spell's or setting's formula (no label allowed), as a lower-case clause; undefined if it can.
 * `names` are those it may use besides P, S and L. With `any`, every run of words passes as a name.
 */
export const formulaProblem = remembered(
  (text: string, names: readonly string[] | 'any' = []): string | undefined => {
    try {
      const find = names === 'any' ? amongOrAny(TYPICAL_CASTER, TYPICAL_NUMBER) : among(typical(names));
      const { tree, label } = parse(text, find);
      if (label) return `“${label}” is not dice, and a formula takes no label`;
      requireRollable(tree);
      return undefined;
    } catch (error) {
      if (error instanceof DiceRefusal) return error.problem;
      throw error;
    }
  },
);

function parseIfReadable(text: string, find: FindVariable): Parsed | undefined {
  try {
    return parse(text, find);
  } catch (error) {
    if (error instanceof DiceRefusal) return undefined;
    throw error;
  }
}

/** The names in a formula: those among `known` as spelled there, and others as typed. None if it is unreadable. */
export const namesIn = remembered(
  (text: string, known: readonly string[] = []): readonly string[] =>
    parseIfReadable(text, amongOrAny(typical(known), TYPICAL_NUMBER))?.names ?? [],
);

/** Whether rolling this takes a sheet. False for unreadable text and for bare words, whose refusal is about the dice. */
export function usesVariables(text: string): boolean {
  const parsed = parseIfReadable(text, amongOrAny(TYPICAL_CASTER, TYPICAL_NUMBER));
  if (parsed?.tree.kind === 'variable') return Object.hasOwn(TYPICAL_CASTER, parsed.tree.name);
  return Boolean(parsed?.names.length);
}

/** Whether a number with this name could be used in a roll, and would take the place of no notation. */
export function isVariableName(name: string): boolean {
  if (parseIfReadable(name, among(TYPICAL_CASTER))) return false;
  const parsed = parseIfReadable(name, among(typical([name])));
  return parsed?.tree.kind === 'variable' && !parsed.label && !/[+*×/÷()]/.test(name);
}
