import { expect, test } from 'vitest';
import { openStudy } from '../learning/study-room.js';

test.each([
  [0, ['Wand'], ['Tome of Gust']],
  [1, ['Spellbook', 'Wand'], ['Wand', 'Tome of Gust']],
])(
  'B10 with %i hand facets, taking up a wand and then a tome holds %j, then %j',
  async (facets, first, second) => {
    const { ann, gm, set, drop, inHand } = await openStudy();
    await set('Ann', { 'facet-hands': facets });
    await gm.do('dropItem', { name: 'Wand', to: 'Ann' });
    await drop('tome', 'Gust');
    await ann.do('hold', { item: 'Wand' });
    expect(await inHand()).toEqual(first);
    await ann.do('hold', { item: 'Gust' });
    expect(await inHand()).toEqual(second);
  },
);

test('B10 a second facet allows two books, until it is lost', async () => {
  const { ann, set, drop, inHand } = await openStudy();
  await set('Ann', { 'facet-hands': 2 });
  await drop('tome', 'Gust');
  await ann.do('hold', { item: 'Gust' });
  expect(await inHand()).toEqual(['Spellbook', 'Tome of Gust']);
  await set('Ann', { 'facet-hands': 1 });
  expect(await inHand()).toEqual(['Spellbook']);
});

test('a book cannot be worn, and a worn talisman does not cast', async () => {
  const { ann, drop } = await openStudy();
  await drop('talisman', 'Douse');
  expect(await ann.refused('wear', { item: 'Spellbook' })).toContain('cannot be worn');
  await ann.do('wear', { item: 'Douse' });
  expect(await ann.refused('cast', { spell: 'Douse' })).toContain('in hand');
});

test('a character who is down changes gear only with a GM’s help', async () => {
  const { ann, gm, set, inHand } = await openStudy();
  await set('Ann', { hp: 0 });
  expect(await ann.refused('stow', { item: 'Spellbook' })).toContain('is down');
  await gm.do('stow', { as: 'Ann', item: 'Spellbook' });
  expect(await inHand()).toEqual([]);
});

test('a gift moves whole into the receiver’s pack, and only its owner gives it', async () => {
  const { ann, bo, items } = await openStudy();
  await bo.do('createCharacter', { name: 'Bo', template: 'commoner' });
  await ann.refused('give', { item: 'Spellbook', to: 'Ann' });
  expect(await bo.refused('give', { as: 'Ann', item: 'Spellbook', to: 'Bo' })).toContain('not your');
  await ann.do('give', { item: 'Spellbook', to: 'Bo' });
  expect(await items()).toEqual([]);
  expect(await items('Bo')).toMatchObject([{ spellIds: ['heal'], capacity: 8, carried: 'pack' }]);
});

test('a gift passes within a fight, but not into or out of one', async () => {
  const { ann, bo, fight, itemNames } = await openStudy();
  await fight();
  await bo.do('createCharacter', { name: 'Bo' });
  expect(await bo.refused('give', { item: 'Spellbook', to: 'Ann' })).toContain('fight');
  expect(await ann.refused('give', { item: 'Spellbook', to: 'Bo' })).toContain('fight');
  await bo.do('join');
  await bo.do('give', { item: 'Spellbook', to: 'Ann' });
  expect(await itemNames()).toEqual(['Spellbook', 'Spellbook']);
});

test('discarding asks first, and names a last copy', async () => {
  const { ann, drop, itemNames } = await openStudy();
  await drop('scroll', 'Douse');
  const asked = await ann.do('discard', { item: 'Douse' });
  expect(asked.question?.lines.join(' ')).toContain('last copy of Douse');
  await asked.answer('Discard');
  expect(await itemNames()).toEqual(['Spellbook']);
});

test('a character carries at most 100 items, however they come', async () => {
  const { ann, bo, gm, items } = await openStudy();
  await bo.do('createCharacter', { name: 'Bo' });
  for (let count = 1; count < 100; count++) await gm.do('dropItem', { to: 'Ann' });
  expect(await items()).toHaveLength(100);
  const dropId = (await gm.do('dropItem')).of('dropped')[0]?.about ?? '';
  expect(await gm.refused('dropItem', { to: 'Ann' })).toContain('100');
  expect(await bo.refused('give', { item: 'Spellbook', to: 'Ann' })).toContain('100');
  expect(await ann.refused('claim', { dropId })).toContain('100');
});
