import { expect, test } from 'vitest';
import { openMages } from './mages.js';

/** Ann's Zap, at 3 MP, is waiting to land on Bo. */
async function openWindow(names?: string[]) {
  const game = await openMages(names);
  await game.ann.do('cast', { spell: 'Zap', target: 'Bo' });
  return game;
}

test('C1 a non-caster counters with their own MP only by a talent', async () => {
  const { cy, dice, pools, set } = await openWindow();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  expect(await cy.refused('counterspell')).toMatch(/talent/);
  await set('Cy', { 'counter-talent': 'yes' });
  dice(12, 1);
  expect((await cy.do('counterspell')).of('counter')).toMatchObject([{ won: true, check: { total: 12 } }]);
  expect((await pools('Cy')).mp).toBe(10);
});

test('C1 a non-caster pays from a magic item that is in use', async () => {
  const { gm, cy, pools, item } = await openWindow();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  await gm.do('dropItem', { name: 'Ring', mp: 5, to: 'Cy' });
  expect(await cy.refused('counterspell', { item: 'Ring' })).toMatch(/worn/);
  await cy.do('wear', { item: 'Ring' });
  expect(await cy.refused('counterspell', { extra: 3 })).toMatch(/6 MP, and Ring has 5/);
  await cy.do('counterspell', { extra: 2 });
  expect((await item('Cy', 'Ring'))?.mp).toBe(0);
  expect((await pools('Cy')).mp).toBe(13);
});

test.each([
  [undefined, 20, 10],
  ['Ring', 23, 7],
])('C1 a caster with an item names %s, leaving %i MP and %i in the item', async (named, own, left) => {
  const { bo, pools, item, wear } = await openWindow();
  await wear('Bo', { name: 'Ring', mp: 10 });
  await bo.do('counterspell', { item: named });
  expect([(await pools('Bo')).mp, (await item('Bo', 'Ring'))?.mp]).toEqual([own, left]);
});

test('C1 an item with no MP of its own counters nothing, not even a free spell', async () => {
  const { gm, ann, cy, grant } = await openMages();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  await gm.do('dropItem', { name: 'Hat', bonuses: 'defense 1', to: 'Cy' });
  await cy.do('wear', { item: 'Hat' });
  await grant('Ann', { name: 'Pinch', mp: 0, effects: [{ kind: 'damage', dice: '1' }] });
  await ann.do('cast', { spell: 'Pinch', target: 'Cy' });
  expect(await cy.refused('counterspell', { item: 'Hat' })).toMatch(/no MP of its own/);
});

test('C2 the price is what the caster really spent, whatever the counterer’s own modifier', async () => {
  const { ann, bo, pools, set } = await openMages();
  await set('Ann', { cost: -1 });
  await set('Bo', { cost: 5 });
  await ann.do('cast', { spell: 'Zap', target: 'Bo' });
  await bo.do('counterspell');
  expect((await pools('Bo')).mp).toBe(21);
});

test('C2 an overcast spell has its whole price', async () => {
  const { ann, bo, dice, pools, set } = await openMages();
  await set('Ann', { mp: 1 });
  dice(1);
  await ann.do('cast', { spell: 'Zap', target: 'Bo', overcast: true });
  await bo.do('counterspell');
  expect((await pools('Bo')).mp).toBe(20);
});

test('C3 each extra MP adds 1', async () => {
  const { bo, dice, pools } = await openWindow();
  dice(8, 10);
  expect((await bo.do('counterspell', { extra: 3 })).of('counter')).toMatchObject([
    { paid: 6, check: { total: 21 }, casterCheck: { total: 20 }, won: true },
  ]);
  expect((await pools('Bo')).mp).toBe(17);
});

test('C3 the Counter menu offers only what can be paid', async () => {
  const { bo, castId, pools, set } = await openWindow();
  await set('Bo', { mp: 5 });
  const menu = await bo.do('counterByMenu', { castId: await castId() });
  expect(menu.question?.options.map(({ value }) => value)).toEqual(['0', '1', '2']);
  await menu.answer('2');
  expect((await pools('Bo')).mp).toBe(0);
});

test.each([
  [14, false],
  [15, false],
  [16, true],
])('C4 a d20 of %i at +5 against 10 at +10 wins: %s', async (die, won) => {
  const { bo, dice, set } = await openWindow();
  await set('Bo', { spellcasting: 5 });
  dice(die, 10);
  expect((await bo.do('counterspell')).of('counter')).toMatchObject([{ won }]);
});

test('C4 both sides roll the server’s check dice', async () => {
  const { bo, dice, setting } = await openWindow();
  await setting('check-dice', '3d6');
  dice(6, 5, 4, 1, 2, 3);
  expect((await bo.do('counterspell')).of('counter')).toMatchObject([
    { check: { total: 25 }, casterCheck: { total: 16 } },
  ]);
});

test.each([
  ['wins', [20, 1], 40],
  ['loses', [1, 20], 30],
])('C6 both stay spent when the counterer %s', async (_how, rolls, hp) => {
  const { bo, dice, pools, wait } = await openWindow();
  dice(...rolls);
  await bo.do('counterspell', { extra: 1 });
  await wait(60);
  expect(await pools('Bo')).toMatchObject({ mp: 19, hp });
  expect((await pools('Ann')).mp).toBe(20);
});

test('C7 a player has one try for all their characters, and others may follow', async () => {
  const { bo, cy, dice, openCasts } = await openWindow(['Ann', 'Bo', 'Cy']);
  dice(1, 20);
  await bo.do('counterspell');
  expect(await bo.refused('counterspell')).toMatch(/one try/);
  await bo.do('createCharacter', { name: 'Twin' });
  expect(await bo.refused('counterspell')).toMatch(/one try/);
  dice(20, 1);
  await cy.do('counterspell');
  expect(await openCasts()).toEqual([]);
});

test('C7 a GM has one try for each NPC', async () => {
  const { gm, dice, pools } = await openWindow();
  await gm.do('createNpcs', { name: 'Witch', template: 'mage', count: 2 });
  dice(1, 20, 1, 20);
  await gm.do('counterspell', { as: 'Witch 1' });
  expect(await gm.refused('counterspell', { as: 'Witch 1' })).toMatch(/one try/);
  await gm.do('counterspell', { as: 'Witch 2' });
  expect((await pools('Witch 2')).mp).toBe(20);
});

test('C7 nobody counters their own spell, or a counterspell', async () => {
  const { ann, bo, dice } = await openWindow();
  expect(await ann.refused('counterspell')).toMatch(/own spell/);
  dice(20, 1);
  await bo.do('counterspell');
  expect(await ann.refused('counterspell')).toBe('Too late: Ann’s Zap has already been countered.');
});

test('C7 a counterspell may reach exactly 0 MP, and is never overcast', async () => {
  const { bo, pools, set } = await openWindow();
  await set('Bo', { mp: 2 });
  expect(await bo.refused('counterspell')).toMatch(/overcast/);
  await set('Bo', { mp: 4 });
  await expect(bo.do('counterspell', { extra: 2 })).rejects.toMatchObject({
    next: [{ label: 'Pay 4 MP', command: expect.stringContaining('extra:1') }],
  });
  await bo.do('counterspell', { extra: 1 });
  expect((await pools('Bo')).mp).toBe(0);
});
