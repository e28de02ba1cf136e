import { boundsOfDice } from '../bounds.js';
import { isReroll, isSelection, survivors } from '../expression.js';
import type { DiceTerm } from '../expression.js';
import { facesAfter, facesBits, facesCost } from './faces.js';
import { addWays, mapStepCost, sumOf } from './plan.js';
import type { Plan, Ways } from './plan.js';

/** Rerolls followed by keeps and drops, which between them leave one slice of the sorted dice. */
export function planRankedDice(term: DiceTerm): Plan {
  const { count, sides, modifiers } = term;
  const steps = modifiers.filter(isReroll);
  let [start, end] = [0, count];
  for (const selection of modifiers.filter(isSelection)) {
    const [from, to] = survivors(selection, end - start);
    [start, end] = [start + from, start + to];
  }
  // The work stops at the slice's far edge, so it starts from the nearer end of the ranking.
  const highestFirst = end <= count - start;
  if (!highestFirst) [start, end] = [count - end, count - start];

  const bits = count * facesBits(sides, steps);
  let stepsPerFace = 0;
  for (let placed = 0; placed < end; placed++) {
    const sums = (Math.max(0, placed - start) * sides) / 2 + 1;
    stepsPerFace += (sums + 3) * (end - placed + 1);
  }

  return {
    bounds: boundsOfDice(term),
    size: (end - start) * (sides - 1) + 1,
    bits,
    cost: facesCost(sides, steps) + sides * stepsPerFace * mapStepCost(bits),
    compute() {
      const faces = facesAfter(sides, steps);
      const possible = sumOf(faces) ** BigInt(count);
      if (start === end) return { ways: new Map([[0, possible]]), possible };
      const order = faces.map((ways, index) => ({ face: index + 1, ways }));
      return { ways: sliceSums(highestFirst ? order.reverse() : order, count, start, end), possible };
    },
  };
}

/** Takes the faces in rank order and decides how many dice show each, tracking only the slice's sum. */
function sliceSums(order: { face: number; ways: bigint }[], count: number, start: number, end: number): Ways {
  const finished: Ways = new Map();
  let sumsByPlaced: Ways[] = [new Map([[0, 1n]])];
  let waysLeft = sumOf(order.map(({ ways }) => ways));

  for (const { face, ways } of order) {
    const next = Array.from({ length: end }, (): Ways => new Map());
    for (const [placed, sums] of sumsByPlaced.entries()) {
      const advance = (into: Ways, reached: number, factor: bigint) => {
        const gain = face * Math.max(0, reached - Math.max(placed, start));
        for (const [sum, before] of sums) addWays(into, sum + gain, before * factor);
      };
      const free = BigInt(count - placed);
      let finishing = waysLeft ** free;
      let arrangements = 1n;
      for (const [showing, into] of next.slice(placed).entries()) {
        const others = free - BigInt(showing);
        advance(into, placed + showing, arrangements);
        finishing -= arrangements * (waysLeft - ways) ** others;
        arrangements = (arrangements * ways * others) / BigInt(showing + 1);
      }
      advance(finished, end, finishing);
    }
    sumsByPlaced = next;
    waysLeft -= ways;
  }
  return finished;
}
