import { expect, test } from 'vitest';
import { openStudy } from '../learning/study-room.js';

test('B1 tome, write and memorize fit in a day with Transcription 3', async () => {
  const { ann, study, memorized } = await openStudy();
  const steps = [await study('Gust'), await ann.do('write', { spell: 'Gust' })];
  await (await ann.do('forget', { spell: 'Gust' })).answer('Forget it');
  steps.push(await ann.do('memorize', { spell: 'Gust' }));
  expect(steps.map((step) => step.of('daily-action')[0]?.left)).toEqual([2, 1, 0]);
  expect(await memorized()).toContain('gust');
  expect(await ann.refused('write', { spell: 'Fireball' })).toContain('no daily actions');
});

test('B1 with Transcription 2 the third step waits for eight hours of rest', async () => {
  const { ann, set, study, memorized } = await openStudy();
  await set('Ann', { transcription: 2 });
  await study('Gust');
  await ann.do('write', { spell: 'Gust' });
  await (await ann.do('forget', { spell: 'Gust' })).answer('Forget it');
  await ann.do('rest', { hours: 7 });
  expect(await ann.refused('memorize', { spell: 'Gust' })).toContain('no daily actions');
  await ann.do('rest', { hours: 8 });
  await ann.do('memorize', { spell: 'Gust' });
  expect(await memorized()).toContain('gust');
});

test('B1 a spell is written from memory, and a Granted one counts', async () => {
  const { ann, gm, written } = await openStudy();
  await ann.do('learn', { spell: 'Gust' });
  expect(await ann.refused('write', { spell: 'Gust' })).toContain('not memorized');
  await gm.do('grant', { character: 'Ann', spell: 'Douse' });
  await ann.do('write', { spell: 'Douse' });
  expect(await written()).toEqual(['heal', 'douse']);
});

test('B1 with memory off nothing takes an action', async () => {
  const { ann, set, study, written, actionsUsed } = await openStudy({ preset: 'fourth-crusade' });
  await set('Ann', { transcription: 0 });
  await study('Gust');
  await ann.do('write', { spell: 'Gust' });
  expect(await written()).toEqual(['heal', 'gust']);
  expect(await actionsUsed()).toBe(0);
});

test.each(['blended', 'fourth-crusade'] as const)(
  'B1 no study happens in combat or while down under %s',
  async (preset) => {
    const { ann, gm, set, drop, fight } = await openStudy({ preset, level: 16 });
    await drop('tome', 'Gust');
    await drop('scroll', 'Douse');
    const attempts = async () => [
      await ann.refused('study', { item: 'Gust' }),
      await ann.refused('copyScroll', { item: 'Douse' }),
      await ann.refused('makeTome', { item: 'Douse' }),
      await ann.refused('write', { spell: 'Fireball' }),
      await ann.refused('erase', { spell: 'Heal' }),
      await ann.refused('memorize', { spell: 'Heal' }),
      await ann.refused('learn', { spell: 'Tailwind' }),
    ];
    await fight();
    for (const refusal of await attempts()) expect(refusal).toContain('in combat');
    await gm.do('endEncounter');
    await set('Ann', { hp: 0 });
    for (const refusal of await attempts()) expect(refusal).toContain('is down');
  },
);

test('B8 each book has its own capacity, and holds a spell once', async () => {
  const { ann, gm, written } = await openStudy();
  await gm.do('dropSpellbook', { name: 'Folio', spells: 'Gust', capacity: 2, to: 'Ann' });
  await ann.do('write', { spell: 'Fireball', book: 'Folio' });
  expect(await written('Folio')).toEqual(['gust', 'fireball']);
  expect(await ann.refused('write', { spell: 'Mage Armor', book: 'Folio' })).toContain('2/2');
  await ann.do('write', { spell: 'Fireball' });
  expect(await written()).toEqual(['heal', 'fireball']);
  expect(await ann.refused('write', { spell: 'Fireball' })).toContain('already written');
});

test('B8 a found book’s spells are memorized from the pack, by those who qualify', async () => {
  const { ann, gm, memorized, actionsUsed } = await openStudy();
  await gm.do('dropSpellbook', { spells: 'Gust, Judgment', to: 'Ann' });
  expect(await ann.refused('memorize', { spell: 'Judgment' })).toContain('level 12');
  await ann.do('memorize', { spell: 'Gust' });
  expect(await memorized()).toContain('gust');
  expect(await actionsUsed()).toBe(1);
});

test('B9 erasing memorizes, takes one action, and warns of the last copy', async () => {
  const { ann, gm, written, memorized, actionsUsed } = await openStudy();
  await gm.do('dropSpellbook', { name: 'Folio', spells: 'Gust', to: 'Ann' });
  const warned = await ann.do('erase', { spell: 'Gust' });
  expect(warned.question?.lines.join(' ')).toContain('for good');
  expect(await written('Folio')).toEqual(['gust']);
  await warned.answer('Erase');
  expect(await written('Folio')).toEqual([]);
  expect(await memorized()).toContain('gust');
  expect(await actionsUsed()).toBe(1);
});

test('B9 a spare copy is erased without a question, and a pick is never said to be at risk', async () => {
  const { ann, gm, written } = await openStudy();
  await gm.do('dropSpellbook', { name: 'Folio', spells: 'Heal', to: 'Ann' });
  await ann.do('erase', { spell: 'Heal', book: 'Folio' });
  expect([await written(), await written('Folio')]).toEqual([['heal'], []]);
  expect((await ann.do('erase', { spell: 'Heal' })).question?.lines.join(' ')).not.toContain('for good');
});

test('B9 erasing needs an action and a slot', async () => {
  const { ann, set, written } = await openStudy({ level: 4 });
  const full = await (await ann.do('erase', { spell: 'Heal' })).answer('Erase');
  await full.decline();
  expect(await written()).toEqual(['heal']);
  await set('Ann', { transcription: 0 });
  expect(await ann.refused('erase', { spell: 'Heal' })).toContain('no daily actions');
});
