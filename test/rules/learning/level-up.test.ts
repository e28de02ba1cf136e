import { expect, test } from 'vitest';
import { labels, openStudy } from './study-room.js';

test.each([
  ['additive', [3, 6, 9, 12, 15, 18, 21, 23]],
  ['subtractive', [5, 10, 15, 20]],
] as const)('L4 %s spells arrive at levels %j', async (progression, levels) => {
  const { ann, homebrew } = await openStudy({ level: 1 });
  const offeredAt = [];
  for (let level = 2; level <= 24; level++) {
    const name = `Rung ${level}`;
    await homebrew({ name, progression, level });
    const [offer] = (await ann.do('levelUp')).of('offered');
    if (offer?.spells.includes(name)) offeredAt.push(level);
    if (offer) await (await ann.do('declineOffers')).answer('Finish');
  }
  expect(offeredAt).toEqual(levels);
  expect(await ann.refused('levelUp')).toContain('24');
});

test('L4 only spells that the character qualifies for are offered', async () => {
  const { ann } = await openStudy({ template: 'auramancer', level: 2 });
  const [offer] = (await ann.do('levelUp')).of('offered');
  expect(offer?.spells.sort()).toEqual(['Dazzle', 'Purge']);
});

test('L4 a level offers its spells once, even if it is gained again', async () => {
  const { ann, set } = await openStudy({ level: 2 });
  await ann.do('levelUp');
  await (await ann.do('declineOffers')).answer('Finish');
  await set('Ann', { level: 2 });
  expect((await ann.do('levelUp')).of('offered')).toEqual([]);
});

test('L5 a new spell goes into a free slot, for no daily action', async () => {
  const { ann, memorized, actionsUsed } = await openStudy({ level: 5 });
  await ann.do('levelUp');
  await (await ann.do('takeOffer')).answer('sunbeam');
  expect(await memorized()).toEqual(['fireball', 'mage-armor', 'sunbeam']);
  expect(await actionsUsed()).toBe(0);
});

test('L5 making room says which spells would be lost, and asks again before losing one', async () => {
  const { ann, memorized, known } = await openStudy({ level: 5 });
  await ann.do('levelUp');
  await (await ann.do('takeOffer')).answer('sunbeam');
  const full = await (await ann.do('takeOffer')).answer('dazzle');
  expect(labels(full)).toEqual([
    'Forget Fireball',
    'Forget Mage Armor',
    'Write down Sunbeam, then forget it',
    'Forget Sunbeam',
  ]);
  expect(full.question?.options.map(({ risky }) => Boolean(risky))).toEqual([false, false, false, true]);
  await (await full.answer('Forget Sunbeam')).answer('Forget it');
  expect(await memorized()).toEqual(['fireball', 'mage-armor', 'dazzle']);
  expect(await known()).not.toContain('sunbeam');
});

test('L5 a spell not taken is lost, and later levels do not offer it', async () => {
  const { ann, set } = await openStudy({ level: 2 });
  await ann.do('levelUp');
  const lost = await (await ann.do('declineOffers')).answer('Finish');
  expect(lost.of('offers-lost')[0]?.spells.sort()).toEqual(['Clinging Cinders', 'Dazzle', 'Purge']);
  await ann.refused('takeOffer');
  await set('Ann', { level: 5 });
  expect((await ann.do('levelUp')).of('offered')[0]?.spells.sort()).toEqual(['Shockwave', 'Sunbeam']);
});

test('L5 an unfinished level-up is taken up again, and is not logged as another level', async () => {
  const { ann, sheet } = await openStudy({ level: 2 });
  await ann.do('levelUp');
  const again = await ann.do('levelUp');
  expect(again.events.map(({ type }) => type)).toEqual(['offered']);
  expect(again.outcome).toMatchObject({ title: expect.stringContaining('unfinished') as string });
  expect((await sheet('Ann')).stats.level).toBe(3);
});

test('L5 neither a level nor its spells are taken in combat', async () => {
  const { ann, fight } = await openStudy({ level: 2 });
  await ann.do('levelUp');
  await fight();
  expect(await ann.refused('levelUp')).toContain('in combat');
  expect(await ann.refused('takeOffer')).toContain('in combat');
});

test('L5 offers wait while memory is off, and levels then bring none', async () => {
  const { ann, setting } = await openStudy({ level: 4 });
  await ann.do('levelUp');
  await setting('memory', 'off');
  expect(await ann.refused('takeOffer')).toContain('memory');
  expect((await ann.do('levelUp')).events).toMatchObject([{ type: 'levelled', level: 6 }]);
  await setting('memory', 'on');
  expect(labels(await ann.do('takeOffer'))).toContain('Night Terrors');
});
