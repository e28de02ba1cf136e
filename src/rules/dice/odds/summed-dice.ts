import { boundsOfDice } from '../bounds.js';
import { isExplosion, isReroll } from '../expression.js';
import type { DiceTerm } from '../expression.js';
import { facesAfter, facesBits, facesCost } from './faces.js';
import type { Faces } from './faces.js';
import { addWays, arrayStepCost, mapStepCost, sumOf } from './plan.js';
import type { Plan, Ways } from './plan.js';

/** Dice that are all added up, after any rerolls and then up to `depth` explosions each. */
export function planSummedDice(term: DiceTerm, depth: number): Plan {
  const { count, sides, modifiers } = term;
  const steps = modifiers.filter(isReroll);
  const explosions = modifiers.some(isExplosion) ? depth : 0;
  const bounds = boundsOfDice(term);
  const size = explosions ? (explosions + 1) * sides : count * (sides - 1) + 1;
  const bits = count * (facesBits(sides, steps) + explosions * Math.log2(sides));
  const stepsPerSum = 3 + 2 * steps.length + 2 * explosions;
  const averageSize = explosions ? size : size / 2;

  return {
    bounds,
    // A die that shows its top face `explosions + 1` times adds at least `size` more than its lowest.
    tail: explosions ? { min: Math.min(count + size, bounds.max), max: bounds.max } : undefined,
    size,
    bits,
    cost:
      facesCost(sides, steps) +
      count * averageSize * stepsPerSum * arrayStepCost(bits) +
      size * mapStepCost(bits),
    compute() {
      const faces = facesAfter(sides, steps);
      const die = explosions ? explode(faces, explosions) : faces;
      const changes = changesIn(die);
      let sums = [1n];
      for (let added = 0; added < count; added++) {
        sums = addDie(sums, changes, Math.min(size, sums.length + die.length - 1));
      }
      const ways: Ways = new Map();
      for (const [index, more] of sums.entries()) addWays(ways, count + index, more);
      return { ways, possible: (sumOf(faces) * BigInt(sides) ** BigInt(explosions)) ** BigInt(count) };
    },
  };
}

/** An exploding die as one long die, which never stops on a multiple of its sides. */
function explode(faces: Faces, explosions: number): Faces {
  const sides = BigInt(faces.length);
  const top = faces.at(-1) ?? 0n;
  return Array.from({ length: explosions + 1 }, (_, round) => {
    const scale = sides ** BigInt(explosions - round);
    return [...faces.slice(0, -1).map((ways) => (round ? top : ways) * scale), 0n];
  }).flat();
}

type Change = [index: number, by: bigint];

const changesIn = (die: Faces): Change[] =>
  [...die, 0n].map((ways, index): Change => [index, ways - (die[index - 1] ?? 0n)]).filter(([, by]) => by);

/** A convolution as a running total: most faces are as likely as their neighbour and so cost nothing. */
function addDie(sums: bigint[], changes: Change[], length: number): bigint[] {
  const next: bigint[] = [];
  let running = 0n;
  for (let sum = 0; sum < length; sum++) {
    for (const [index, by] of changes) {
      if (index <= sum) running += by * (sums[sum - index] ?? 0n);
    }
    next.push(running);
  }
  return next;
}
