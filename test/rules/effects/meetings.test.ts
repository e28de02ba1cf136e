import { expect, test } from 'vitest';
import { undo } from '../../support/game-state.js';
import { arena, camp, told, written } from '../notation/written.js';

const PIN = written('Pin', 'save drive vs 14; if failed: condition helpless; if saved: modify attack -1', {
  duration: '5',
});

test.each(['Bo', 'Ann'])(
  'E5 a hold stays when %s’s casting of the same spell is saved against',
  async (caster) => {
    const game = await arena({}, PIN);
    game.dice(1, 20);
    await game.cast('Ann', 'Pin', 'Orc');
    await game.cast(caster, 'Pin', 'Orc');
    expect(await game.gm.refused('attack', { as: 'Orc', target: 'Ann' })).toContain('helpless');
  },
);

test('E5 one spell from two casters does not add up, and outlasts the dismissal of either', async () => {
  const game = await arena({}, written('Rot', 'modify defense -2; damage 1 each round', { duration: '3' }));
  const defense = async () =>
    (await game.gm.do('attack', { as: 'Cy', target: 'Orc' })).of('attack')[0].defense;
  for (const caster of ['Ann', 'Bo']) await game.cast(caster, 'Rot', 'Orc');
  const ticks = [];
  for (let turn = 0; turn < 5; turn++) ticks.push(...(await game.next()).of('damage'));
  expect([ticks.length, await defense()]).toEqual([1, 8]);
  await game.bo.do('dismiss', { spell: 'Rot' });
  expect(await defense()).toBe(8);
});

test.each(['helpless', 'unconscious'])(
  'E5 someone %s loses concentration, is hit, and fails Speed saves',
  async (effect) => {
    const game = await arena({}, written('Gust', 'save speed vs 2; if failed: damage 1'));
    game.dice(1);
    await game.cast('Ann', 'Hold Fast', 'Orc');
    await game.gm.do('impose', { character: 'Ann', effect });
    expect(await game.effects('Orc')).toEqual([]);
    game.dice(1, 1, 20);
    expect(told(await game.gm.do('attack', { as: 'Orc', target: 'Ann' }))).toMatch(
      /cannot dodge[^]*hits Ann/,
    );
    expect((await game.cast('Orc', 'Gust', 'Ann')).of('save')).toMatchObject([{ saved: false }]);
  },
);

test('E1 someone outside a fight is asked to join it before affecting a combatant', async () => {
  const { di } = await arena();
  await di.do('createCharacter', { name: 'Di' });
  expect([
    await di.refused('cast', { spell: 'Fireball', target: 'Orc' }),
    await di.refused('attack', { target: 'Orc' }),
  ]).toEqual(Array(2).fill('Orc is in a fight. Di must join it first.'));
});

test('E1 an action before the first turn is the action of round 1', async () => {
  const game = await camp();
  const { gm, ann } = game;
  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  await gm.do('startEncounter', {});
  await gm.do('join', { as: 'Ann, Orc' });
  await game.grant('Ann', 'Zap');
  const zap = { spell: 'Zap', target: 'Orc' };
  await ann.do('cast', zap);
  expect(await ann.refused('cast', zap)).toContain('has used this turn’s action');
  await game.until('Ann');
  expect(await ann.refused('attack', { target: 'Orc' })).toContain('has used this turn’s action');
  await game.until('Ann');
  await ann.do('cast', zap);
  expect(await game.hp('Orc')).toEqual([30]);
});

test('summons follow their caster to another side', async () => {
  const game = await arena();
  await game.cast('Ann', 'Call the Pack');
  const changed = await game.gm.do('changeSide', { character: 'Ann', side: 'green' });
  expect(changed.of('side').map(({ who, side }) => `${who.name} ${side}`)).toEqual([
    'Ann 2',
    'Wolf 1 2',
    'Wolf 2 2',
  ]);
});

test('a summoned caster cannot be siphoned', async () => {
  const game = await camp(written('Call a Witch', 'summon 1 Hedge Witch', { duration: '9' }));
  await game.cast('Ann', 'Call a Witch');
  expect(await game.ann.refused('siphonAlly', { as: 'Ann', ally: 'Hedge Witch' })).toContain('is summoned');
});

test('a player can undo Mage Armor until it has been in play', async () => {
  const game = await camp();
  const { gm, ann } = game;
  await undo(ann, await ann.do('cast', { spell: 'Mage Armor' }));
  await ann.do('cast', { spell: 'Mage Armor' });
  game.dice(1);
  await gm.do('attack', { as: 'Orc', target: 'Ann' });
  expect(await ann.refused('undo')).toContain('has been in play since');
});

test('a level that is only lent buys no lasting spell', async () => {
  const game = await camp();
  await game.set('Ann', { 'spells-known': 9 });
  await game.gm.do('impose', { character: 'Ann', effect: 'level', amount: 12 });
  expect(await game.ann.refused('learn', { spell: 'Molten Spear' })).toContain('level 12 (now 6)');
});

test.each([
  ['hp', '+5', 35],
  ['hp', '-5', 25],
  ['hp', '+99', 40],
  ['hp', '-99', 0],
  ['hp', '5', 5],
  ['mp', '=-4', -4],
])('setting %s to %s from 30 HP and 23 MP gives %i', async (field, value, after) => {
  const game = await camp();
  await game.set('Ann', { hp: 30 });
  await game.ann.do('setField', { field, value });
  expect((await game.sheet('Ann')).pools[field]).toBe(after);
});
