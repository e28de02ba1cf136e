import { requireRollable, tooManyDice } from './bounds.js';
import { calculate, isReroll, isSelection, rerolls, survivors, write } from './expression.js';
import type { DiceTerm, Expression } from './expression.js';
import { DICE_LIMITS } from './limits.js';
import { parse } from './parse.js';
import { among, type Variables } from './variables.js';

/** Gives a whole number from 1 to `sides`. */
export type RollDie = (sides: number) => number;

export interface Die {
  value: number;
  state?: 'dropped' | 'rerolled' | 'exploded';
}

/** Plain JSON, kept in the ledger. */
export interface Roll {
  /** The expression as it was read, without its label. */
  expression: string;
  label?: string;
  /** A `!` stood alone before the label, where other rollers start a comment. */
  looseExplosion?: true;
  /** The working, in order: a dice term with its dice, or the text between terms (variables already replaced by numbers). */
  parts: (string | { sides: number; dice: Die[] })[];
  total: number;
}

/** Rolls what a user typed, label and all. Throws Refusal, also for a name that is not among the variables. */
export function rollDice(text: string, rollDie: RollDie, variables?: Variables): Roll {
  const { tree, label, looseExplosion } = parse(text, among(variables));
  requireRollable(tree);

  const parts: Roll['parts'] = [];
  let drawn = 0;

  function draw(sides: number): number {
    if (++drawn > DICE_LIMITS.dice) throw tooManyDice();
    return rollDie(sides);
  }

  function show(piece: string): void {
    const last = parts.at(-1);
    if (typeof last === 'string') parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }

  function evaluate(expression: Expression): number {
    switch (expression.kind) {
      case 'dice': {
        const dice = rollTerm(expression, draw);
        parts.push({ sides: expression.sides, dice });
        return dice.filter(counts).reduce((sum, die) => sum + die.value, 0);
      }
      case 'number':
      case 'variable': {
        const { value } = expression;
        show(value < 0 ? `(${String(value)})` : String(value));
        return value;
      }
      case 'brackets': {
        show('(');
        const value = evaluate(expression.inner);
        show(')');
        return value;
      }
      case 'negation':
        show('-');
        return calculate('-', 0, evaluate(expression.inner));
      case 'operation': {
        const left = evaluate(expression.left);
        show(` ${expression.operator} `);
        return calculate(expression.operator, left, evaluate(expression.right));
      }
    }
  }

  const total = evaluate(tree);
  return {
    expression: write(tree),
    ...(label && { label }),
    ...(looseExplosion && { looseExplosion }),
    parts,
    total,
  };
}

const counts = (die: Die): boolean => die.state !== 'dropped' && die.state !== 'rerolled';

/** New dice join the end, so the list is also the order in which they were drawn. */
function rollTerm({ count, sides, modifiers }: DiceTerm, draw: RollDie): Die[] {
  const dice: Die[] = Array.from({ length: count }, () => ({ value: draw(sides) }));
  for (const modifier of modifiers) {
    const live = dice.filter(counts);
    if (isSelection(modifier)) {
      const ranked = live.toSorted((a, b) => b.value - a.value);
      const [start, end] = survivors(modifier, ranked.length);
      for (const die of [...ranked.slice(0, start), ...ranked.slice(end)]) die.state = 'dropped';
      continue;
    }
    for (const die of live) {
      if (!(isReroll(modifier) ? rerolls(modifier, die.value) : die.value === sides)) continue;
      die.state = isReroll(modifier) ? 'rerolled' : 'exploded';
      const next = { value: draw(sides) };
      dice.push(next);
      if (modifier.kind !== 'ro') live.push(next);
    }
  }
  return dice;
}
