import { rollDice } from '../../../src/rules/dice/index.js';

/**
 * Runs the real roller on every sequence of at most `maxDraws` dice. Weights are out of `possible`;
 * `unfinished` is the weight of the sequences that wanted more.
 */
export function enumerate(text, maxDraws) {
  // A multiple of every die size that the tests use.
  const possible = 60n ** BigInt(maxDraws);
  const totals = new Map();
  let unfinished = 0n;

  function explore(faces, weight) {
    let drawn = 0;
    let wanted = 0;
    const { total } = rollDice(text, (sides) => {
      if (drawn < faces.length) return faces[drawn++];
      wanted ||= sides;
      return (drawn++ % sides) + 1;
    });
    if (!wanted) totals.set(total, (totals.get(total) ?? 0n) + weight);
    else if (faces.length === maxDraws) unfinished += weight;
    else for (let face = 1; face <= wanted; face++) explore([...faces, face], weight / BigInt(wanted));
  }

  explore([], possible);
  const weightWhere = (holds) =>
    [...totals].reduce((sum, [total, ways]) => (holds(total) ? sum + ways : sum), 0n);
  return { totals, possible, unfinished, weightWhere };
}
