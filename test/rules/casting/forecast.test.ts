import { expect, test } from 'vitest';
import { forecast } from '../../../src/rules/casting/forecast.js';
import { matchupOf } from '../../../src/rules/casting/matchup.js';
import type { Cells } from '../../../src/service/spell-files/index.js';
import { arena, written } from '../notation/written.js';

interface Scene {
  cells?: Partial<Cells>;
  ann?: Record<string, number>;
  orc?: Record<string, number>;
  target?: string;
}

/** Ann (+5 to hit) at B2 casts at the Orc (Defense 16, Drive 3, 40 HP) at E2, who has the Imp beside it. */
async function oddsOf(effects: string, { cells, ann = {}, orc = {}, target = 'Orc' }: Scene = {}) {
  const game = await arena(
    { Ann: 'B2', Orc: 'E2', Imp: 'F2', Bo: 'A9', Cy: 'A10' },
    written('Try', effects, cells),
  );
  await game.grant('Ann', 'Try');
  await game.set('Ann', ann);
  await game.set('Orc', { defense: 16, drive: 3, ...orc });
  const state = await game.state();
  const named = (name: string) => state.records.character.filter((each) => each.name === name)[0];
  const spell = state.records.spell.peekAll().find(({ name }) => name === 'Try')!;
  return forecast(structuredClone(matchupOf(state, named('Ann'), spell, [named(target)], { boost: 2 })));
}

const ATTACK = { cells: { types: 'physical' } };
const FIRE = { cells: { school: 'fire', duration: '3' }, orc: { 'resist-ruby': 50 } };
const AREA = { cells: { area: 'radius 1, range 8' } };

test.each<[string, Scene, number, number]>([
  ['damage 4d8+P', {}, 1, 23],
  ['damage 4d8+P', ATTACK, 0.5, 11.5],
  ['damage 4d8+P', { cells: { types: 'physical', stars: '1' } }, 0, 0],
  ['damage 10; if missed: damage 1d4', ATTACK, 0.5, 6.25],
  ['damage (1+X)d4', { cells: { boost: '1' }, ann: { damage: 2 } }, 1, 9.5],
  // 0, 1, 1, 2, 2 and 3.
  ['damage 1d6', FIRE, 1, 1.5],
  ['damage 1d4-3', {}, 1, 0.25],
  ['damage 1d6!', {}, 1, 4.2],
  // A save against 14 with +3 fails half the time.
  ['save drive vs 14; damage 1d6 half if saved', {}, 1, 2.5],
  ['save drive vs 14; if failed: damage 8; if saved: damage 2', ATTACK, 0.5, 2.5],
  ['damage 1d6; damage dealt/2; heal dealt on caster; damage 9 on caster', {}, 1, 5],
  // One effect changes the next.
  ['modify resist-ruby -50; damage 10', FIRE, 1, 10],
  ['modify drive -2; save drive vs 14; if failed: damage 10', {}, 1, 6],
  ['drain resolve 99; save drive vs 14; if failed: damage 10', {}, 1, 6],
  ['modify damage +3 on caster; damage 10', {}, 1, 13],
  ['modify attack +5 on caster; damage 10', ATTACK, 0.75, 7.5],
  ['damage 4; damage dealt', AREA, 1, 12],
])('%s with %j lands with chance %d for %d', async (effects, scene, lands, damage) => {
  const [odds] = (await oddsOf(effects, scene)).targets;
  expect(odds.lands).toBeCloseTo(lands, 6);
  expect(odds.damage).toBeCloseTo(damage, 6);
});

test('a save and lasting damage have figures of their own', async () => {
  const scene = { cells: { duration: '3' }, ann: { damage: 1 } };
  const [odds] = (await oddsOf('save drive vs 10+P; if failed: damage 1d6 each round', scene)).targets;
  expect([odds.failsSave, odds.damage, odds.damageEachRound].map((each) => each?.toFixed(4))).toEqual([
    '0.5500',
    '2.4750',
    '1.9250',
  ]);
});

test('HP lost and healed stop at 0 and at the maximum', async () => {
  const [hurt] = (await oddsOf('damage 1d4', { orc: { hp: 3 } })).targets;
  expect(hurt).toMatchObject({ damage: 2.5, hpLost: 2.25, drops: 0.5 });
  expect((await oddsOf('heal 1d4', { orc: { hp: 38 } })).targets[0].healing).toBe(1.75);
});

test('the caster is healed by what all the victims lose', async () => {
  const { caster } = await oddsOf('damage 1d4; heal dealt on caster', { ...AREA, ann: { hp: 10 } });
  expect(caster.healing).toBe(5);
});

test('an area for allies has nothing for an opponent', async () => {
  expect((await oddsOf('damage 9', { cells: { area: 'radius 1, range 8, allies' } })).targets).toEqual([]);
});

test('a spell with too many outcomes is refused', async () => {
  await expect(oddsOf('damage 1000d6')).rejects.toThrow('too many outcomes');
});
