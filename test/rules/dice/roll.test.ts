import { describe, expect, test } from 'vitest';
import { formulaProblem, namesIn, rollDice, usesVariables } from '../../../src/rules/dice/index.js';
import { Refusal } from '../../../src/rules/refusal.js';

const MAGE = { P: 5, S: 3, L: 6 };

function roll(text, faces) {
  const script = [...faces];
  const result = rollDice(text, () => script.shift() ?? expect.unreachable('too many dice drawn'), MAGE);
  expect(script).toEqual([]);
  return result;
}

const neverRolled = () => expect.unreachable('a die was drawn');

describe('reading and rolling', () => {
  test.each([
    ['d20', [11], '1d20', 11],
    [' 1D20 + 5 ', [11], '1d20 + 5', 16],
    ['d%', [100], '1d100', 100],
    ['(L up to 2)d6', [3, 4], '2d6', 7],
    ['(L/2 up to 10)d6', [3, 4, 5], '3d6', 12],
    ['1d8+(L up to 5)', [3], '1d8 + (L up to 5)', 8],
    ['(2d6+1 up to P)', [6, 4], '(2d6 + 1 up to P)', 5],
    ['4d6kh3', [1, 4, 6, 3], '4d6kh3', 13],
    ['4d6 K3', [1, 4, 6, 3], '4d6kh3', 13],
    ['2d20k', [4, 17], '2d20kh1', 17],
    ['2d20kl', [4, 17], '2d20kl1', 4],
    ['4d6dh', [1, 4, 6, 3], '4d6dh1', 8],
    ['4d6dl2', [1, 4, 6, 3], '4d6dl2', 10],
    ['4d6kh3kl1', [1, 4, 6, 3], '4d6kh3kl1', 3],
    ['4d6kl3kh1', [1, 4, 6, 3], '4d6kl3kh1', 4],
    ['2d6kh5', [2, 3], '2d6kh5', 5],
    ['2d6dl5', [2, 3], '2d6dl5', 0],
    ['adv', [4, 17], '2d20kh1', 17],
    ['DIS+2', [4, 17], '2d20kl1 + 2', 6],
    ['d20 adv', [4, 17], '2d20kh1', 17],
    ['d20adv', [4, 17], '2d20kh1', 17],
    ['d20dis-1', [4, 17], '2d20kl1 - 1', 3],
    ['1d20+5 adv', [4, 17], '2d20kh1 + 5', 22],
    ['d20 adv + 5', [4, 17], '2d20kh1 + 5', 22],
    ['d20+d4 disadvantage', [4, 17, 2], '2d20kl1 + 1d4', 6],
    ['d20+5 with advantage', [4, 17], '2d20kh1 + 5', 22],
    ['d20+5, at disadvantage', [4, 17], '2d20kl1 + 5', 9],
    ['d20 w/ adv', [4, 17], '2d20kh1', 17],
    ['d20+5 (advantage)', [4, 17], '2d20kh1 + 5', 22],
    ['(d20 adv)+1', [4, 17], '(2d20kh1) + 1', 18],
    ['2d20+5 advantage', [4, 17], '2d20kh1 + 5', 22],
    ['4d6 drop lowest', [1, 4, 6, 3], '4d6dl1', 13],
    ['4d6+1 Keep the 2 highest', [1, 4, 6, 3], '4d6kh2 + 1', 11],
    ['4d6 keep lowest 3 + 1', [1, 4, 6, 3], '4d6kl3 + 1', 9],
    ['4d6kh3 drop lowest', [1, 4, 6, 3], '4d6kh3', 13],
    ['d8 adv', [4, 7], '2d8kh1', 7],
    ['2d6!', [6, 2, 6, 1], '2d6!', 15],
    ['2d6!kh1', [6, 2, 3], '2d6!kh1', 6],
    ['2d6kh1!', [6, 2, 3], '2d6kh1!', 9],
    ['d6ro', [1, 1], '1d6ro1', 1],
    ['d6rr', [1, 1, 4], '1d6rr1', 4],
    ['d6ro=2', [2, 5], '1d6ro2', 5],
    ['2d6ro<3', [2, 3, 1], '2d6ro<3', 4],
    ['d6rr <= 3', [3, 2, 4], '1d6rr<=3', 4],
    ['d6rr>4', [5, 4], '1d6rr>4', 4],
    ['d6ro>=4', [4, 6], '1d6ro>=4', 6],
    ['2+3*4', [], '2 + 3 × 4', 14],
    ['10-3-2', [], '10 - 3 - 2', 5],
    ['(d4+1)×2 − 3', [3], '(1d4 + 1) × 2 - 3', 5],
    ['7/2', [], '7 / 2', 3],
    ['-7/2', [], '-7 / 2', -4],
    ['2*-d4', [3], '2 × -1d4', -6],
    ['-0', [], '-0', 0],
    ['0*-3', [], '0 × -3', 0],
    ['0/-3', [], '0 / -3', 0],
    ['d10+p+S+L/4', [7], '1d10 + P + S + L / 4', 16],
  ])('%s with %j reads as %s and gives %i', (text, faces, expression, total) => {
    expect(roll(text, faces)).toStrictEqual({ expression, total, parts: expect.any(Array) });
  });

  test('the working lists every die in the order drawn', () => {
    expect(roll('(3d6ro!dl + P) * d4', [1, 6, 3, 2, 5, 4]).parts).toStrictEqual([
      '(',
      {
        sides: 6,
        dice: [
          { value: 1, state: 'rerolled' },
          { value: 6, state: 'exploded' },
          { value: 3 },
          { value: 2, state: 'dropped' },
          { value: 5 },
        ],
      },
      ' + 5) × ',
      { sides: 4, dice: [{ value: 4 }] },
    ]);
  });

  test.each([
    ['1d20+6 dex save', '1d20 + 6', 'dex save'],
    ['2d6 slashing', '2d6', 'slashing'],
    ['1d20 Perception', '1d20', 'Perception'],
    ['d20 disarm', '1d20', 'disarm'],
    ['d20 lore', '1d20', 'lore'],
    ['d8 kill', '1d8', 'kill'],
    ['d20 rope use', '1d20', 'rope use'],
    ['d20 adventure', '1d20', 'adventure'],
    ['d20+S save', '1d20 + S', 'save'],
    ['d20 adv stealth', '2d20kh1', 'stealth'],
    ['2d20kh advantage', '2d20kh1', 'advantage'],
    ['2d20kl stealth with disadvantage', '2d20kl1', 'stealth with disadvantage'],
    ['d20 with advantage stealth', '2d20kh1', 'stealth'],
    ['d20 # t7 with advantage', '1d20', 't7 with advantage'],
    ['5+3 gold', '5 + 3', 'gold'],
    ...[
      'to hit',
      'vs AC15',
      'DC15 save',
      'Orc2',
      'Bo',
      'hp',
      'a quick look',
      'w/ shield',
      'drop kick',
      'keep watch',
      'reroll',
      'exploding barrel',
      'max hp',
      'half on save',
      'best guess',
      'x-ray',
      'at 30ft',
      'Ka’el’s turn',
    ].map((label) => [`d20 ${label}`, '1d20', label]),
    ['d20 2nd attack', '1d20', '2nd attack'],
    ['d8 [fire]', '1d8', '[fire]'],
    ['d8 🔥', '1d8', '🔥'],
    ['d8 level-3 Épée', '1d8', 'level-3 Épée'],
    ['d20#sword +1 − 2d6 #2', '1d20', 'sword +1 − 2d6 #2'],
    ['d20 #', '1d20', undefined],
  ])('%s is %s labelled %s', (text, expression, label) => {
    const result = rollDice(text, () => 1, MAGE);
    expect([result.expression, result.label]).toEqual([expression, label]);
  });
});

test('a ! that could have been meant as a comment still explodes, and is marked', () => {
  expect(roll('2d6 ! fire', [6, 2, 3])).toMatchObject({ total: 11, label: 'fire', looseExplosion: true });
  expect(roll('2d6! fire', [1, 2]).looseExplosion).toBeUndefined();
  expect(roll('2d6 ! # fire', [1, 2]).looseExplosion).toBeUndefined();
});

describe('refusals', () => {
  test.each([
    ['', 'nothing to roll'],
    ['# label', 'nothing to roll'],
    ['fireball', 'at “fireball”'],
    ['1d20+', 'at the end'],
    ['1d20+Perception', 'at “Perception”'],
    ['2d6 3', '“3” does not fit'],
    ['2d6 d4', 'does not fit'],
    ['2d6 P', 'does not fit'],
    ['2 d 6', 'does not fit'],
    ['2d6 x2', 'does not fit'],
    ['2d', 'does not fit'],
    ['1.5', 'does not fit'],
    ['d8kill', 'does not fit'],
    ['d20 > 10', 'does not fit'],
    ['2d20+5 kh1', 'does not fit'],
    ['2d6 fire + 1d4 cold', 'mixes words'],
    ['d20 attack +5', 'mixes words'],
    ['d20 stealth adv', 'mixes words'],
    ['(d6', 'closing bracket'],
    ['d6)', 'does not fit'],
    ['2d6 adv', 'one plain die'],
    ['d20 adv dis', 'mixes words'],
    ['2d6 advantage', '“advantage” works on one plain die'],
    ['2d20kl advantage', '“advantage” works straight after'],
    ['d20 stealth with advantage', '“advantage” works straight after'],
    ['d20 drop lowest', 'one plain set'],
    ['2d6+2d8 drop lowest', 'one plain set'],
    ['4d6kh2 drop lowest', 'one plain set'],
    ['3 sw8', '“sw8”'],
    ['3 stats', '“stats” is not dice'],
    ['d20+5 ! fire', 'starts with #'],
    ['4d6 stats k3', '“k3”'],
    ['4d6 stats, drop the lowest', '“drop the lowest”'],
    ['6d10 t7 f1', '“t7”'],
    ...'t7,ie6,e,adv1,Dis2,T7,t7ds10,km2,mi2,min3,min 3,cs>5,f<3,ul,sa,cpr,keep 3,highest,best of 2,reroll ones,reroll 1s,exploding,plus 3,twice'
      .split(',')
      .map((words) => [`4d6 ${words}`, new RegExp(`“${words.split(/[<>]/)[0]}.*” is not notation here`)]),
    ['5 adv', 'need a die'],
    ['0d6', 'at least one die'],
    ['d0', '1 to 1,000,000 sides'],
    ['d1000001', '1 to 1,000,000 sides'],
    ['d1!', 'explode for ever'],
    ['d6!!', 'only one !'],
    ['d6rr<7', 'reroll for ever'],
    ['d1rr', 'reroll for ever'],
    ['d6/0', 'would divide by zero'],
    ['d6/(P-5)', 'would divide by zero'],
    ['6/(d2-1)', 'could divide by zero'],
    ['600d6+401d6', 'more than 1,000 dice'],
    ['9'.repeat(20), 'larger than'],
    ['d1000000*d1000000*2', 'could be larger'],
    [`${'('.repeat(11)}1${')'.repeat(11)}`, 'more than 10 deep'],
    [`${'1+'.repeat(100)}1`, 'longer than 200'],
  ])('%s is refused before any die is drawn', (text, reason) => {
    expect(() => rollDice(text, neverRolled, MAGE)).toThrow(reason);
  });

  test('a refusal points to the dice rules', () => {
    const withoutSheet = () => rollDice('d6+P', neverRolled);
    expect(withoutSheet).toThrow(Refusal);
    expect(withoutSheet).toThrow(expect.objectContaining({ helpingCommand: '/rules topic:dice' }));
  });

  test.each(['d6!', 'd6rr6', '500d6+500d6ro6'])('%s stops at 1,000 dice', (text) => {
    let drawn = 0;
    expect(() => rollDice(text, () => (drawn++, 6))).toThrow('more than 1,000 dice');
    expect(drawn).toBe(1000);
  });

  test('exactly 1,000 dice are allowed', () => {
    expect(rollDice('1000d6', () => 2).total).toBe(2000);
  });
});

describe('formulas', () => {
  test.each(['5d10+P+S', '3', 'adv', '20/L'])('%s is a formula', (text) => {
    expect(formulaProblem(text)).toBeUndefined();
  });

  test.each([
    ['2d6 fire', '“fire” is not dice, and a formula takes no label'],
    ['d1!', '1d1! would explode for ever'],
    ['P/0', 'P / 0 would divide by zero'],
  ])('%s is not', (text, problem) => {
    expect(formulaProblem(text)).toBe(problem);
  });

  test('only P, S and L in the expression count as variables', () => {
    expect(['d6+(p)', '-L', 'd20 Perception', 'd6 # P', 'd6+'].filter(usesVariables)).toEqual([
      'd6+(p)',
      '-L',
    ]);
  });
});

test('a cap ends a name that no sheet is at hand to check', () => {
  expect(formulaProblem('(Mage Level up to 10)d6', 'any')).toBeUndefined();
  expect(namesIn('(Mage Level up to 10)d6')).toEqual(['Mage Level']);
});
