import { expect, test } from 'vitest';
import { openMages } from './mages.js';

const ZAP_BO = { spell: 'Zap', target: 'Bo' };

test.each([
  [undefined, 20],
  [86_400, 86_400],
])('C8 with the setting at %s a spell waits %i seconds', async (chosen, seconds) => {
  const { ann, pools, setting, wait } = await openMages();
  if (chosen) await setting('counter-window', chosen);
  await ann.do('cast', ZAP_BO);
  await wait(seconds - 1);
  expect((await pools('Bo')).hp).toBe(40);
  await wait(1);
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 the window is a day at most', async () => {
  const { gm } = await openMages();
  expect(await gm.refused('changeSetting', { setting: 'counter-window', value: '86401' })).toMatch(
    /1 second to 1 day/,
  );
});

test('C8 it closes once the target and the rest of the party have tried or passed', async () => {
  const { ann, bo, cy, dice, castId, pools } = await openMages(['Ann', 'Bo', 'Cy']);
  await ann.do('cast', ZAP_BO);
  const cast = { castId: await castId() };
  dice(1, 20);
  await bo.do('counterspell');
  expect(await ann.refused('pass', cast)).toMatch(/not waiting/);
  expect(await bo.refused('pass', cast)).toMatch(/already/);
  expect((await pools('Bo')).hp).toBe(40);
  await cy.do('pass', cast);
  expect((await pools('Bo')).hp).toBe(30);
  expect(await cy.refused('pass', cast)).toMatch(/resolved/);
});

test('C8 only a GM resolves it early', async () => {
  const { gm, ann, castId, pools } = await openMages();
  await ann.do('cast', ZAP_BO);
  expect(await ann.refused('resolve', { castId: await castId() })).toMatch(/GM/);
  await gm.do('resolve', { castId: await castId() });
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 one Pass covers all of a user’s characters', async () => {
  const { ann, bo, castId, pools } = await openMages();
  await bo.do('createCharacter', { name: 'Twin' });
  await ann.do('cast', ZAP_BO);
  await bo.do('pass', { castId: await castId() });
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 a GM passes for a targeted NPC, and not for the players', async () => {
  const { gm, ann, bo, castId, pools } = await openMages();
  await gm.do('createNpcs', { name: 'Witch', template: 'mage' });
  await ann.do('cast', { spell: 'Zap', target: 'Witch' });
  await gm.do('pass', { castId: await castId() });
  expect((await pools('Witch')).hp).toBe(40);
  await bo.do('pass', { castId: await castId() });
  expect((await pools('Witch')).hp).toBe(30);
});

test('C8 the Counter menu extends the deadline once', async () => {
  const { ann, bo, cy, castId, pools, wait } = await openMages(['Ann', 'Bo', 'Cy']);
  await ann.do('cast', ZAP_BO);
  await bo.do('extendWindow', { castId: await castId() });
  await cy.do('extendWindow', { castId: await castId() });
  await wait(39);
  expect((await pools('Bo')).hp).toBe(40);
  await wait(1);
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 the Counter menu adds a minute at most', async () => {
  const { ann, bo, castId, pools, setting, wait } = await openMages();
  await setting('counter-window', 3600);
  await ann.do('cast', ZAP_BO);
  await bo.do('extendWindow', { castId: await castId() });
  await wait(3659);
  expect((await pools('Bo')).hp).toBe(40);
  await wait(1);
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 a menu answered after the spell has landed costs nothing', async () => {
  const { ann, bo, castId, pools, wait } = await openMages();
  await ann.do('cast', ZAP_BO);
  const menu = await bo.do('counterByMenu', { castId: await castId() });
  await wait(20);
  await expect(menu.answer('1')).rejects.toThrow(/resolved/);
  expect((await pools('Bo')).mp).toBe(23);
});

test.each([
  ['a harmless spell', { spell: 'Heal', target: 'Bo' }],
  ['a spell at scenery', { spell: 'Zap', target: 'the door' }],
  ['a spell at nothing', { spell: 'Zap' }],
])('C8 %s lands at once', async (_what, cast) => {
  const { ann } = await openMages();
  expect((await ann.do('cast', cast)).of('cast-ended')).toMatchObject([{ how: 'landed' }]);
});

test.each([
  [{ mp: 3 }, 1],
  [{ mp: 2 }, 0],
  [{ hp: 0 }, 0],
  [{ caster: 'no' }, 0],
])('C8 a lone target with %o keeps %i window open', async (fields, open) => {
  const { ann, set, openCasts } = await openMages();
  await set('Bo', fields);
  await ann.do('cast', ZAP_BO);
  expect(await openCasts()).toHaveLength(open);
});

test('C8 a player who has left the party is awaited only as the target', async () => {
  const { gm, ann, bo, castId, pools } = await openMages(['Ann', 'Bo', 'Cy']);
  await gm.do('removeFromParty', { character: 'Bo, Cy' });
  await ann.do('cast', ZAP_BO);
  await bo.do('pass', { castId: await castId() });
  expect((await pools('Bo')).hp).toBe(30);
});

test('C8 with counterspells off there is no window', async () => {
  const { ann, bo, pools, setting } = await openMages();
  await setting('counterspell', 'off');
  await ann.do('cast', ZAP_BO);
  expect((await pools('Bo')).hp).toBe(30);
  expect(await bo.refused('counterspell')).toMatch(/counterspell rule/);
});
