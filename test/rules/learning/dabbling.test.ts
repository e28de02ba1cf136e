import { expect, test } from 'vitest';
import { memorySlots } from '../../../src/rules/learning/memory.js';
import { openStudy } from './study-room.js';

async function openDabbling(mageLevel: number, setup?: Parameters<typeof openStudy>[0]) {
  const game = await openStudy(setup);
  await game.setting('dabbling', 'on');
  await game.set('Ann', { 'mage-level': mageLevel });
  return game;
}

test('V1 spells lose their minimum level', async () => {
  const { ann, drop } = await openDabbling(1, { level: 1 });
  await drop('talisman', 'Wellspring');
  await ann.do('hold', { item: 'Wellspring' });
  expect((await ann.do('cast', { spell: 'Wellspring' })).of('cast-ended')).toMatchObject([{ how: 'landed' }]);
});

test('V1 mage levels 0, 1, 2, 7 and 14 give 1, 1, 2, 4 and 8 slots', async () => {
  const { set, sheet, state } = await openDabbling(0);
  const slots = [];
  for (const level of [0, 1, 2, 7, 14]) {
    await set('Ann', { 'mage-level': level });
    slots.push(memorySlots(await sheet('Ann'), (await state()).settings));
  }
  expect(slots).toEqual([1, 1, 2, 4, 8]);
});

test('V1 without memory the mage level sets the picks, even a Commoner’s', async () => {
  const { ann } = await openDabbling(2, { preset: 'fourth-crusade', template: 'commoner' });
  await ann.do('learn', { spell: 'Gust' });
  await ann.do('learn', { spell: 'Douse' });
  expect(await ann.refused('learn', { spell: 'Heal' })).toContain('2/2');
  expect((await ann.do('cast', { spell: 'Douse' })).of('pool')).toMatchObject([{ before: 13, after: 12 }]);
});

test('V1 the two levels rise apart, and the mage level only under dabbling', async () => {
  const { ann, sheet, setting } = await openDabbling(2);
  await ann.do('levelUp', { mage: true });
  await ann.do('levelUp');
  await ann.do('levelUp');
  expect((await sheet('Ann')).stats).toMatchObject({ level: 8, 'mage-level': 3 });
  await setting('dabbling', 'off');
  expect(await ann.refused('levelUp', { mage: true })).toContain('dabbling');
});

test('V1 level 3 does not use up the whole progression', async () => {
  const { ann } = await openDabbling(5, { level: 2 });
  const [offer] = (await ann.do('levelUp')).of('offered');
  expect(offer?.spells.sort()).toEqual(['Clinging Cinders', 'Dazzle', 'Purge']);
});

test('V2 L is the mage level, or the character level with the facet', async () => {
  const { ann, gm, set, homebrew } = await openDabbling(2, { level: 10 });
  await homebrew({ name: 'Mend', effects: [{ kind: 'heal', dice: 'L' }] });
  await gm.do('grant', { character: 'Ann', spell: 'Mend' });
  const healed = async () => (await ann.do('cast', { spell: 'Mend' })).of('restored')[0]?.amount;
  expect(await healed()).toBe(2);
  await set('Ann', { 'facet-scaling': 1 });
  expect(await healed()).toBe(10);
});

test.each([
  ['Gust', 1],
  ['Douse', 1],
  ['Stone Shard', 3],
  ['Rallying Aura', 3],
  ['Mind Spike', 5],
])('V3 %s needs mage level %i', async (spell, needed) => {
  const { ann, set, known } = await openDabbling(needed - 1);
  await set('Ann', { elemental: 5, aura: 5 });
  expect(await ann.refused('learn', { spell })).toContain(`mage level ${needed}`);
  await set('Ann', { 'mage-level': needed });
  await ann.do('learn', { spell });
  expect(await known()).toHaveLength(4);
});

test('V3 swapping a spell in from a spellbook needs mage level 8', async () => {
  const { ann, gm, set, memorized } = await openDabbling(7);
  await gm.do('dropSpellbook', { spells: 'Gust', to: 'Ann' });
  expect(await ann.refused('memorize', { spell: 'Gust' })).toContain('mage level 8');
  expect(await ann.refused('erase', { spell: 'Gust' })).toContain('mage level 8');
  await set('Ann', { 'mage-level': 8 });
  await ann.do('memorize', { spell: 'Gust' });
  expect(await memorized()).toContain('gust');
});
