import { expect, test } from 'vitest';
import { forecast } from '../../../src/rules/casting/forecast.js';
import { percent } from '../../../src/rules/dice/index.js';
import { readEffect, splitEffects } from '../../../src/service/spell-files/effect-notation.js';

const ATTACK = { attack: { bonus: 5, defense: 16 } };

const oddsOf = (effects, figures = {}) =>
  forecast({
    checkDice: '1d20',
    reachesStars: true,
    effects: splitEffects(effects).map((text) => ({ effect: readEffect(text), saveBonus: 3 })),
    variables: { P: 5, S: 3, L: 6, X: 2 },
    damageBonus: 0,
    resistance: 0,
    ...figures,
  });

test.each([
  ['damage 4d8+P', {}, '100%', 23],
  ['damage 4d8+P', ATTACK, '50%', 11.5],
  ['damage 4d8+P', { ...ATTACK, reachesStars: false }, '0%', 0],
  ['damage 10; if missed: damage 1d4', ATTACK, '50%', 6.25],
  ['damage (1+X)d4', { damageBonus: 2 }, '100%', 9.5],
  // 0, 1, 1, 2, 2 and 3.
  ['damage 1d6', { resistance: 50 }, '100%', 1.5],
  ['damage 1d4-3', {}, '100%', 0.25],
  ['damage 1d6!', {}, '100%', 4.2],
  // A save against 14 with +3 fails half the time.
  ['save drive vs 14; damage 1d6 half if saved', {}, '100%', 2.5],
  ['save drive vs 14; if failed: damage 8; if saved: damage 2', ATTACK, '50%', 2.5],
  ['damage 1d6; damage dealt/2; heal dealt on caster; damage 9 on caster', {}, '100%', 5],
])('%s with %j lands %s of the time for %d', (effects, figures, lands, damage) => {
  const odds = oddsOf(effects, figures);
  expect(percent(odds.lands)).toBe(lands);
  expect(odds.damage).toBeCloseTo(damage, 6);
});

test('a save and lasting damage have figures of their own', () => {
  const odds = oddsOf('save drive vs 10+P; if failed: damage 1d6 each round', { damageBonus: 1 });
  expect([odds.failsSave, odds.damage, odds.damageEachRound].map((each) => each.toFixed(4))).toEqual([
    '0.5500',
    '2.4750',
    '1.9250',
  ]);
});

test('a spell with too many outcomes is refused', () => {
  expect(() => oddsOf('damage 1000d6')).toThrow('too many outcomes');
});
