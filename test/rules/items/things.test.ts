import { expect, test } from 'vitest';
import { itemLabel, splitCount } from '../../../src/rules/items/stacks.js';
import { statOf } from '../../../src/rules/sheet/figures.js';
import { openGame } from '../../support/game.js';

async function openParty() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann', template: 'commoner' });
  await game.bo.do('createCharacter', { name: 'Bo', template: 'commoner' });
  return { ...game, pack: async (name: string) => (await game.sheet(name)).items.map(itemLabel) };
}

test.each([
  ['250 gold pieces', 'gold pieces', 250],
  ['1,200 gp', 'gp', 1200],
  ['3 x Torch', 'Torch', 3],
  ['2 flasks of oil', 'flasks of oil', 2],
  ['10 foot pole', '10 foot pole', undefined],
  ['50 feet of rope', '50 feet of rope', undefined],
  ['1st edition maps', '1st edition maps', undefined],
])('“%s” is %s, %s of them', (text, name, count) => {
  expect(splitCount(text)).toEqual({ name, count });
});

test('plain things lie together, and can be given, spent and used by the count', async () => {
  const { gm, ann, pack, sheet } = await openParty();
  await gm.do('dropItem', { name: '250 gold pieces', to: 'Ann' });
  expect((await sheet('Ann')).items).toMatchObject([{ kind: 'plain', maxMp: 0, bonuses: {} }]);
  await ann.do('addItem', { name: 'Gold Pieces', count: 10 });
  await ann.do('addItem', { name: 'Torch', count: 2, description: 'Burns for an hour.' });
  await ann.do('give', { item: '260 gold pieces', to: 'Bo', count: 60 });
  await ann.do('discard', { item: 'gold', count: 50 });
  expect((await ann.do('useItem', { item: 'Torch' })).of('item-used')).toMatchObject([{ left: 1 }]);
  expect([await pack('Ann'), await pack('Bo')]).toEqual([['150 gold pieces', 'Torch'], ['60 gold pieces']]);
  expect(await ann.refused('give', { item: 'gold', to: 'Bo', count: 151 })).toBe(
    'Ann has only 150 gold pieces.',
  );
  expect(await ann.refused('addItem', { name: 'gold pieces', count: 9_999_999 })).toMatch(/limit of 9999999/);
  await ann.do('useItem', { item: 'Torch' });
  expect(await pack('Ann')).toEqual(['150 gold pieces']);
  await (await ann.do('undo')).answer('Undo');
  expect(await pack('Ann')).toEqual(['150 gold pieces', 'Torch']);
});

test('a potion heals whoever is within touch, and one that a player wrote down does nothing', async () => {
  const { gm, ann, pack, sheet, set, dice } = await openParty();
  await gm.do('dropPotion', { to: 'Ann', count: 2 });
  await ann.do('addItem', { name: 'Healing Potion' });
  expect(await pack('Ann')).toEqual(['2 × Healing Potion', 'Healing Potion']);
  const [real, fake] = (await sheet('Ann')).items.map(({ id }) => id);
  await set('Bo', { hp: 0 });
  await ann.do('useItem', { item: fake ?? '', target: 'Bo' });
  expect((await sheet('Bo')).pools.hp).toBe(0);

  await gm.do('startEncounter', { withParty: true });
  await gm.do('move', { as: 'Ann', square: 'A1' });
  await gm.do('move', { as: 'Bo', square: 'A3' });
  expect(await ann.refused('useItem', { item: real ?? '', target: 'Bo' })).toMatch(/reaches 1 square/);
  await gm.do('move', { as: 'Bo', square: 'A2' });
  dice(3, 5);
  await ann.do('useItem', { item: 'healing', target: 'Bo' });
  expect([(await sheet('Bo')).pools.hp, await pack('Ann')]).toEqual([10, ['Healing Potion']]);
});

test('a potion’s bonus lasts its rounds and does not stack, and using one is the turn’s action', async () => {
  const { gm, ann, sheet, dice } = await openParty();
  await gm.do('dropPotion', { to: 'Ann', name: 'Oakblood', bonuses: 'defense +3', rounds: 2, count: 3 });
  await ann.do('useItem', { item: 'Oakblood' });
  await ann.do('useItem', { item: 'Oakblood' });
  expect(statOf(await sheet('Ann'), 'defense')).toBe(13);
  await gm.do('passTime', { amount: '2 rounds' });
  expect(statOf(await sheet('Ann'), 'defense')).toBe(10);

  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  await ann.do('addItem', { name: 'Torch' });
  await gm.do('startEncounter');
  dice(20);
  await ann.do('join');
  await gm.do('nextTurn');
  await ann.do('useItem', { item: 'Oakblood' });
  expect(await ann.refused('useItem', { item: 'Torch' })).toMatch(/used this turn’s action/);
  expect(await gm.refused('dropPotion', { restores: 'lots' })).toMatch(/cannot be rolled/);
});
