import { calculate, isSelection, leavesOf, survivors, write } from './expression.js';
import type { DiceTerm, Expression, Operator } from './expression.js';
import { DICE_LIMITS } from './limits.js';
import { DiceRefusal, figure } from './refusal.js';

/** No result lies outside these, though not every number between them need be possible. */
export interface Bounds {
  min: number;
  max: number;
}

export function combineBounds(operator: Operator, left: Bounds, right: Bounds): Bounds {
  const corners = [left.min, left.max].flatMap((a) =>
    [right.min, right.max].map((b) => calculate(operator, a, b)),
  );
  return { min: Math.min(...corners), max: Math.max(...corners) };
}

export function boundsOfDice({ count, sides, modifiers }: DiceTerm): Bounds {
  let fewest = count;
  let most = count;
  for (const modifier of modifiers) {
    if (modifier.kind === '!') most = DICE_LIMITS.dice;
    if (!isSelection(modifier)) continue;
    const remaining = (size: number) => survivors(modifier, size).reduce((start, end) => end - start);
    [fewest, most] = [remaining(fewest), remaining(most)];
  }
  return { min: fewest, max: most * sides };
}

export function checkedBounds(expression: Expression): Bounds {
  switch (expression.kind) {
    case 'dice':
      return boundsOfDice(expression);
    case 'number':
    case 'variable':
      return { min: expression.value, max: expression.value };
    case 'brackets':
      return checkedBounds(expression.inner);
    case 'negation':
      return combineBounds('-', { min: 0, max: 0 }, checkedBounds(expression.inner));
    case 'operation': {
      const left = checkedBounds(expression.left);
      const right = checkedBounds(expression.right);
      if (expression.operator === '/' && right.min <= 0 && right.max >= 0) {
        throw new DiceRefusal(
          `${write(expression)} ${right.min < right.max ? 'could' : 'would'} divide by zero`,
        );
      }
      const bounds = combineBounds(expression.operator, left, right);
      if (Math.max(-bounds.min, bounds.max) > DICE_LIMITS.magnitude) {
        throw new DiceRefusal(`the result could be larger than ${figure(DICE_LIMITS.magnitude)}`);
      }
      return bounds;
    }
  }
}

export const tooManyDice = (): DiceRefusal =>
  new DiceRefusal(`that takes more than ${figure(DICE_LIMITS.dice)} dice, counting explosions and rerolls`);

/** Judges the worst case before any die is drawn: a refusal that depended on the dice would be a free reroll. */
export function requireRollable(tree: Expression): void {
  const dice = leavesOf(tree).reduce((sum, leaf) => sum + (leaf.kind === 'dice' ? leaf.count : 0), 0);
  if (dice > DICE_LIMITS.dice) throw tooManyDice();
  checkedBounds(tree);
}
