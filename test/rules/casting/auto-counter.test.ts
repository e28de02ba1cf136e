import { expect, test } from 'vitest';
import { openMages } from './mages.js';

const ZAP_BO = { spell: 'Zap', target: 'Bo' };
const endings = ({ events }) => events.filter(({ type }) => type === 'cast-ended').map(({ how }) => how);

test.each([
  ['never', 'landed', 23],
  ['from 4', 'landed', 23],
  ['From 3 MP', 'countered', 20],
  ['always', 'countered', 20],
])('auto-counter %s answers a 3 MP spell at once: it is %s', async (value, how, mp) => {
  const { ann, set, dice, pools } = await openMages();
  await set('Bo', { 'auto-counter': value });
  dice(20, 1);
  expect(endings(await ann.do('cast', ZAP_BO))).toEqual([how]);
  expect((await pools('Bo')).mp).toBe(mp);
});

test('NPCs try in turn until one wins, and a GM is not awaited for them', async () => {
  const { gm, ann, fight, dice, set } = await openMages(['Ann']);
  await fight();
  await gm.do('createNpcs', { name: 'Witch', template: 'mage', count: 4, autoCounter: 'always' });
  await set('Witch 4', { mp: 2 });
  dice(1, 20, 20, 1);
  const first = await ann.do('cast', { spell: 'Zap', target: 'Witch 1' });
  expect(first.of('counter').map(({ won }) => won)).toEqual([false, true]);
  dice(1, 20, 1, 20, 1, 20);
  const second = await ann.do('cast', { spell: 'Zap', target: 'Witch 1' });
  expect([second.of('counter').length, endings(second)]).toEqual([3, ['landed']]);
});

test('outside a fight it guards the party from an NPC, and lets a friend’s spell by', async () => {
  const { gm, ann, set, grant, dice } = await openMages();
  await gm.do('createNpcs', { name: 'Orc', template: 'commoner' });
  await grant('Orc', { name: 'Sting', mp: 1, types: ['mystical'], effects: [{ kind: 'damage', dice: '1' }] });
  await set('Bo', { 'auto-counter': 'always' });
  const friendly = await ann.do('cast', { spell: 'Zap', target: 'Orc' });
  expect([friendly.of('counter'), endings(friendly)]).toEqual([[], ['landed']]);
  dice(20, 1);
  expect(endings(await gm.do('cast', { as: 'Orc', spell: 'Sting', target: 'Ann' }))).toEqual(['countered']);
});

test.each([
  ['never', 'landed'],
  ['always', 'countered'],
])('set to %s for one who is awaited, it closes the window: the spell is %s', async (value, how) => {
  const { ann, set, dice, wait } = await openMages();
  expect(endings(await ann.do('cast', ZAP_BO))).toEqual([]);
  await set('Bo', { 'auto-counter': value });
  dice(20, 1);
  expect(endings({ events: await wait(0) })).toEqual([how]);
});

test('taking an absent player out of the party stops the wait for them', async () => {
  const { gm, ann, bo, castId, wait } = await openMages(['Ann', 'Bo', 'Cy']);
  await ann.do('cast', ZAP_BO);
  await bo.do('pass', { castId: await castId() });
  await gm.do('removeFromParty', { character: 'Cy' });
  expect(endings({ events: await wait(0) })).toEqual(['landed']);
});

test('a player sets it even when only GMs edit sheets, and may still counter by hand', async () => {
  const { ann, bo, setting, dice } = await openMages(['Ann', 'Bo', 'Cy']);
  await setting('gm-only-sheets', 'on');
  await bo.do('setField', { field: 'auto-counter', value: 'never' });
  expect(await bo.refused('setField', { field: 'auto-counter', value: 'from 0' })).toMatch(/from 5/);
  await ann.do('cast', ZAP_BO);
  dice(20, 1);
  expect(endings(await bo.do('counterspell', {}))).toEqual(['countered']);
});

test('a turn waits for a Fast spell cast in it, unless a GM resolves it', async () => {
  const { gm, ann, bo, fight, dice, castId, pools } = await openMages();
  dice(20, 1);
  await fight();
  await gm.do('changeSide', { character: 'Bo', side: 'red' });
  await gm.do('nextTurn', {});
  await ann.do('cast', ZAP_BO);
  expect(await ann.refused('nextTurn', {})).toMatch(/Ann’s Zap has yet to resolve/);
  await bo.do('pass', { castId: await castId() });
  expect((await ann.do('nextTurn', {})).of('turn')).toMatchObject([{ who: { name: 'Bo' } }]);

  await ann.do('cast', ZAP_BO);
  await (await gm.do('nextTurn', {})).decline();
  expect((await pools('Bo')).hp).toBe(30);
  const forced = await (await gm.do('nextTurn', {})).answer('Resolve and go on');
  expect(
    forced.events.map(({ type }) => type).filter((type) => ['cast-ended', 'turn'].includes(type)),
  ).toEqual(['cast-ended', 'turn']);
  expect((await pools('Bo')).hp).toBe(20);
});

test('taking out whoever has the turn does not pass it over an open window', async () => {
  const { gm, ann, fight, dice, pools } = await openMages(['Ann', 'Bo', 'Cy']);
  dice(20, 10, 1);
  await fight();
  await gm.do('changeSide', { character: 'Bo', side: 'red' });
  await gm.do('nextTurn', {});
  await ann.do('cast', ZAP_BO);
  expect((await gm.do('leave', { as: 'Cy' })).of('left')).toHaveLength(1);

  const left = await (await gm.do('leave', { as: 'Ann' })).answer('Resolve and go on');

  expect(
    left.events.map(({ type }) => type).filter((type) => ['cast-ended', 'left', 'turn'].includes(type)),
  ).toEqual(['cast-ended', 'left', 'turn']);
  expect((await pools('Bo')).hp).toBe(30);
});

test('nor does deleting them, when the open spell is someone else’s', async () => {
  const { gm, cy, fight, dice, pools } = await openMages(['Ann', 'Bo', 'Cy']);
  await gm.do('grant', { character: 'Cy', spell: 'Zap' });
  dice(20, 10, 1);
  await fight();
  await gm.do('changeSide', { character: 'Bo', side: 'red' });
  await gm.do('nextTurn', {});
  await cy.do('cast', ZAP_BO);

  const asked = await (await gm.do('deleteCharacter', { name: 'Ann' })).answer('Delete');

  expect((await asked.answer('Resolve and go on')).of('turn')).toMatchObject([{ who: { name: 'Bo' } }]);
  expect((await pools('Bo')).hp).toBe(30);
});
