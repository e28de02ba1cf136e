import { expect, test } from 'vitest';
import { arena, camp, told, written } from './written.js';

const DEEP_SLEEP = written('Deep Sleep', 'condition unconscious until damaged', { duration: '10' });
const IRON_GRIP = written('Iron Grip', 'save drive vs 14; if failed: condition helpless until saved', {
  duration: '10',
});
const FLAME = written('Flame', 'damage 10', { school: 'fire' });

test('Deep Sleep: one point of damage wakes the target, and a spell that does none does not', async () => {
  const game = await arena({}, DEEP_SLEEP, written('Fizzle', 'damage 9', { stars: '1' }));
  expect(told(await game.cast('Ann', 'Deep Sleep', 'Orc'))).toContain(
    '(unconscious, until damaged) for 10 rounds',
  );
  await game.cast('Bo', 'Fizzle', 'Orc');
  game.dice(1);
  await game.cast('Bo', 'False Life', 'Orc');
  await game.gm.do('damage', { character: 'Orc', amount: '5' });
  expect((await game.effects('Orc'))[0]).toEqual(['Deep Sleep', 10]);
  expect(told(await game.gm.do('damage', { character: 'Orc', amount: '1' }))).toContain(
    'is broken by the damage',
  );
  expect(await game.effects('Orc')).toEqual([]);
});

test('Iron Grip: with Drive 3, rolls of 4, 10 and 11 hold the target for two of its turns', async () => {
  const game = await arena({}, IRON_GRIP);
  await game.set('Orc', { drive: 3 });
  game.dice(4, 10, 11);
  await game.cast('Ann', 'Iron Grip', 'Orc');
  for (const saved of [false, true]) {
    await game.until('Orc');
    expect(await game.gm.refused('attack', { as: 'Orc', target: 'Ann' })).toBe(
      'Orc is helpless and cannot attack.',
    );
    expect((await game.next()).of('save')).toMatchObject([{ difficulty: 14, saved }]);
  }
  expect([await game.effects('Orc'), game.diceLeft()]).toEqual([[], []]);
});

test('one save shakes off all that it left, a hold does not fail its own Speed save, and concentration ends', async () => {
  const effects =
    'save speed vs 12; if failed: condition helpless until saved; if failed: modify attack -2 until saved';
  const game = await arena({}, written('Web', effects, { concentration: 'yes' }));
  game.dice(1, 1, 20);
  await game.cast('Ann', 'Web', 'Orc');
  await game.until('Orc');
  await game.until('Orc');
  expect([(await game.effects('Orc')).length, await game.effects('Ann')]).toEqual([2, [['Web', null]]]);
  expect((await game.next()).of('save')).toMatchObject([{ saved: true }]);
  expect([await game.effects('Orc'), await game.effects('Ann')]).toEqual([[], []]);
});

test('outside a fight the save is repeated in each round that passes', async () => {
  const game = await camp(IRON_GRIP);
  game.dice(1, 1, 20);
  await game.cast('Ann', 'Iron Grip', 'Bo');
  const passed = await game.gm.do('passTime', { amount: '5 rounds' });
  expect([passed.of('save').map(({ saved }) => saved), await game.effects('Bo')]).toEqual([
    [false, true],
    [],
  ]);
});

test('Rebuke: 4d6 against a starter Skeleton, and 1d6 against anyone else', async () => {
  const game = await camp(written('Rebuke', 'if Undead: damage 4d6; if not Undead: damage 1d6'));
  await game.gm.do('createNpcs', { name: 'Skeleton' });
  game.dice(3, 3, 3, 3, 5);
  await game.cast('Ann', 'Rebuke', 'Skeleton');
  await game.cast('Ann', 'Rebuke', 'Orc');
  expect(await game.hp('Skeleton', 'Orc')).toEqual([3, 35]);
});

test.each([
  ['if not Construct or Undead: damage 5', [15, 35]],
  ['if Construct or Undead: damage 5', [10, 40]],
])('%s tells a Skeleton from an Orc by either trait', async (effects, hp) => {
  const game = await camp(written('Wither', effects));
  await game.gm.do('createNpcs', { name: 'Skeleton' });
  for (const target of ['Skeleton', 'Orc']) await game.cast('Ann', 'Wither', target);
  expect(await game.hp('Skeleton', 'Orc')).toEqual(hp);
});

test('Last Word: nothing at 20 HP, and down at 19', async () => {
  const game = await arena({}, written('Last Word', 'if hp below 20: damage 100'));
  await game.set('Orc', { hp: 20 });
  await game.set('Imp', { hp: 19 });
  for (const target of ['Orc', 'Imp']) await game.cast('Ann', 'Last Word', target);
  expect(await game.hp('Orc', 'Imp')).toEqual([20, 0]);
});

test('Mana Tap: a roll of 9 against a target with 4 MP gives 4', async () => {
  const game = await arena({}, written('Mana Tap', 'drain mp 2d6; heal mp dealt on caster'));
  await game.set('Orc', { mp: 4 });
  await game.set('Ann', { mp: 11 });
  game.dice(4, 5);
  await game.cast('Ann', 'Mana Tap', 'Orc');
  expect((await game.sheet('Ann')).pools.mp).toBe(14);
});

test('Blood Gift: a roll of 7 costs 7 and heals 14', async () => {
  const game = await arena({}, written('Blood Gift', 'damage 2d6 on caster; heal 2*dealt'));
  await game.set('Bo', { hp: 10 });
  game.dice(3, 4);
  await game.cast('Ann', 'Blood Gift', 'Bo');
  expect(await game.hp('Ann', 'Bo')).toEqual([33, 24]);
});

test('dealt counts no more than the target had left', async () => {
  const game = await arena();
  await game.set('Ann', { hp: 10 });
  await game.set('Orc', { hp: 4 });
  game.dice(6, 6, 6);
  await game.cast('Ann', 'Vampiric Touch', 'Orc');
  expect(await game.hp('Ann')).toEqual([12]);
});

test.each([
  ['-50', 15, 'takes 15 damage: 10 and 50% more'],
  ['-300', 20, 'takes 20 damage: 10 and 100% more'],
])('Tinder Curse: at %s, 10 Fire damage becomes %i', async (change, damage, words) => {
  const game = await arena(
    {},
    written('Tinder Curse', `modify resist-ruby ${change}`, { duration: '3' }),
    FLAME,
  );
  await game.cast('Ann', 'Tinder Curse', 'Orc');
  expect(told(await game.cast('Bo', 'Flame', 'Orc'))).toContain(words);
  expect(await game.hp('Orc')).toEqual([40 - damage]);
});

test('M10 Darts: boost 3 costs 5 MP, and boost 4 is refused until Rank 1 or a most of its own', async () => {
  const game = await arena({}, written('Big Darts', 'damage (1+X)d4', { boost: '2, up to 5' }));
  for (const spell of ['Darts', 'Big Darts']) await game.grant('Ann', spell);
  const cast = (spell: string, boost: number) => ({ spell, target: 'Orc', boost, overcast: true });
  expect(await game.ann.refused('cast', cast('Darts', 4))).toBe('Darts takes at most 3 steps of boost.');
  expect((await game.ann.do('cast', cast('Darts', 3))).of('declared')).toMatchObject([{ cost: 5 }]);
  expect((await game.ann.do('cast', cast('Big Darts', 5))).of('declared')).toMatchObject([{ cost: 11 }]);
  await game.set('Ann', { level: 8 });
  expect((await game.ann.do('cast', cast('Darts', 4))).of('declared')).toMatchObject([{ cost: 6 }]);
  expect(await game.ann.refused('cast', cast('Big Darts', 6))).toContain('at most 5');
  await game.gm.do('grant', { character: 'Ann', spell: 'Needle Flight' });
  expect(await game.ann.refused('cast', cast('Needle Flight', 99))).toContain('at most 3');
});

test('a bonus to damage adds to weapons too', async () => {
  const game = await arena({}, written('Might', 'modify damage +2', { duration: '3' }));
  await game.cast('Ann', 'Might');
  game.dice(20, 3);
  await game.ann.do('attack', { target: 'Orc', with: 'punch' });
  expect(await game.hp('Orc')).toEqual([35]);
});

test.each(['Fire', 'mystical spells', 'ember'])(
  'bonuses for %s count for such spells alone',
  async (scope) => {
    const bonuses = ['star-rating +1', 'cost -2', 'damage +3'].map((bonus) => `${bonus} for ${scope}`);
    const cells = { mp: '3', stars: '3' };
    const game = await arena(
      {},
      written('Kindle', bonuses.map((bonus) => `modify ${bonus}`).join('; '), { duration: '9' }),
      written('Ember', 'damage 5', { ...cells, school: 'fire', types: 'mystical' }),
      written('Drip', 'damage 5', { ...cells, school: 'water' }),
    );
    await game.cast('Ann', 'Kindle');
    await game.gm.do('dropItem', { name: 'Ring', bonuses: bonuses.join(', '), to: 'Bo' });
    await game.bo.do('wear', { item: 'Ring' }).catch(() => undefined);
    const figures = async (caster: string, spell: string) => {
      const cast = await game.cast(caster, spell, 'Orc');
      return [cast.of('star-check')[0].rating, cast.of('declared')[0].cost, cast.of('damage')[0].amount];
    };
    for (const caster of ['Ann', 'Bo'])
      expect([await figures(caster, 'Ember'), await figures(caster, 'Drip')]).toEqual([
        [4, 1, 8],
        [3, 3, 5],
      ]);
  },
);

test('an attack bonus for some spells counts for no weapon, and one for no spell is refused', async () => {
  const game = await arena(
    {},
    written('Aim', 'modify attack +4 for Physical', { duration: '9' }),
    written('Typo', 'modify attack +4 for Firebal'),
  );
  await game.cast('Ann', 'Aim');
  game.dice(1, 1, 1);
  expect((await game.ann.do('attack', { target: 'Orc', with: 'punch' })).of('attack')[0].check.total).toBe(1);
  expect((await game.cast('Ann', 'Acid Arrow', 'Orc')).of('attack')[0].check.total).toBe(10);
  await game.grant('Ann', 'Typo');
  expect(await game.ann.refused('cast', { spell: 'Typo' })).toContain(
    'Firebal, which is no school, type or spell',
  );
  expect(await game.gm.refused('dropItem', { name: 'Ring', bonuses: 'cost -1 for Firebal' })).toContain(
    'Firebal',
  );
});

test('the silenced cannot cast or counter, and can still attack', async () => {
  const game = await arena({}, written('Hush', 'condition silenced', { duration: '3' }));
  await game.cast('Bo', 'Doom', 'Orc');
  for (const target of ['Bo', 'Orc']) await game.cast('Ann', 'Hush', target);
  expect((await game.until('Bo')).of('cast-ended')).toMatchObject([{ how: 'fizzled' }]);
  expect(await game.bo.refused('cast', { spell: 'Fireball', target: 'Orc' })).toBe(
    'Bo is silenced and cannot cast.',
  );
  expect((await game.bo.do('attack', { target: 'Orc' })).of('attack')).toHaveLength(1);
  await game.gm.do('changeSetting', { setting: 'counterspell', value: 'on' });
  await game.cast('Ann', 'Zap', 'Imp');
  expect(await game.gm.refused('counterspell', { as: 'Orc' })).toBe('Orc is silenced and cannot counter.');
});

test('D3 a limit for each rest comes back with any rest', async () => {
  const game = await camp(written('Knack', 'heal 1', { limit: '1 per rest' }));
  await game.cast('Ann', 'Knack');
  expect(await game.ann.refused('cast', { spell: 'Knack' })).toContain('1 time between rests');
  await game.ann.do('rest', { hours: 1 });
  expect((await game.cast('Ann', 'Knack')).of('declared')).toHaveLength(1);
});

test('D3 a limit for each fight counts only in one, and comes back when it ends', async () => {
  const game = await arena({}, written('Flourish', 'heal 1', { limit: '2 per fight' }));
  for (let casts = 0; casts < 2; casts++) await game.cast('Ann', 'Flourish');
  expect(await game.ann.refused('cast', { spell: 'Flourish' })).toContain('2 times a fight');
  await game.gm.do('endEncounter');
  for (let casts = 0; casts < 3; casts++) await game.cast('Ann', 'Flourish');
  expect((await game.sheet('Ann')).uses).toEqual([]);
});
