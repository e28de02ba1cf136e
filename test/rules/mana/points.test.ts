import { expect, test } from 'vitest';
import { openMages, openUnopposed, ZAP } from '../casting/mages.js';

test.each([
  [5, 3, 23],
  [1, 1, 5],
  [8, 8, 40],
  [3, 0, 12],
])('M1 P %i and S %i give a spellcaster %i MP', async (primaryScore, secondaryScore, mp) => {
  const { cy, pools } = await openMages();
  await cy.do('createCharacter', { name: 'Cy', primaryScore, secondaryScore });
  expect((await pools('Cy')).mp).toBe(mp);
});

test('M2 everyone else has 10 + Reason', async () => {
  const { cy, pools, set } = await openMages();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  expect((await pools('Cy')).mp).toBe(13);
  await set('Cy', { reason: 7, drive: 8, language: 8 });
  await cy.do('rest', { length: 'long' });
  expect((await pools('Cy')).mp).toBe(17);
});

test('M3 a granted spell does not make a spellcaster', async () => {
  const { ann, cy, grant, pools } = await openMages();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  await grant('Cy', ZAP);
  await cy.do('rest', { length: 'long' });
  expect((await pools('Cy')).mp).toBe(13);
  await ann.do('cast', { spell: 'Zap', target: 'Cy' });
  expect(await cy.refused('counterspell')).toMatch(/no spellcaster/);
});

test('M4 a non-caster casts a granted spell with Reason as P and 0 as S', async () => {
  const { cy, grant, pools, set } = await openUnopposed();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner', primary: 'drive', primaryScore: 8 });
  await set('Cy', { reason: 4, mp: 13 });
  await grant('Cy', { name: 'Spit', mp: 2, effects: [{ kind: 'damage', dice: 'P*2+S' }] });
  await cy.do('cast', { spell: 'Spit', target: 'Bo' });
  expect((await pools('Bo')).hp).toBe(32);
  expect((await pools('Cy')).mp).toBe(11);
});

test.each(['blended', 'fourth-crusade'] as const)(
  'M4 a non-caster casts no other spell under %s, even with its requirements',
  async (name) => {
    const { gm, cy, set } = await openMages();
    await gm.do('preset', { name });
    await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
    await set('Cy', { effect: 5, magic: 5, schools: 'all' });
    await gm.do('dropRecord', { kind: 'tome', spell: 'Heal', to: 'Cy' });
    await cy.do('hold', { item: 'Heal' });
    expect(await cy.refused('cast', { spell: 'Heal' })).toMatch(/spellcasting occupation/);
  },
);

test('M4 a non-caster spends MP on a ritual, down to exactly 0 and no further', async () => {
  const { cy, pools } = await openMages();
  await cy.do('createCharacter', { name: 'Cy', template: 'commoner' });
  expect(await cy.refused('spend', { amount: 14 })).toMatch(/13/);
  await cy.do('spend', { amount: 13, reason: 'a ritual' });
  expect((await pools('Cy')).mp).toBe(0);
});

test('M5 each primary and secondary attribute can carry the pool', async () => {
  const { ann, pools, set } = await openMages();
  await set('Ann', { reason: 1, math: 2, drive: 3, intuition: 4, rhetoric: 5 });
  await set('Ann', { language: 1, 'common-sense': 2, voice: 3, beauty: 4 });
  for (const [primary, secondary, mp] of [
    ['Reason', 'Language', 5],
    ['Math', 'Common Sense', 10],
    ['Drive', 'Voice', 15],
    ['Intuition', 'Beauty', 20],
    ['Rhetoric', 'Language', 21],
  ] as const) {
    await set('Ann', { primary, secondary });
    await ann.do('rest', { length: 'long' });
    expect((await pools('Ann')).mp).toBe(mp);
  }
});

test('M5 the two lists of attributes do not mix', async () => {
  const { ann } = await openMages();
  expect(await ann.refused('setField', { field: 'primary', value: 'Voice' })).toMatch(/rhetoric/i);
  expect(await ann.refused('setField', { field: 'secondary', value: 'Math' })).toMatch(/beauty/i);
});

test('M6 a rest, a spell and a player’s edit all stop at the maximum', async () => {
  const { ann, grant, pools, set } = await openMages();
  await set('Ann', { mp: 22 });
  await ann.do('rest');
  expect((await pools('Ann')).mp).toBe(23);
  await grant('Ann', { name: 'Refresh', effects: [{ kind: 'heal', pool: 'mp', dice: '10' }] });
  await ann.do('cast', { spell: 'Refresh' });
  expect((await pools('Ann')).mp).toBe(23);
  expect(await ann.refused('setField', { field: 'mp', value: '24' })).toMatch(/23/);
});

test('M6 a GM passes the maximum only on purpose, and a rest keeps the surplus', async () => {
  const { gm, ann, pools } = await openMages();
  await gm.do('heal', { character: 'Ann', pool: 'mp', amount: '5', pastMaximum: true });
  await gm.do('heal', { character: 'Ann', pool: 'mp', amount: '5' });
  await ann.do('rest', { length: 'long' });
  expect((await pools('Ann')).mp).toBe(28);
});

test('M6 lowering the maximum lowers the pool, and raising it gives nothing', async () => {
  const { pools, set } = await openMages();
  await set('Ann', { reason: 4 });
  expect((await pools('Ann')).mp).toBe(19);
  await set('Ann', { reason: 6 });
  expect((await pools('Ann')).mp).toBe(19);
});

test.each([
  [0, 20],
  [2, 18],
  [-1, 21],
  [-2, 22],
  [-3, 22],
  [-9, 22],
])('M7 a 3 MP spell with a cost modifier of %i leaves %i of 23', async (cost, left) => {
  const { ann, pools, set } = await openMages();
  await set('Ann', { cost });
  await ann.do('cast', { spell: 'Zap', target: 'the door' });
  expect((await pools('Ann')).mp).toBe(left);
});

test('M7 with mana off a spell is free, and what needs MP names the setting', async () => {
  const { ann, pools, setting } = await openMages();
  await setting('mana', 'off');
  await ann.do('cast', { spell: 'Zap', target: 'Bo' });
  expect((await pools('Ann')).mp).toBe(23);
  expect((await pools('Bo')).hp).toBe(30);
  expect(await ann.refused('spend', { amount: 1 })).toMatch(/mana/);
  for (const action of ['sacrifice', 'siphonLeyline', 'counterspell'] as const)
    expect(await ann.refused(action)).toMatch(/mana/);
});
