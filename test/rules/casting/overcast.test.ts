import { expect, test } from 'vitest';
import { openMages, openUnopposed } from './mages.js';

const ZAP_BO = { spell: 'Zap', target: 'Bo' };
const OVERCAST = { ...ZAP_BO, overcast: true };

test('O1 reaching exactly 0 is not overcasting', async () => {
  const { ann, pools, set } = await openUnopposed();
  await set('Ann', { mp: 3 });
  expect((await ann.do('cast', OVERCAST)).of('overcast-risk')).toEqual([]);
  expect(await pools('Ann')).toMatchObject({ mp: 0, hp: 40 });
});

test('O1 one short, the caster is told the damage and the risk, and stopping costs nothing', async () => {
  const { ann, set, sheet } = await openUnopposed();
  await set('Ann', { mp: 2 });
  const before = [await sheet('Ann'), await sheet('Bo')];
  const asked = await ann.do('cast', ZAP_BO);
  expect(asked.question?.lines.join(' ')).toMatch(/1 damage.*40%/);
  await asked.decline();
  expect(await ann.refused('cast', { ...ZAP_BO, overcast: false })).toMatch(/overcast/);
  expect([await sheet('Ann'), await sheet('Bo')]).toEqual(before);
});

test('O1 an answer given on other terms is asked for again', async () => {
  const { ann, pools, set } = await openUnopposed();
  await set('Ann', { mp: 2 });
  const asked = await ann.do('cast', ZAP_BO);
  await ann.do('spend', { amount: 2 });
  expect((await asked.answer('Overcast')).question?.lines.join(' ')).toMatch(/3 damage/);
  expect(await pools('Ann')).toMatchObject({ mp: 0, hp: 40 });
});

test('O1 Overcast never casts as a character who has since become the active one', async () => {
  const { ann, pools, set } = await openUnopposed();
  await set('Ann', { mp: 2 });
  const asked = await ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  await ann.do('createCharacter', { name: 'Twin' });
  await Promise.allSettled([asked.answer('Overcast')]);
  expect((await pools('Twin')).mp).toBe(23);
});

test('O1 a free spell is no overcast, even below 0', async () => {
  const { ann, grant, pools, set } = await openUnopposed();
  await grant('Ann', { name: 'Wink', mp: 0 });
  await set('Ann', { mp: -4 });
  expect((await ann.do('cast', { spell: 'Wink' })).of('cast-ended')).toHaveLength(1);
  expect(await pools('Ann')).toMatchObject({ mp: -4, hp: 40 });
});

test('O2 the whole deficit is dealt each time, and nothing resists it', async () => {
  const { ann, dice, pools, set } = await openUnopposed();
  await set('Ann', { mp: 1, cost: 2, 'resist-genesis': 100 });
  dice(1);
  await (await ann.do('cast', ZAP_BO)).answer('Overcast');
  expect(await pools('Ann')).toMatchObject({ mp: -4, hp: 36 });
  dice(1);
  await ann.do('cast', OVERCAST);
  expect(await pools('Ann')).toMatchObject({ mp: -9, hp: 27 });
  expect((await pools('Bo')).hp).toBe(20);
});

test.each([
  [1, 0],
  [6, 0],
  [7, 1],
  [10, 1],
])('O3 a d10 of %i brings %i mishap', async (risk, mishaps) => {
  const { ann, dice, diceLeft, set } = await openUnopposed();
  await set('Ann', { mp: 0 });
  dice(risk, 7);
  expect((await ann.do('cast', OVERCAST)).of('mishap')).toHaveLength(mishaps);
  expect(diceLeft()).toHaveLength(1 - mishaps);
});

test('O4 damage and mishap come with the payment, and stand when the spell is countered', async () => {
  const { ann, bo, dice, pools, set } = await openMages();
  await set('Ann', { mp: 0 });
  dice(7, 7);
  await ann.do('cast', OVERCAST);
  expect(await pools('Ann')).toMatchObject({ mp: -3, hp: 37, stamina: 0 });
  dice(20, 1);
  await bo.do('counterspell');
  expect(await pools('Ann')).toMatchObject({ mp: -3, hp: 37, stamina: 0 });
  expect((await pools('Bo')).hp).toBe(40);
});

test('O4 the spell goes off though it drops the caster', async () => {
  const { ann, dice, pools, set, wait } = await openMages();
  await set('Ann', { mp: 0, hp: 2 });
  dice(1);
  await ann.do('cast', OVERCAST);
  await wait(20);
  expect([(await pools('Ann')).hp, (await pools('Bo')).hp]).toEqual([0, 30]);
});

test.each([
  [2, 37],
  [10, 0],
])('O4 row %i does nothing to a spell that is countered', async (row, hp) => {
  const { ann, bo, dice, pools, set, wait } = await openMages();
  await set('Ann', { mp: 0 });
  dice(7, row, 20, 1);
  await ann.do('cast', OVERCAST);
  await bo.do('counterspell');
  await wait(600);
  expect([(await pools('Ann')).hp, (await pools('Bo')).hp]).toEqual([hp, 40]);
});
