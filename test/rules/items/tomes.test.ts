import { expect, test } from 'vitest';
import { labels, openStudy } from '../learning/study-room.js';

test('B2 a tome is never used up, and teaches its next owner too', async () => {
  const { ann, bo, study, itemNames } = await openStudy();
  await bo.do('createCharacter', { name: 'Bo' });
  await study('Gust');
  expect(await ann.refused('study', { item: 'Gust' })).toContain('already knows');
  await ann.do('give', { item: 'Tome of Gust', to: 'Bo' });
  expect((await bo.do('study', { item: 'Gust' })).of('spell')[0]).toMatchObject({ how: 'learned' });
  expect(await itemNames('Bo')).toEqual(['Spellbook', 'Tome of Gust']);
});

test('B2 a tome takes both hands, and casts again and again', async () => {
  const { ann, drop, inHand } = await openStudy();
  await drop('tome', 'Douse');
  await ann.do('hold', { item: 'Douse' });
  await ann.do('cast', { spell: 'Douse' });
  expect((await ann.do('cast', { spell: 'Douse' })).of('declared')).toMatchObject([
    { item: 'Tome of Douse' },
  ]);
  expect(await inHand()).toEqual(['Tome of Douse']);
});

test.each([
  { lore: 3, intelligence: 12, comprehension: 0, total: 15 },
  { lore: 3, intelligence: 12, comprehension: 5, total: 26 },
  { lore: 3, intelligence: 12, comprehension: 4, total: 23 },
  { lore: 0, intelligence: 14, comprehension: 1, total: 16 },
  { lore: 0, intelligence: 15, comprehension: 1, total: 18 },
])(
  'B3 Lore $lore, Intelligence $intelligence, Comprehension $comprehension reach $total and no more',
  async ({ total, ...scores }) => {
    const { ann, set, drop, known, dice, diceLeft } = await openStudy();
    await set('Ann', scores);
    await drop('tome', 'Gust', total);
    await drop('tome', 'Douse', total + 1);
    dice(1);
    expect((await ann.do('study', { item: 'Douse' })).of('tome-check')).toMatchObject([{ total }]);
    await ann.do('study', { item: 'Gust' });
    expect((await known()).slice(3)).toEqual(['gust']);
    expect(diceLeft()).toEqual([1]);
  },
);

test('B3 worn gear and effects buff Intelligence, and packed gear does not', async () => {
  const { ann, gm, set, drop } = await openStudy();
  const check = async () => (await ann.do('study', { item: 'Gust' })).of('tome-check')[0]?.total;
  await set('Ann', { comprehension: 5 });
  await drop('tome', 'Gust', 99);
  await gm.do('dropItem', { name: 'Circlet', bonuses: 'intelligence +3', to: 'Ann' });
  expect(await check()).toBe(26);
  await ann.do('wear', { item: 'Circlet' });
  expect(await check()).toBe(3 + 15 + 1 + 5 * 3);
  await gm.do('impose', { character: 'Ann', effect: 'intelligence', amount: 5 });
  expect(await check()).toBe(3 + 20 + 1 + 5 * 4);
});

test('B4 passing fills a free slot, and the spell is ready for combat', async () => {
  const { ann, study, memorized, actionsUsed, fight } = await openStudy();
  await study('Douse');
  expect(await memorized()).toEqual(['fireball', 'mage-armor', 'douse']);
  expect(await actionsUsed()).toBe(1);
  await fight();
  expect((await ann.do('cast', { spell: 'Douse' })).of('declared')).toMatchObject([{ slow: false }]);
});

test('B4 failing costs no action and keeps the tome', async () => {
  const { ann, drop, known, actionsUsed, itemNames } = await openStudy();
  await drop('tome', 'Douse', 16);
  await ann.do('study', { item: 'Douse' });
  expect(await known()).not.toContain('douse');
  expect(await actionsUsed()).toBe(0);
  expect(await itemNames()).toContain('Tome of Douse');
});

test.each([
  ['Forget Fireball', ['mage-armor', 'gust']],
  ['Forget nothing', ['fireball', 'mage-armor']],
])('B4 with no free slot, “%s” leaves %j in memory', async (answer, expected) => {
  const { study, memorized, known, actionsUsed } = await openStudy({ level: 4 });
  const full = await study('Gust');
  expect(labels(full)).toEqual(['Forget Fireball', 'Forget Mage Armor', 'Forget nothing']);
  await full.answer(answer);
  expect(await memorized()).toEqual(expected);
  expect(await known()).toContain('gust');
  expect(await actionsUsed()).toBe(1);
});

test('B4 at level 1 a studied spell is merely Known', async () => {
  const { study, memorized, known } = await openStudy({ level: 1 });
  await study('Gust');
  expect(await known()).toContain('gust');
  expect(await memorized()).toEqual([]);
});

test('B4 the reader hears that a spell is beyond them before forgetting another for it', async () => {
  const { study } = await openStudy({ level: 4 });
  expect((await study('Sunbeam')).question?.lines.join(' ')).toContain('level 6');
});

test.each([6, 7, 15, 24])(
  'B3 a Mage of level %i just reaches a default tome of that level',
  async (level) => {
    const { ann, drop } = await openStudy({ level });
    await drop('tome', 'Gust', 9 + level);
    expect((await ann.do('study', { item: 'Gust' })).of('tome-check')).toMatchObject([{ total: 9 + level }]);
  },
);

test('B3 Lore grows for casters only, only above level 6, and only with growth on', async () => {
  const { ann, setting, sheet } = await openStudy({ level: 2 });
  await ann.do('createCharacter', { name: 'Bo', template: 'fighter', level: 20 });
  await setting('growth', 'off');
  await ann.do('createCharacter', { name: 'Cy', level: 20 });
  for (const name of ['Ann', 'Bo', 'Cy']) expect((await sheet(name)).stats.lore).toBe(3);
});
