import { requireRollable } from './bounds.js';
import { leavesOf } from './expression.js';
import { parse } from './parse.js';
import { DiceRefusal } from './refusal.js';

/** A formula is checked before anyone casts with it, so a typical mage stands in. */
const TYPICAL_CASTER = { P: 5, S: 3, L: 6 };

/** Why this cannot be a spell's or setting's formula (no label allowed), as a lower-case clause; undefined if it can. */
export function formulaProblem(text: string): string | undefined {
  try {
    const { tree, label } = parse(text);
    if (label) return `“${label}” is not dice, and a formula takes no label`;
    requireRollable(tree, TYPICAL_CASTER);
    return undefined;
  } catch (error) {
    if (error instanceof DiceRefusal) return error.problem;
    throw error;
  }
}

/** False for unreadable text: rolling it, or `formulaProblem`, says what is wrong. */
export function usesVariables(text: string): boolean {
  try {
    return leavesOf(parse(text).tree).some((leaf) => leaf.kind === 'variable');
  } catch (error) {
    if (error instanceof DiceRefusal) return false;
    throw error;
  }
}
