import { boundsOfDice } from '../bounds.js';
import { isExplosion, isReroll, isSelection, rerolls, survivors } from '../expression.js';
import type { DiceTerm, Reroll, Selection } from '../expression.js';
import { fairFaces, replacementFaces } from './faces.js';
import type { Faces } from './faces.js';
import { addWays, mapStepCost, sumOf } from './plan.js';
import type { Plan, Ways } from './plan.js';

/** Every hand of dice that is possible so far. A hand is its faces, highest first, joined by commas. */
interface Hands {
  ways: Ways<string>;
  possible: bigint;
}

const keyOf = (hand: number[]): string => hand.toSorted((a, b) => b - a).join();
const handOf = (key: string): number[] => (key ? key.split(',').map(Number) : []);

/** Modifiers in any order, by following every hand. Only small terms can afford it. */
export function planPooledDice(term: DiceTerm, depth: number): Plan {
  const { count, sides, modifiers } = term;
  const bounds = boundsOfDice(term);
  const explosionAt = modifiers.findIndex(isExplosion);
  const later = explosionAt < 0 ? [] : modifiers.slice(explosionAt + 1);
  const selections = later.filter(isSelection);
  const selected = selections.reduce((sum, selection) => sum + selection.count, 0);
  // With a keep to come, top faces beyond those that the selections can reach change nothing.
  const keepAt = later.findIndex(({ kind }) => kind === 'kh' || kind === 'kl');
  const settles = keepAt >= 0;
  const extraTops = explosionAt < 0 ? 0 : selected + (settles ? 0 : depth);
  const beforeKeep = settles ? later.slice(0, keepAt) : later;
  const losesTops = beforeKeep.filter(isReroll).some((reroll) => rerolls(reroll, sides));

  const shortest = losesTops ? bounds.min : Math.min((depth + 1) * sides, bounds.max);
  const hasTail = explosionAt >= 0 && (losesTops || !settles);
  const bits = (count * (1 + 2 * modifiers.length) + extraTops) * Math.log2(sides);
  const longestHand = explosionAt < 0 ? count : 2 * count + extraTops;
  const hands = handsOfAtMost(count, sides) * (explosionAt < 0 ? 1 : extraTops + 1);
  const passes = 1 + modifiers.filter((modifier) => !isSelection(modifier)).length;

  return {
    bounds,
    tail: hasTail ? { min: shortest, max: bounds.max } : undefined,
    size: longestHand * sides,
    bits,
    cost: hands * (passes * count + modifiers.length) * (600 + 60 * longestHand + mapStepCost(bits)),
    compute() {
      const owed = Array.from({ length: count + 1 }, (): Ways<string> => new Map());
      owed[count]?.set('', 1n);
      let pool: Hands = { ways: deal(owed, fairFaces(sides)), possible: BigInt(sides) ** BigInt(count) };
      for (const modifier of modifiers) {
        if (isSelection(modifier)) pool = select(pool, modifier);
        else if (isReroll(modifier)) pool = reroll(pool, modifier, sides);
        else pool = explode(pool, term, extraTops, settles);
      }
      const ways: Ways = new Map();
      for (const [key, more] of pool.ways) {
        const total = handOf(key).reduce((sum, face) => sum + face, 0);
        addWays(ways, total, more);
      }
      return { ways, possible: pool.possible };
    },
  };
}

function handsOfAtMost(count: number, sides: number): number {
  let hands = 1;
  for (let die = 1; die <= count; die++) hands *= (sides + die) / die;
  return hands;
}

/** `owed[n]` holds the hands that are still to get n dice. Dealing one at a time merges equal hands early. */
function deal(owed: (Ways<string> | undefined)[], faces: Faces): Ways<string> {
  return owed.reduceRight<Ways<string>>((waiting, joining) => {
    const dealt = new Map(joining);
    for (const [key, ways] of waiting) {
      const hand = handOf(key);
      for (const [index, faceWays] of faces.entries())
        addWays(dealt, keyOf([...hand, index + 1]), ways * faceWays);
    }
    return dealt;
  }, new Map());
}

function select(pool: Hands, selection: Selection): Hands {
  const ways: Ways<string> = new Map();
  for (const [key, more] of pool.ways) {
    const hand = handOf(key);
    addWays(ways, keyOf(hand.slice(...survivors(selection, hand.length))), more);
  }
  return { ways, possible: pool.possible };
}

function reroll(pool: Hands, step: Reroll, sides: number): Hands {
  const faces = replacementFaces(sides, step);
  const scale = sumOf(faces);
  const split = [...pool.ways].map(([key, ways]) => {
    const hand = handOf(key);
    const kept = hand.filter((face) => !rerolls(step, face));
    return { kept, lost: hand.length - kept.length, ways };
  });
  const mostLost = split.reduce((most, { lost }) => Math.max(most, lost), 0);
  const owed = Array.from({ length: mostLost + 1 }, (): Ways<string> => new Map());
  for (const { kept, lost, ways } of split) {
    addWays((owed[lost] ??= new Map()), keyOf(kept), ways * scale ** BigInt(mostLost - lost));
  }
  return { ways: deal(owed, faces), possible: pool.possible * scale ** BigInt(mostLost) };
}

/**
 * Each top face starts a run that ends on exactly one lower face, whatever its length, so only the number
 * of further top faces is open-ended. `extraTops` or more are counted as `extraTops` if the result
 * `settles` by then, and are otherwise left out.
 */
function explode(pool: Hands, { count, sides }: DiceTerm, extraTops: number, settles: boolean): Hands {
  const [anyFace, lowerFace] = [BigInt(sides), BigInt(sides - 1)];
  const scale = anyFace ** BigInt(count + extraTops) * lowerFace ** BigInt(count);
  const owed = Array.from({ length: count + 1 }, (): Ways<string> => new Map());

  for (const [key, ways] of pool.ways) {
    const hand = handOf(key);
    const runs = hand.filter((face) => face === sides).length;
    const into = (owed[runs] ??= new Map());
    if (runs === 0) {
      addWays(into, key, ways * scale);
      continue;
    }
    // Both are per sequence of closing faces, which `deal` multiplies out.
    let unassigned = scale / lowerFace ** BigInt(runs);
    let share = scale / anyFace ** BigInt(runs);
    for (let extra = 0; extra < extraTops; extra++) {
      addWays(into, keyOf(hand), ways * share);
      unassigned -= share;
      share = (share * BigInt(runs + extra)) / (BigInt(extra + 1) * anyFace);
      hand.push(sides);
    }
    if (settles) addWays(into, keyOf(hand), ways * unassigned);
  }
  return { ways: deal(owed, fairFaces(sides - 1)), possible: pool.possible * scale };
}
