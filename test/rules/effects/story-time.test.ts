import { expect, test } from 'vitest';
import { openCamp } from '../combat/arena.js';

const pass = (game, amount: string, character?: string) => game.gm.do('passTime', { amount, character });
const setClock = (game, value: string) => game.gm.do('changeSetting', { setting: 'clock', value });

test('E4 Mage Armor outlasts any real wait, and ends when the GM lets a minute pass', async () => {
  const game = await openCamp();
  await game.cast('Ann', 'Mage Armor');
  expect(await game.wait(86_400)).toEqual([]);
  await pass(game, '9 rounds');
  expect(await game.effects('Ann')).toEqual([['Mage Armor', 1]]);
  expect((await pass(game, '6')).of('effect-ended')).toMatchObject([{ name: 'Mage Armor', why: 'expired' }]);
  expect(await game.gm.refused('passTime', { amount: '5s' })).toMatch(/6 seconds to 365 days/);
});

test('E4 an illness waits while the GM narrates a fight’s end, and acts as story time passes', async () => {
  const game = await openCamp();
  await game.gm.do('startEncounter', { withParty: true });
  await game.gm.do('impose', { character: 'Bo', effect: 'severe-illness', rounds: 100 });
  expect(await game.gm.refused('passTime', { amount: '1h' })).toMatch(/by turns/);
  await game.gm.do('endEncounter', {});
  expect(await game.wait(600)).toEqual([]);
  await pass(game, '2 rounds');
  expect((await game.sheet('Bo')).pools.stamina).toBe(4);
  await pass(game, '5 minutes');
  expect(await game.effects('Bo')).toEqual([
    ['Severe Illness', 48],
    ['Unconscious', null],
  ]);
});

test('time passes for the NPCs under the party’s spells, and for nobody in a fight or left unnamed', async () => {
  const game = await openCamp();
  await game.cast('Ann', 'Hex', 'Orc');
  await game.gm.in('200000000000000009').do('impose', { character: 'Imp', effect: 'Marked', rounds: 2 });
  await game.gm.do('impose', { character: 'Ann, Bo, Cy', effect: 'Muddy', rounds: 3 });
  await pass(game, '1 round', 'Cy');
  await game.gm.do('startEncounter', {});
  await game.bo.do('join', {});
  expect((await pass(game, '2 rounds')).of('time-withheld')).toMatchObject([{ who: { name: 'Bo' } }]);
  expect(await Promise.all(['Ann', 'Bo', 'Cy', 'Orc', 'Imp'].map(game.effects))).toEqual([
    [['Muddy', 1]],
    [['Muddy', 3]],
    [],
    [],
    [['Marked', 2]],
  ]);
  await game.cast('Ann', 'Hex', 'Orc');
  await game.gm.do('rest', { party: true });
  expect(await game.effects('Orc')).toEqual([]);
});

test('each full 24 hours is a game day, and none of it is rest', async () => {
  const game = await openCamp();
  await game.set('Ann', { mp: 1 });
  const { day } = await game.sheet('Ann');
  await pass(game, '2 days 23h');
  expect(await game.sheet('Ann')).toMatchObject({ day: day + 2, pools: { mp: 1 } });
});

test('a change of clock keeps the rounds that are left', async () => {
  const game = await openCamp();
  await game.cast('Ann', 'Mage Armor');
  await game.wait(600);
  await setClock(game, 'real');
  await game.wait(20);
  await setClock(game, 'story');
  await game.wait(600);
  expect(await game.effects('Ann')).toEqual([['Mage Armor', 7]]);
  await setClock(game, 'real');
  expect(await game.wait(41)).toEqual([]);
  expect(await game.wait(1)).toMatchObject([{ type: 'effect-ended' }]);
});
