import { describe, expect, test } from 'vitest';
import { contestOdds, diceOdds, percent } from '../../../src/rules/dice/index.js';
import { enumerate } from './enumerate.js';

const fraction = ({ favourable, possible }) => `${favourable}/${possible}`;

describe('odds against a number', () => {
  test.each([
    ['d20+5', 15, '11/20', '1/20', '1/2'],
    ['2d6', 7, '7/12', '1/6', '7/12'],
    ['adv', 20, '39/400', '39/400', '1/1'],
    ['4d6kh3 strength', 18, '7/432', '7/432', '1/1'],
    ['d6', 7, '0/1', '0/1', '1/1'],
    ['d6rr<3', 4, '3/4', '1/4', '1/2'],
    ['d4+P', 9, '1/4', '1/4', '1/1'],
    ['d6!', 6, '1/6', '0/1', '5/6'],
    ['d6!', 14, '5/216', '1/216', '53/54'],
    ['10-d6!', 3, '31/36', '1/36', '1/6'],
    ['d6!kh1', 6, '1/6', '1/6', '1/1'],
    ['d2!kh2', 4, '1/4', '1/4', '1/1'],
    ['5/d6!', 0, '1/1', '1/6', '1/6'],
  ])('%s against %i', (text, target, ...expected) => {
    const { atLeast, exactly, atMost } = diceOdds(text, target, { P: 5, S: 3, L: 6 });
    expect([atLeast, exactly, atMost].map(fraction)).toEqual(expected);
  });

  test.each([
    ['3d6', 3],
    ['4d5kh3', 4],
    ['4d4kl2', 4],
    ['5d3dhdl', 5],
    ['5d3dh3kh1', 5],
    ['2d4dl2', 2],
    ['3d1', 3],
    ['2d6ro<3', 4],
    ['2d4ro1ro>2', 6],
    ['3d4ro2kh2', 6],
    ['3d4kh2ro<3', 5],
    ['3d3dlro3kl', 5],
    ['(d6-d4)*d3/2', 3],
    ['-2d4/(d3+1)', 3],
    ['2d4rr1', 9],
    ['3d4kl2rr4', 8],
    ['2d4!', 8],
    ['2d4ro1!', 8],
    ['d4!*2-d3', 8],
    ['d3!+d4!', 9],
    ['3d3!kh2', 10],
    ['2d3!kl3', 9],
    ['2d4!dh', 8],
    ['2d4!dl', 8],
    ['2d4!dhkh2', 8],
    ['2d4kh1!', 8],
    ['2d4!ro1', 8],
    ['d4!kh2ro4', 8],
  ])('%s agrees with rolling every sequence of up to %i dice', (text, maxDraws) => {
    const { totals, possible, unfinished, weightWhere } = enumerate(text, maxDraws);
    // Open-ended dice leave a sliver unfinished, which is then the only room for disagreement.
    expect(unfinished * 200n).toBeLessThanOrEqual(/!|rr/.test(text) ? possible : 0n);

    const lowest = Math.min(...totals.keys());
    for (let target = lowest - 1; target <= lowest + 16; target++) {
      const odds = diceOdds(text, target);
      for (const [chance, counted] of [
        [odds.atLeast, weightWhere((total) => total >= target)],
        [odds.exactly, weightWhere((total) => total === target)],
        [odds.atMost, weightWhere((total) => total <= target)],
      ]) {
        expect(chance.favourable * possible).toBeGreaterThanOrEqual(counted * chance.possible);
        expect(chance.favourable * possible).toBeLessThanOrEqual((counted + unfinished) * chance.possible);
      }
    }
  });

  test('large but ordinary rolls are accepted', () => {
    expect(diceOdds('100d6', 600).exactly).toEqual({ favourable: 1n, possible: 6n ** 100n });
    expect(diceOdds('20d20kh10', 10).exactly).toEqual({ favourable: 1n, possible: 20n ** 20n });
  });

  test.each(['1000d1000', '500d100kh250', 'd1000000', 'd10000*d10000', '30d20kh20ro1', '900d6!'])(
    '%s is too large',
    (text) => {
      expect(() => diceOdds(text, 3000)).toThrow('too many outcomes');
    },
  );

  test.each(['d6!-d6!', '2d6!ro6'])('%s has no exact answer', (text) => {
    expect(() => diceOdds(text, 5)).toThrow('cannot be worked out exactly');
  });

  test('what cannot be rolled has no odds', () => {
    expect(() => diceOdds('6/(d2-1)', 1)).toThrow('divide by zero');
    expect(() => diceOdds('d6+P', 1)).toThrow('character’s sheet');
  });
});

describe('contests', () => {
  test('a tie is not a win', () => {
    expect(contestOdds('1d20', [0, 1, -19, 19, 20]).map(percent)).toEqual([
      '47.5%',
      '52.5%',
      '0%',
      '99.75%',
      '100%',
    ]);
  });

  test.each(['2d6', '3d4kh2', 'd6*3'])('%s agrees with comparing every pair of rolls', (text) => {
    const { totals, possible, weightWhere } = enumerate(text, 3);
    const leads = [-4, 0, 3];
    for (const [index, chance] of contestOdds(text, leads).entries()) {
      const wins = [...totals].reduce(
        (sum, [total, ways]) => sum + ways * weightWhere((rival) => total + leads[index] > rival),
        0n,
      );
      expect(chance.favourable * possible ** 2n).toBe(wins * chance.possible);
    }
  });

  test('open-ended and oversized dice are refused', () => {
    expect(() => contestOdds('d20!', [0])).toThrow('cannot be worked out exactly');
    expect(() => contestOdds('1000d1000', [0])).toThrow('too many outcomes');
  });
});

test.each([
  [0n, 1n, '0%'],
  [1n, 1n, '100%'],
  [2n, 3n, '66.67%'],
  [1n, 10n ** 400n, '<0.01%'],
  [999_999n, 1_000_000n, '>99.99%'],
])('percent, case %#', (favourable, possible, text) => {
  expect(percent({ favourable, possible })).toBe(text);
});
