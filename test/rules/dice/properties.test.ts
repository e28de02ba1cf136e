import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceOdds, rollDice } from '../../../src/rules/dice/index.js';
import { Refusal } from '../../../src/rules/refusal.js';

const MAGE = { P: 5, S: -1, L: 6 };
const RUNS = { seed: 20, numRuns: 300 };

const joined = (...pieces) => fc.tuple(...pieces).map((parts) => parts.flat().join(''));
const modifier = fc.constantFrom('k', 'kh2', 'kl2', 'dh', 'dl', '!', 'ro', 'ro>2', 'rr', 'rr>=3');
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    joined(
      fc.constantFrom('d', '2d', '3d'),
      fc.integer({ min: 1, max: 4 }),
      fc.array(modifier, { maxLength: 3 }),
    ),
    fc.constantFrom('0', '3', 'P', 'S', 'adv'),
    joined(fc.constantFrom('(', '-('), tie('expression'), fc.constant(')')),
    joined(tie('expression'), fc.constantFrom('+', ' - ', '*', '/'), tie('expression')),
  ),
}));
const noise = fc.string({ unit: fc.constantFrom(...'dd0129%khlro!<=+-*/() #PSa×−'), maxLength: 10 });

function seededDie(seed) {
  let state = seed;
  return (sides) => ((state = (state * 48271) % 2147483647) % sides) + 1;
}

function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const seed = fc.integer({ min: 1, max: 1_000_000 });

test('any text is refused, or gives a whole number and an echo that rolls the same', () => {
  fc.assert(
    fc.property(fc.oneof(expression, noise, joined(expression, noise)), seed, (text, start) => {
      const roll = unlessRefused(() => rollDice(text, seededDie(start), MAGE));
      if (!roll) return;
      expect(Number.isSafeInteger(roll.total)).toBe(true);
      expect(JSON.parse(JSON.stringify(roll))).toStrictEqual(roll);
      expect(roll).toMatchObject(rollDice(roll.expression, seededDie(start), MAGE));
    }),
    RUNS,
  );
});

test('whatever was rolled had a chance, and the chances add up to one', () => {
  fc.assert(
    fc.property(expression, seed, (text, start) => {
      const odds = unlessRefused(() => diceOdds(text, rollDice(text, seededDie(start), MAGE).total, MAGE));
      if (!odds) return;
      const { atLeast: a, atMost: b, exactly: c } = odds;
      expect(c.favourable).toBeGreaterThan(0n);
      expect((a.favourable * b.possible + b.favourable * a.possible) * c.possible).toBe(
        (c.possible + c.favourable) * a.possible * b.possible,
      );
    }),
    RUNS,
  );
});
