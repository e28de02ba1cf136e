import { expect, test } from 'vitest';
import { openMages } from '../casting/mages.js';

const OTHER_CHANNEL = '200000000000000002';

async function openDrained() {
  const game = await openMages();
  await game.set('Ann', { mp: 0 });
  return game;
}

test('R4 an ally who agrees gives 2d10 MP for 5 Stamina', async () => {
  const { gm, ann, bo, dice, pools } = await openDrained();
  const asked = await ann.do('siphonAlly', { ally: 'Bo' });
  await expect(asked.answer('Agree')).rejects.toThrow(/someone else/);
  await expect(asked.answerAs(gm, 'Agree')).rejects.toThrow(/someone else/);
  dice(10, 3);
  await asked.answerAs(bo, 'Agree');
  expect(await pools('Ann')).toMatchObject({ mp: 13, stamina: 15 });
  expect(await pools('Bo')).toMatchObject({ mp: 10, stamina: 20 });
});

test('R4 an ally’s refusal costs nothing', async () => {
  const { ann, bo, pools } = await openDrained();
  await (await ann.do('siphonAlly', { ally: 'Bo' })).decline(bo);
  expect(await pools('Ann')).toMatchObject({ mp: 0, stamina: 20 });
  expect((await pools('Bo')).mp).toBe(23);
});

test('R4 consent given to one character does not pass to the player’s next', async () => {
  const { ann, bo, pools, set } = await openDrained();
  const asked = await ann.do('siphonAlly', { ally: 'Bo' });
  await ann.do('createCharacter', { name: 'Twin' });
  await set('Twin', { mp: 0 });
  await Promise.allSettled([asked.answerAs(bo, 'Agree')]);
  expect((await pools('Twin')).mp).toBe(0);
});

test('R4 a GM agrees for an NPC, and nobody siphons themselves or the dead', async () => {
  const { gm, ann } = await openDrained();
  await gm.do('createNpcs', { name: 'Squire', template: 'commoner' });
  expect((await ann.do('siphonAlly', { ally: 'Squire' })).question?.askedOf).toBe('gm');
  expect(await ann.refused('siphonAlly', { ally: 'Ann' })).toMatch(/someone else/);
  await gm.do('impose', { character: 'Bo', effect: 'dead' });
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/dead/);
});

test('R4 in combat the ally is adjacent and on the same side', async () => {
  const { gm, ann, bo, fight } = await openDrained();
  await fight();
  await ann.do('move', { square: 'A1' });
  await bo.do('move', { square: 'C1' });
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/2 away/);
  await bo.do('move', { square: 'B2' });
  expect((await ann.do('siphonAlly', { ally: 'Bo' })).question?.askedOf).toBe(bo.caller.userId);
  await gm.do('changeSide', { character: 'Bo', side: 'red' });
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/side/);
});

test('R4 a fighter cannot touch someone who is outside the fight', async () => {
  const { ann, fight } = await openDrained();
  await fight();
  await ann.do('createCharacter', { name: 'Battery' });
  expect(await ann.refused('siphonAlly', { as: 'Ann', ally: 'Battery' })).toMatch(/encounter/);
});

test('R5 an item that is worn or in hand gives 2d8 MP for 3 Stamina, down to 0', async () => {
  const { gm, ann, dice, pools, item } = await openDrained();
  await gm.do('dropItem', { name: 'Ring', mp: 12, to: 'Ann' });
  expect(await ann.refused('siphonItem', { item: 'Ring' })).toMatch(/worn/);
  await ann.do('wear', { item: 'Ring' });
  dice(8, 1);
  await ann.do('siphonItem', { item: 'Ring' });
  expect(await pools('Ann')).toMatchObject({ mp: 9, stamina: 17 });
  await ann.do('hold', { item: 'Ring' });
  dice(8, 8);
  await ann.do('siphonItem', { item: 'Ring' });
  expect(await pools('Ann')).toMatchObject({ mp: 12, stamina: 14 });
  expect((await item('Ann', 'Ring'))?.mp).toBe(0);
  await expect(ann.do('siphonItem', { item: 'Ring' })).rejects.toMatchObject({
    helpingCommand: '/gm recharge',
  });
});

test('R5 a name that two items share means the one with MP to give', async () => {
  const { ann, dice, pools, wear } = await openDrained();
  await wear('Ann', { name: 'Charm', mp: 2 });
  await wear('Ann', { name: 'Charm', mp: 2 });
  dice(1, 1, 1, 1);
  await ann.do('siphonItem', { item: 'Charm' });
  await ann.do('siphonItem', { item: 'Charm' });
  expect((await pools('Ann')).mp).toBe(4);
  expect(await ann.refused('siphonItem', { item: 'Spellbook' })).toMatch(/no MP of its own/);
});

test('R6 a leyline gives 3d10 MP for 5 Stamina until it runs dry', async () => {
  const { gm, ann, dice, pools } = await openDrained();
  await gm.do('placeLeyline', { mp: 20 });
  dice(10, 4, 1);
  await ann.do('siphonLeyline');
  expect(await pools('Ann')).toMatchObject({ mp: 15, stamina: 15 });
  dice(10, 10, 10);
  await ann.do('siphonLeyline');
  expect(await pools('Ann')).toMatchObject({ mp: 20, stamina: 10 });
  await expect(ann.do('siphonLeyline')).rejects.toMatchObject({ helpingCommand: '/gm leyline' });
});

test('R6 a leyline has the GM’s dice, and is near only in its own channel', async () => {
  const { gm, ann, dice, pools, fight } = await openDrained();
  await gm.in(OTHER_CHANNEL).do('placeLeyline', { mp: 50, dice: '1d4+1' });
  expect(await ann.refused('siphonLeyline')).toMatch(/No leyline/);
  dice(4);
  await ann.in(OTHER_CHANNEL).do('siphonLeyline');
  expect((await pools('Ann')).mp).toBe(5);
  await fight();
  expect(await ann.in(OTHER_CHANNEL).refused('siphonLeyline')).toMatch(/another channel/);
});

test.each([
  ['the roll', 0, 23, 12, 11],
  ['what the source holds', 0, 4, 4, 0],
  ['the taker’s room', 20, 23, 23, 20],
  ['the roll, from below 0', -4, 23, 8, 11],
])('R7 a roll of 12 moves %s', async (_least, taker, ally, takerAfter, allyAfter) => {
  const { ann, bo, dice, pools, set } = await openMages();
  await set('Ann', { mp: taker });
  await set('Bo', { mp: ally });
  dice(6, 6);
  await (await ann.do('siphonAlly', { ally: 'Bo' })).answerAs(bo, 'Agree');
  expect([(await pools('Ann')).mp, (await pools('Bo')).mp]).toEqual([takerAfter, allyAfter]);
});

test('R7 a full taker and an empty source are refused at no cost', async () => {
  const { ann, set } = await openMages();
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/full/);
  await set('Ann', { mp: 0 });
  for (const mp of [0, -2]) {
    await set('Bo', { mp });
    expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/no MP/);
  }
});

test('R7 exactly enough Stamina will do, and one less will not', async () => {
  const { gm, ann, pools, set, wear } = await openDrained();
  await gm.do('placeLeyline', { mp: 5 });
  await wear('Ann', { name: 'Ring', mp: 5 });
  await set('Ann', { stamina: 4 });
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toMatch(/5 Stamina/);
  expect(await ann.refused('siphonLeyline')).toMatch(/5 Stamina/);
  await set('Ann', { stamina: 2 });
  expect(await ann.refused('siphonItem', { item: 'Ring' })).toMatch(/3 Stamina/);
  await set('Ann', { stamina: 3 });
  await ann.do('siphonItem', { item: 'Ring' });
  expect((await pools('Ann')).stamina).toBe(0);
});
