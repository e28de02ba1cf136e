import { expect, test } from 'vitest';
import { openStudy } from '../learning/study-room.js';

async function withScroll(setup?: Parameters<typeof openStudy>[0]) {
  const game = await openStudy(setup);
  await game.drop('scroll', 'Douse', 14);
  const transcribe = async (action: 'copyScroll' | 'makeTome', die: number) => {
    game.dice(die);
    return (await game.ann.do(action, { item: 'Douse' })).answer('Transcribe');
  };
  return { ...game, transcribe };
}

test('B5 a scroll reaches memory only by way of a spellbook, which destroys it', async () => {
  const { ann, transcribe, itemNames, memorized, known } = await withScroll();
  expect(await ann.refused('memorize', { spell: 'Douse' })).toContain('scroll');
  await transcribe('copyScroll', 20);
  expect(await itemNames()).toEqual(['Spellbook']);
  expect(await known()).not.toContain('douse');
  await ann.do('memorize', { spell: 'Douse' });
  expect(await memorized()).toContain('douse');
});

test('B5 casting from a scroll asks first, and uses it up', async () => {
  const { ann, itemNames } = await withScroll();
  await ann.do('hold', { item: 'Douse' });
  await (await ann.do('cast', { spell: 'Douse' })).decline();
  expect(await itemNames()).toContain('Scroll of Douse');
  await (await ann.do('cast', { spell: 'Douse' })).answer('Cast it');
  expect(await itemNames()).toEqual(['Spellbook']);
});

test('B6 a tie fails, costing the action but not the scroll, and one more passes', async () => {
  const { transcribe, itemNames, written, actionsUsed } = await withScroll();
  const tie = await transcribe('copyScroll', 10);
  expect(tie.of('scroll-check')).toMatchObject([{ check: { total: 14 }, difficulty: 14, passed: false }]);
  expect(await itemNames()).toContain('Scroll of Douse');
  expect(await actionsUsed()).toBe(1);
  await transcribe('copyScroll', 11);
  expect(await written()).toEqual(['heal', 'douse']);
  expect(await actionsUsed()).toBe(2);
});

test.each([
  [9, 4],
  [19, 5],
  [20, 6],
])('B6 Intelligence %i, Transcription 3 and a die of 1 make %i', async (intelligence, total) => {
  const { set, transcribe } = await withScroll();
  await set('Ann', { intelligence });
  expect((await transcribe('copyScroll', 1)).of('scroll-check')[0]?.check.total).toBe(total);
});

test('B6 the copyist must meet the spell’s requirements, and have a book with room', async () => {
  const { ann, drop } = await withScroll();
  await drop('scroll', 'Earthquake');
  expect(await ann.refused('copyScroll', { item: 'Earthquake' })).toMatch(/Elemental.*level 23/);
  await (await ann.do('discard', { item: 'Spellbook' })).answer('Discard');
  expect(await ann.refused('copyScroll', { item: 'Douse' })).toContain('no spellbook');
});

test('B7 a scroll becomes a tome from level 16, by the same check', async () => {
  const { ann, set, setting, transcribe, itemNames, items } = await withScroll({ level: 15 });
  await setting('growth', 'off');
  expect(await ann.refused('makeTome', { item: 'Douse' })).toContain('level 16');
  await set('Ann', { level: 16 });
  await transcribe('makeTome', 10);
  expect(await itemNames()).toEqual(['Spellbook', 'Scroll of Douse']);
  await transcribe('makeTome', 11);
  expect((await items()).slice(1)).toMatchObject([{ kind: 'tome', spellIds: ['douse'], minimum: 9 }]);
});

test.each([
  { level: 6, spell: 'Sunbeam', fails: 11 },
  { level: 20, spell: 'Sunbeam', fails: 11 },
])(
  'B3 at level $level, a scroll of that level is copied on a die above $fails',
  async ({ level, spell, fails }) => {
    const { ann, drop, dice } = await openStudy({ level });
    await drop('scroll', spell, 9 + level);
    const copyWith = async (die: number) => {
      const asked = await ann.do('copyScroll', { item: spell });
      dice(die);
      return (await asked.answer('Transcribe')).of('scroll-check')[0]?.passed;
    };
    expect([await copyWith(fails), await copyWith(fails + 1)]).toEqual([false, true]);
  },
);
