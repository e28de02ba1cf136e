import { combineBounds } from '../bounds.js';
import { calculate, isExplosion, isReroll, isSelection } from '../expression.js';
import type { DiceTerm, Expression, Operator } from '../expression.js';
import { addWays, mapStepCost } from './plan.js';
import type { Plan, Ways } from './plan.js';
import { planPooledDice } from './pooled-dice.js';
import { planRankedDice } from './ranked-dice.js';
import { planSummedDice } from './summed-dice.js';

/** `depth` is how far to follow a run of explosions; longer runs make up the plan's tail. */
export function planExpression(expression: Expression, depth: number): Plan {
  const plan = (inner: Expression) => planExpression(inner, depth);
  switch (expression.kind) {
    case 'dice':
      return planDice(expression, depth);
    case 'number':
    case 'variable':
      return planConstant(expression.value);
    case 'brackets':
      return plan(expression.inner);
    case 'negation':
      return planOperation('-', planConstant(0), plan(expression.inner));
    case 'operation':
      return planOperation(expression.operator, plan(expression.left), plan(expression.right));
  }
}

function planDice(term: DiceTerm, depth: number): Plan {
  const leadingRerolls = term.modifiers.findIndex((modifier) => !isReroll(modifier));
  const rest = leadingRerolls < 0 ? [] : term.modifiers.slice(leadingRerolls);
  if (rest.every(isExplosion)) return planSummedDice(term, depth);
  return rest.every(isSelection) ? planRankedDice(term) : planPooledDice(term, depth);
}

const planConstant = (value: number): Plan => ({
  bounds: { min: value, max: value },
  size: 1,
  bits: 0,
  cost: 0,
  compute: () => ({ ways: new Map([[value, 1n]]), possible: 1n }),
});

function planOperation(operator: Operator, left: Plan, right: Plan): Plan {
  const bounds = combineBounds(operator, left.bounds, right.bounds);
  const tails = [
    left.tail && combineBounds(operator, left.tail, right.bounds),
    right.tail && combineBounds(operator, left.bounds, right.tail),
  ].filter((tail) => tail !== undefined);
  const pairs = left.size * right.size;
  const size = Math.min(pairs, bounds.max - bounds.min + 1);
  const bits = left.bits + right.bits;

  return {
    bounds,
    tail: tails.length
      ? { min: Math.min(...tails.map(({ min }) => min)), max: Math.max(...tails.map(({ max }) => max)) }
      : undefined,
    size,
    bits,
    cost: left.cost + right.cost + (pairs + 2 * size) * mapStepCost(bits),
    compute() {
      const [first, second] = [left.compute(), right.compute()];
      const ways: Ways = new Map();
      for (const [a, waysToA] of first.ways) {
        for (const [b, waysToB] of second.ways) addWays(ways, calculate(operator, a, b), waysToA * waysToB);
      }
      return { ways, possible: first.possible * second.possible };
    },
  };
}
