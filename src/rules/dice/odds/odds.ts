import { Refusal } from '../../refusal.js';
import { requireRollable } from '../bounds.js';
import { asNumber, chanceOf } from '../chance.js';
import type { Chance } from '../chance.js';
import { write } from '../expression.js';
import type { Expression } from '../expression.js';
import { DICE_LIMITS } from '../limits.js';
import { parse } from '../parse.js';
import { DICE_HELP } from '../refusal.js';
import { among, type Variables } from '../variables.js';
import { planExpression } from './plan-expression.js';
import { COST_LIMIT, mapStepCost } from './plan.js';
import type { Distribution, Plan } from './plan.js';

/** Throws Refusal when too large to compute exactly. */
export function diceOdds(
  text: string,
  target: number,
  variables?: Variables,
): { expression: string; atLeast: Chance; exactly: Chance; atMost: Chance } {
  const { tree } = parse(text, among(variables));
  requireRollable(tree);
  const plan = planAround(target, tree);
  const { ways, possible } = computeIfAffordable(tree, plan, 3);

  let [below, equal, above] = [0n, 0n, 0n];
  const count = (result: number, more: bigint) => {
    if (result < target) below += more;
    else if (result > target) above += more;
    else equal += more;
  };
  for (const [result, more] of ways) count(result, more);
  if (plan.tail) count(plan.tail.min, possible - below - equal - above);

  return {
    expression: write(tree),
    atLeast: chanceOf(equal + above, possible),
    exactly: chanceOf(equal, possible),
    atMost: chanceOf(below + equal, possible),
  };
}

/** For each lead: the chance that one roll of `text` plus that lead is higher than another roll of `text`. Throws Refusal when too large. */
export function contestOdds(text: string, leads: number[]): Chance[] {
  const { tree } = parse(text, among(undefined));
  requireRollable(tree);
  const plan = planExpression(tree, 1);
  if (plan.tail) throw openEnded(tree);
  const sortingPasses = 4;
  const { ways, possible } = computeIfAffordable(
    tree,
    { ...plan, bits: 2 * plan.bits, cost: plan.cost + sortingPasses * plan.size * mapStepCost(0) },
    leads.length,
  );
  const results = [...ways].sort(([a], [b]) => a - b);

  return leads.map((lead) => {
    let [wins, beaten, next] = [0n, 0n, 0];
    for (const [result, more] of results) {
      for (let rival; (rival = results[next]) && rival[0] < result + lead; next++) beaten += rival[1];
      wins += more * beaten;
    }
    return chanceOf(wins, possible * possible);
  });
}

/** Longer runs of explosions are too rare to move an average. */
const EXPLOSIONS_FOLLOWED = 24;

/** The chance of each result, from 0 to 1. Throws Refusal when too large. */
export function resultChances(text: string, variables?: Variables): Map<number, number> {
  const { tree } = parse(text, among(variables));
  requireRollable(tree);
  const { ways, possible } = computeIfAffordable(tree, planExpression(tree, EXPLOSIONS_FOLLOWED), 1);
  return new Map([...ways].map(([result, favourable]) => [result, asNumber({ favourable, possible })]));
}

/** Follows explosions until all the longer runs fall on one side of the target, so their length cannot matter. */
function planAround(target: number, tree: Expression): Plan {
  for (let depth = 1; depth <= DICE_LIMITS.dice; depth = Math.ceil(depth * 1.25)) {
    const plan = planExpression(tree, depth);
    const { tail } = plan;
    if (!tail || tail.min > target || tail.max < target || tail.min === tail.max) return plan;
  }
  throw openEnded(tree);
}

/** Each of the `answers` takes a pass over the results and a reduction to lowest terms. */
function computeIfAffordable(tree: Expression, plan: Plan, answers: number): Distribution {
  const cost = plan.cost + answers * (plan.size + plan.bits) * mapStepCost(plan.bits);
  if (cost <= COST_LIMIT) return plan.compute();
  throw new Refusal(
    `${write(tree)} has too many outcomes to work out exactly. Try fewer or smaller dice.`,
    DICE_HELP,
  );
}

const openEnded = (tree: Expression): Refusal =>
  new Refusal(
    `These odds cannot be worked out exactly, because however long ${write(tree)} explodes, the result could still go either way. Try it without the !.`,
    DICE_HELP,
  );
