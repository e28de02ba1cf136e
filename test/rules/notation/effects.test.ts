import { expect, test } from 'vitest';
import { eventsSeenBy } from '../../../src/service/viewer/events.js';
import { storedState, undo } from '../../support/game-state.js';
import { arena, camp, told, written } from './written.js';

test('Vampiric Touch: 11 against 25% resistance deals 8 and heals the caster 4', async () => {
  const { cast, dice, set, hp } = await arena();
  await set('Orc', { 'resist-genesis': 25 });
  await set('Ann', { hp: 20 });
  dice(6, 4, 1);
  await cast('Ann', 'Vampiric Touch', 'Orc');
  expect(await hp('Orc', 'Ann')).toEqual([32, 24]);
});

test('Fire Bloom: one roll of 27 deals 27 to those under 15 and 13 to the rest', async () => {
  const { cast, dice, set, hp } = await arena({ Ann: 'A1', Orc: 'H8', Bo: 'K11', Imp: 'E5', Cy: 'L8' });
  for (const name of ['Orc', 'Bo', 'Imp']) await set(name, { speed: 2 });
  dice(12, 6, 6, 5, 4, 3, 1, 1, 1, 13, 20);
  const { events, of } = await cast('Ann', 'Fire Bloom', 'H8');
  expect(of('save').map(({ check, difficulty }) => [check.total, difficulty])).toEqual([
    [14, 15],
    [15, 15],
    [22, 15],
  ]);
  expect(await hp('Orc', 'Bo', 'Imp', 'Cy')).toEqual([13, 27, 27, 40]);
  expect(told({ events: eventsSeenBy({ isGm: false, userId: null }, events) })).toContain(
    'Speed save against 15: Orc fails',
  );
});

test('Hold Fast ends when its caster drops or concentrates on another, and not after a save', async () => {
  const { gm, cast, dice, set, effects } = await arena();
  for (const name of ['Orc', 'Imp']) await set(name, { drive: 3 });
  dice(11);
  await cast('Ann', 'Hold Fast', 'Orc');
  expect([await effects('Orc'), await effects('Ann')]).toEqual([[], []]);
  dice(10);
  await cast('Ann', 'Hold Fast', 'Orc');
  expect([await effects('Orc'), await effects('Ann')]).toEqual([[['Hold Fast', 10]], [['Hold Fast', 10]]]);
  dice(1);
  await cast('Ann', 'Hold Fast', 'Imp');
  expect([await effects('Orc'), await effects('Imp')]).toEqual([[], [['Hold Fast', 10]]]);
  await gm.do('damage', { character: 'Ann', amount: '40' });
  expect([await effects('Imp'), await effects('Ann')]).toEqual([[], []]);
});

test('Darts: boost 2 costs 4 MP and rolls 3d4+1 for each target', async () => {
  const { gm, grant, dice, hp, sheet } = await arena();
  await grant('Ann', 'Darts');
  await grant('Ann', 'Zap');
  const darts = { as: 'Ann', spell: 'Darts' };
  expect(await gm.refused('cast', { ...darts, target: 'Orc, Imp, Bo, Cy' })).toBe(
    'Darts takes at most 3 targets.',
  );
  expect(await gm.refused('cast', { as: 'Ann', spell: 'Zap', boost: 1 })).toBe('Zap cannot be boosted.');
  dice(4, 4, 4, 1, 2, 3);
  const cast = await gm.do('cast', { ...darts, target: 'Orc, Imp', boost: 2 });
  expect(cast.of('amount').map(({ roll }) => roll.total)).toEqual([13, 7]);
  expect(told(cast)).toContain('for 4 MP, boosted by 2.');
  expect([...(await hp('Orc', 'Imp')), (await sheet('Ann')).pools.mp]).toEqual([27, 33, 19]);
});

test('Growing Bolt rolls 3d6 at level 6 and 1d6 at level 1', async () => {
  const { cast, dice, set, hp } = await arena();
  dice(1, 2, 3);
  await cast('Ann', 'Growing Bolt', 'Orc');
  await set('Ann', { level: 1 });
  dice(5);
  await cast('Ann', 'Growing Bolt', 'Imp');
  expect(await hp('Orc', 'Imp')).toEqual([34, 35]);
});

test('Acid Arrow deals 2d4+P on a hit, and 1d4 on a miss unless stars stop it', async () => {
  const weak = written('Weak Acid', 'damage 9; if missed: damage 2', { types: 'physical', stars: '1' });
  const { cast, dice, hp } = await arena({}, weak);
  dice(5, 2, 3);
  await cast('Ann', 'Acid Arrow', 'Orc');
  dice(4, 3);
  await cast('Ann', 'Acid Arrow', 'Imp');
  dice(1);
  await cast('Ann', 'Weak Acid', 'Bo');
  expect(await hp('Orc', 'Imp', 'Bo')).toEqual([30, 37, 40]);
});

test('False Life: a shield of 6 against 10 damage costs 4 HP, and the larger of two stays', async () => {
  const game = await camp();
  const { gm, cast, dice, hp, effects } = game;
  dice(1, 2, 1);
  await cast('Ann', 'False Life');
  await cast('Ann', 'False Life');
  expect(told(await cast('Ann', 'False Life'))).toContain('keeps the larger shield, of 6');
  expect(await effects('Ann')).toEqual([['False Life', 600]]);
  const before = await storedState(game);
  await gm.do('damage', { character: 'Ann', amount: '10' });
  expect([await hp('Ann'), await effects('Ann')]).toEqual([[36], []]);
  await undo(gm);
  expect(await storedState(game)).toEqual(before);
});

test('Fade marks its target for 10 minutes, until a cure names the mark', async () => {
  const { cast, effects } = await camp(written('Reveal', 'cure invisible'));
  expect(told(await cast('Ann', 'Fade'))).toContain('Ann gets Fade (Invisible) for 10 minutes.');
  await cast('Bo', 'Reveal', 'Ann');
  expect(await effects('Ann')).toEqual([]);
});

test('Detect Magic shows its description, and does not read as a miss', async () => {
  const { cast } = await camp();
  for (const target of [undefined, 'the door']) {
    const text = told(await cast('Ann', 'Detect Magic', target));
    expect(text).toContain('Anything enchanted nearby glows.');
    expect(text).not.toMatch(/No character|themselves/);
  }
});

test('a formula takes any number on the sheet, and one that is not there is 0', async () => {
  const { cast, hp } = await arena({}, written('Recital', 'damage Lore*2+Athletics'));
  expect(told(await cast('Ann', 'Recital', 'Orc'))).toContain('has no Athletics');
  expect(await hp('Orc')).toEqual([34]);
});

test('modify takes any number, and a maximum that falls back takes its pool with it', async () => {
  const giant = written('Giant', 'modify max hp +10; modify move -99; modify level +1; heal 10', {
    duration: '9',
  });
  const { gm, ann, cast, sheet } = await camp(giant);
  await cast('Ann', 'Giant', 'Ann');
  expect((await sheet('Ann')).pools.hp).toBe(50);
  await gm.do('changeSetting', { setting: 'growth', value: 'off' });
  await ann.do('levelUp', {});
  await gm.do('dismiss', { as: 'Ann' });
  expect(await sheet('Ann')).toMatchObject({ pools: { hp: 40 }, stats: { level: 7 } });
});

test('the caster’s share waits for the GM to say who else an area caught', async () => {
  const feast = written('Feast', 'damage 6; heal dealt/2 on caster; shield 3 on caster', {
    area: 'radius 2, range 9',
  });
  const { cast, set, hp, choose, effects } = await arena({}, feast);
  await set('Ann', { hp: 10 });
  await cast('Ann', 'Feast', 'Orc');
  expect([await hp('Ann'), await effects('Ann')]).toEqual([[10], [['Feast', 1]]]);
  expect((await choose('Imp')).of('effect-began')).toEqual([]);
  expect(await hp('Ann', 'Orc', 'Imp')).toEqual([16, 34, 34]);
});

test('a save can be the caster’s own, and half of a lasting burn stays half', async () => {
  const { cast, dice, hp, until } = await arena(
    {},
    written('Gamble', 'save lore vs 15 on caster; if failed: damage 3 on caster; if saved: damage 9'),
    written('Smoulder', 'save lore vs 15; damage 9 each round half if saved', { duration: '3' }),
  );
  dice(11, 12, 12);
  await cast('Ann', 'Gamble', 'Orc');
  await cast('Ann', 'Gamble', 'Orc');
  await cast('Ann', 'Smoulder', 'Imp');
  await until('Ann');
  expect(await hp('Ann', 'Orc', 'Imp')).toEqual([37, 31, 32]);
});

test('A2 Severe Illness hinders a save of Speed, as it does a check, and not one of Drive', async () => {
  const { gm, cast, dice } = await arena({}, written('Trip', 'save speed vs 10; save drive vs 10'));
  await gm.do('impose', { character: 'Orc', effect: 'severe-illness' });
  dice(12, 12);
  expect((await cast('Ann', 'Trip', 'Orc')).of('save').map(({ check }) => check.total)).toEqual([7, 15]);
});
