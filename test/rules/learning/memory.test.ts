import { expect, test } from 'vitest';
import { memorySlots } from '../../../src/rules/learning/memory.js';
import { DEFAULT_SETTINGS } from '../../../src/rules/model/settings.js';
import { labels, openStudy } from './study-room.js';

test('L1 a memorized spell is cast at once in combat', async () => {
  const { ann, fight } = await openStudy();
  await fight();
  const cast = await ann.do('cast', { spell: 'Mage Armor' });
  expect(cast.of('declared')).toMatchObject([{ slow: false, item: null, meditated: false }]);
});

test('L1 a Known spell takes meditation, so is neither cast nor memorized in combat', async () => {
  const { ann, fight } = await openStudy();
  await ann.do('learn', { spell: 'Douse' });
  expect((await ann.do('cast', { spell: 'Douse' })).of('declared')).toMatchObject([{ meditated: true }]);
  await fight();
  expect(await ann.refused('cast', { spell: 'Douse' })).toContain('not memorized');
  expect(await ann.refused('memorize', { spell: 'Douse' })).toContain('in combat');
});

test.each(['tome', 'scroll', 'talisman'] as const)(
  'L1 a %s casts only in hand, and as Slow',
  async (kind) => {
    const { ann, drop, fight } = await openStudy();
    await drop(kind, 'Tailwind');
    await fight();
    expect(await ann.refused('cast', { spell: 'Tailwind' })).toContain('in hand');
    await ann.do('hold', { item: 'Tailwind' });
    const asked = await ann.do('cast', { spell: 'Tailwind' });
    const cast = kind === 'scroll' ? await asked.answer('Cast it') : asked;
    expect(cast.of('declared')).toMatchObject([{ slow: true }]);
  },
);

test('L1 in combat a Known spell is read from the book in hand, which stays there', async () => {
  const { ann, fight } = await openStudy();
  await fight();
  const cast = await ann.do('cast', { spell: 'Heal' });
  expect(cast.of('declared')).toMatchObject([{ slow: true, item: 'Spellbook' }]);
  expect(await ann.refused('stow', { item: 'Spellbook' })).toContain('still reading');
  expect(await ann.refused('discard', { item: 'Spellbook' })).toContain('still reading');
});

test('L1 with memory off, every Known spell is cast in combat', async () => {
  const { ann, fight } = await openStudy({ preset: 'fourth-crusade' });
  await ann.do('learn', { spell: 'Douse' });
  await fight();
  const cast = await ann.do('cast', { spell: 'Douse' });
  expect(cast.of('declared')).toMatchObject([{ slow: false, meditated: false }]);
});

test('L2 slots run from 0 at level 1 to 7 at level 14, and 9 with facets', async () => {
  const { set, sheet, gm } = await openStudy();
  const slots = [];
  for (const level of [1, 2, 3, 4, 13, 14, 16, 24]) {
    await set('Ann', { level });
    slots.push(memorySlots(await sheet('Ann'), DEFAULT_SETTINGS));
  }
  expect(slots).toEqual([0, 1, 1, 2, 6, 7, 7, 7]);
  await set('Ann', { 'facet-slots': 2 });
  expect(memorySlots(await sheet('Ann'), DEFAULT_SETTINGS)).toBe(9);
  expect(await gm.refused('setField', { as: 'Ann', field: 'facet-slots', value: '3' })).toContain('0 to 2');
});

test('L2 level 1 memorizes nothing, unless a facet gives a slot', async () => {
  const { ann, set, memorized } = await openStudy({ level: 1 });
  expect(await ann.refused('memorize', { spell: 'Heal' })).toContain('level 2');
  await set('Ann', { 'facet-slots': 1 });
  await ann.do('memorize', { spell: 'Heal' });
  expect(await memorized()).toEqual(['heal']);
});

test('L2 at level 14 the seventh spell fits and the eighth asks what to forget', async () => {
  const { ann, set, study, memorized } = await openStudy({ level: 14 });
  await set('Ann', { transcription: 9 });
  for (const spell of ['Gust', 'Douse', 'Jolt', 'Wither', 'Purge']) await study(spell);
  expect(await memorized()).toHaveLength(7);
  const full = await ann.do('memorize', { spell: 'Heal' });
  expect(labels(full)).toHaveLength(7);
  await full.answer('Forget Fireball');
  expect(await memorized()).toEqual(['heal', 'mage-armor', 'gust', 'douse', 'jolt', 'wither', 'purge']);
});

test('L2 a lower level empties the slots that are gone, and the spells stay Known', async () => {
  const { set, study, memorized, known } = await openStudy();
  await study('Gust');
  await set('Ann', { level: 2 });
  expect(await memorized()).toEqual(['fireball']);
  expect(await known()).toEqual(['fireball', 'heal', 'mage-armor', 'gust']);
});

test('L6 a forgotten pick stays Known, with no question and no action', async () => {
  const { ann, memorized, known, actionsUsed } = await openStudy();
  await ann.do('forget', { spell: 'Fireball' });
  expect(await memorized()).toEqual(['mage-armor']);
  expect(await known()).toContain('fireball');
  expect(await actionsUsed()).toBe(0);
  await ann.do('cast', { spell: 'Fireball', target: 'a rock' });
  expect(await ann.refused('forget', { spell: 'Fireball' })).toContain('stays known');
});

test.each(['blended', 'fourth-crusade'] as const)(
  'M11 forgetting an unused pick takes it back, after asking (%s)',
  async (preset) => {
    const { ann, known } = await openStudy({ preset });
    const asked = await ann.do('forget', { spell: 'Heal' });
    expect(await known()).toContain('heal');
    await asked.answer('Take it back');
    expect(await known()).toEqual(['fireball', 'mage-armor']);
  },
);

test('L6 the warning offers to write the spell down first', async () => {
  const { ann, learnWithoutRecord, known, written, actionsUsed } = await openStudy();
  await learnWithoutRecord('Gust');
  await (await ann.do('forget', { spell: 'Gust' })).answer('Write it down first');
  expect([await known(), await written(), await actionsUsed()]).toEqual([
    ['fireball', 'heal', 'mage-armor'],
    ['heal', 'gust'],
    2,
  ]);
});

test('B1 writing a displaced spell down is offered only with a daily action left for the study too', async () => {
  const { ann, set, learnWithoutRecord, study } = await openStudy();
  await set('Ann', { transcription: 2 });
  await learnWithoutRecord('Gust');
  const full = await study('Douse');
  expect(full.question?.options.map(({ label }) => label)).toEqual([
    'Forget Fireball',
    'Forget Mage Armor',
    'Forget Gust',
    'Forget nothing',
  ]);
  const warned = await full.answer('Forget Gust');
  expect(warned.question?.options.map(({ label }) => label)).toEqual(['Forget it']);
  expect((await ann.do('forget', { spell: 'Gust' })).question?.options[0]?.label).toBe('Write it down first');
});

test('L6 a Learned spell in no book is gone for good, after a warning', async () => {
  const { ann, learnWithoutRecord, known } = await openStudy();
  await learnWithoutRecord('Gust');
  await (await ann.do('forget', { spell: 'Gust' })).decline();
  expect(await known()).toContain('gust');
  await (await ann.do('forget', { spell: 'Gust' })).answer('Forget it');
  expect(await known()).not.toContain('gust');
  expect(await ann.refused('memorize', { spell: 'Gust' })).toContain('not in any spellbook');
});

test('L6 a Learned spell that is written down stops being Known, and comes back from the book', async () => {
  const { ann, learnWithoutRecord, known, memorized } = await openStudy();
  await learnWithoutRecord('Gust');
  await ann.do('write', { spell: 'Gust' });
  const asked = await ann.do('forget', { spell: 'Gust' });
  expect(await known()).toContain('gust');
  await asked.answer('Forget it');
  expect(await known()).not.toContain('gust');
  await ann.do('memorize', { spell: 'Gust' });
  expect(await memorized()).toContain('gust');
});

test('L6 nothing is forgotten in combat, and a Granted spell never', async () => {
  const { ann, gm, fight } = await openStudy();
  await gm.do('grant', { character: 'Ann', spell: 'Gust' });
  expect(await ann.refused('forget', { spell: 'Gust' })).toContain('stays known');
  await fight();
  expect(await ann.refused('forget', { spell: 'Fireball' })).toContain('in combat');
});

test('a character knows at most 200 spells', async () => {
  const { gm, homebrew, known } = await openStudy();
  const names = Array.from({ length: 198 }, (_, index) => `Charm ${index}`);
  await homebrew(...names.map((name) => ({ name })));
  for (const spell of names.slice(1)) await gm.do('grant', { character: 'Ann', spell });
  expect(await known()).toHaveLength(200);
  expect(await gm.refused('grant', { character: 'Ann', spell: 'Charm 0' })).toContain('200');
});
