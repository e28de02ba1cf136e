import { expect, test } from 'vitest';
import { openMages } from '../casting/mages.js';

const OTHER_CHANNEL = '200000000000000002';

test.each([{ length: 'long' as const }, { hours: 8 }, { hours: 9 }])(
  'R1 a rest of %o restores all MP',
  async (length) => {
    const { ann, pools, set } = await openMages();
    await set('Ann', { mp: -30 });
    await ann.do('rest', length);
    expect((await pools('Ann')).mp).toBe(23);
  },
);

test('R1 seven hours are no long rest', async () => {
  const { ann } = await openMages();
  expect(await ann.refused('rest', { length: 'long', hours: 7 })).toMatch(/8 hours/);
});

test.each([
  [23, undefined, 2],
  [23, 3, 6],
  [23, 7, 14],
  [29, 1, 2],
  [30, 1, 3],
  [9, 3, 3],
])('R2 a maximum of %i rested for %s hours gives %i', async (max, hours, mp) => {
  const { ann, pools, set } = await openMages();
  await set('Ann', { 'max-mp': max, mp: 0 });
  await ann.do('rest', { hours });
  expect((await pools('Ann')).mp).toBe(mp);
});

test.each([
  [0, 5],
  [-4, 1],
  [20, 23],
])('R3 a sacrifice takes %i of 23 MP to %i', async (mp, after) => {
  const { ann, pools, set } = await openMages();
  await set('Ann', { mp });
  await ann.do('sacrifice', { victim: 'a goat' });
  expect((await pools('Ann')).mp).toBe(after);
});

test('R3 there is no sacrifice at full MP, in combat, or with the setting off', async () => {
  const { gm, ann, set, setting, fight } = await openMages();
  expect(await ann.refused('sacrifice')).toMatch(/full/);
  await set('Ann', { mp: 0 });
  await fight();
  expect(await ann.refused('sacrifice')).toMatch(/combat/);
  await gm.do('endEncounter');
  await setting('sacrifice', 'off');
  expect(await ann.refused('sacrifice')).toMatch(/setting/);
});

test('R8 recovery climbs from a negative value', async () => {
  const { ann, pools, set } = await openMages();
  await set('Ann', { mp: -4 });
  await ann.do('rest');
  expect((await pools('Ann')).mp).toBe(-2);
});

test('R9 nobody rests in combat, in mid-cast or when dead', async () => {
  const { gm, ann, bo, fight, wait } = await openMages();
  await ann.do('cast', { spell: 'Zap', target: 'Bo' });
  expect(await ann.refused('rest')).toMatch(/Zap/);
  await wait(20);
  await fight();
  expect(await ann.refused('rest')).toMatch(/combat/);
  expect(await gm.refused('rest', { party: true })).toMatch(/combat/);
  await gm.do('endEncounter');
  await gm.do('impose', { character: 'Bo', effect: 'dead' });
  expect(await bo.refused('rest')).toMatch(/dead/);
});

test.each([
  [7, 'on', { mp: 14, hp: 5, stamina: 20, resolve: 2, sanity: 3 }, 1],
  [8, 'on', { mp: 23, hp: 40, stamina: 20, resolve: 20, sanity: 20 }, 2],
  [8, 'off', { mp: 23, hp: 5, stamina: 20, resolve: 2, sanity: 3 }, 2],
])('R9 what %i hours refill with long-rest-heals %s', async (hours, heals, pools, day) => {
  const { ann, set, setting, sheet } = await openMages();
  await setting('long-rest-heals', heals);
  await set('Ann', { mp: 0, hp: 5, stamina: 1, resolve: 2, sanity: 3 });
  await ann.do('rest', { hours });
  expect(await sheet('Ann')).toMatchObject({ pools, day });
  expect((await sheet('Bo')).day).toBe(1);
});

test('R9 an hour runs only the rester’s effects down, by 600 rounds', async () => {
  const { gm, ann, sheet, effects } = await openMages();
  await gm.do('impose', { character: 'Ann, Bo', effect: 'Brief', rounds: 600 });
  await gm.do('impose', { character: 'Ann', effect: 'Longer', rounds: 601 });
  await gm.do('impose', { character: 'Ann', effect: 'Endless' });
  await ann.do('rest');
  expect((await sheet('Ann')).effects).toMatchObject([
    { name: 'Longer', rounds: 1 },
    { name: 'Endless', rounds: null },
  ]);
  expect(await effects('Bo')).toEqual(['Brief']);
});

test('R9 a party rest names who cannot rest, and rests the others', async () => {
  const { gm, set, pools } = await openMages();
  await set('Ann', { mp: 0 });
  await gm.do('impose', { character: 'Bo', effect: 'dead' });
  const rest = await gm.do('rest', { party: true, length: 'long' });
  expect(rest.of('not-rested')).toMatchObject([{ who: { name: 'Bo' } }]);
  expect((await pools('Ann')).mp).toBe(23);
});

test('R9 the party is the characters last played in this channel, however long ago', async () => {
  const { gm, ann, cy, wait } = await openMages();
  const resting = async () => (await gm.do('rest', { party: true })).of('rested').map(({ who }) => who.name);
  await cy.in(OTHER_CHANNEL).do('createCharacter', { name: 'Cy' });
  await gm.do('createNpcs', { name: 'Ogre' });
  await wait(3600);
  await ann.do('createCharacter', { name: 'Twin' });
  await wait(11 * 3600);
  expect(await resting()).toEqual(['Twin', 'Bo']);
  await wait(7200);
  expect(await resting()).toEqual(['Twin', 'Bo']);
});

test.each([
  ['rest', 2],
  ['sacrifice', 5],
] as const)('R10 with gm-approval a %s waits for a GM, and no player can approve it', async (action, mp) => {
  const { gm, ann, bo, pools, set, setting } = await openMages();
  await setting('gm-approval', 'on');
  await set('Ann', { mp: 0 });
  await (await ann.do(action)).decline(gm);
  const asked = await ann.do(action);
  await expect(asked.answer('Approve')).rejects.toThrow(/GM/);
  await expect(asked.answerAs(bo, 'Approve')).rejects.toThrow(/GM/);
  expect((await pools('Ann')).mp).toBe(0);
  await asked.answerAs(gm, 'Approve');
  expect((await pools('Ann')).mp).toBe(mp);
});

test('R10 a level-up waits too, and a GM waits for nobody', async () => {
  const { gm, ann, setting, sheet } = await openMages();
  await setting('gm-approval', 'on');
  const asked = await ann.do('levelUp');
  expect((await sheet('Ann')).stats.level).toBe(6);
  await asked.answerAs(gm, 'Approve');
  expect((await sheet('Ann')).stats.level).toBe(7);
  expect((await gm.do('rest', { as: 'Ann' })).of('rested')).toHaveLength(1);
});

test('R10 an approval does not carry a rest into a fight that has since begun', async () => {
  const { gm, ann, setting, fight } = await openMages();
  await setting('gm-approval', 'on');
  const asked = await ann.do('rest');
  await fight();
  await expect(asked.answerAs(gm, 'Approve')).rejects.toThrow(/combat/);
});
