import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/content/index.js';
import { openStudy } from '../learning/study-room.js';

const spellsOf = (ids: string[] = []) => ids.flatMap((id) => CONTENT.spells.get(id) ?? []);

test.each(['tome', 'scroll'] as const)(
  'a %s’s minimum is 9 + the spell’s level unless the GM sets it',
  async (kind) => {
    const { drop, items } = await openStudy();
    await drop(kind, 'Sunbeam');
    await drop(kind, 'Sunbeam', 0);
    expect((await items()).slice(1)).toMatchObject([
      { kind, spellIds: ['sunbeam'], minimum: 15, carried: 'pack' },
      { kind, minimum: 0 },
    ]);
  },
);

test('only a GM drops or withdraws', async () => {
  const { ann } = await openStudy();
  for (const action of ['dropSpellbook', 'dropItem', 'withdrawDrops'] as const)
    expect(await ann.refused(action)).toContain('Only a GM');
  expect(await ann.refused('dropRecord', { kind: 'talisman' })).toContain('Only a GM');
});

test('a random record keeps to the school and level asked for', async () => {
  const { gm, items } = await openStudy();
  await gm.do('dropRecord', { kind: 'talisman', school: 'earth', level: 23, to: 'Ann' });
  expect((await items())[1]).toMatchObject({ name: 'Talisman of Earthquake' });
  expect(await gm.refused('dropRecord', { kind: 'tome', school: 'earth', level: 22 })).toContain('No spell');
});

test('random spells are ones that the finder could learn and does not know', async () => {
  const { gm, written } = await openStudy();
  await gm.do('dropSpellbook', { name: 'Folio', random: 30, to: 'Ann' });
  const spells = spellsOf(await written('Folio'));
  expect(new Set(spells).size).toBe(30);
  expect(spells.filter(({ level, group }) => level > 6 || group !== null)).toEqual([]);
  expect(spells.filter(({ id }) => ['fireball', 'heal', 'mage-armor'].includes(id))).toEqual([]);
});

test('the few spells that suit come before any that do not', async () => {
  const { gm, written } = await openStudy();
  await gm.do('dropSpellbook', { name: 'Folio', school: 'holy', random: 3, to: 'Ann' });
  expect((await written('Folio'))?.slice(0, 2).sort()).toEqual(['hallowed-ground', 'hammer-of-dawn']);
  expect(await written('Folio')).toHaveLength(3);
});

test('a spellbook comes with 2 random spells and room for 8', async () => {
  const { gm, items } = await openStudy();
  await gm.do('dropSpellbook', { to: 'Ann' });
  await gm.do('dropSpellbook', { capacity: 1, to: 'Ann' });
  await gm.do('dropSpellbook', { spells: 'none', to: 'Ann' });
  const books = (await items()).slice(1).map(({ spellIds, capacity }) => `${spellIds.length}/${capacity}`);
  expect(books).toEqual(['2/8', '1/1', '0/8']);
  expect(await gm.refused('dropSpellbook', { spells: 'Gust, Douse', capacity: 1 })).toContain('limit of 1');
});

test('a book’s random spells never repeat its named ones', async () => {
  const { gm, written } = await openStudy();
  const asked = { spells: 'Hallowed Ground', random: 1, school: 'holy' } as const;
  await gm.do('dropSpellbook', { ...asked, name: 'Folio', to: 'Ann' });
  expect(await written('Folio')).toHaveLength(2);
});

test('an item holds MP or bonuses, and is worth having under any preset', async () => {
  const { gm, items } = await openStudy();
  await gm.do('dropItem', { mp: 12, bonuses: 'ruby 15, defense +2', to: 'Ann' });
  await gm.do('dropItem', { to: 'Ann' });
  await gm.do('preset', { name: 'mage-wars' });
  await gm.do('dropItem', { to: 'Ann' });
  expect((await items()).slice(1)).toMatchObject([
    { mp: 12, maxMp: 12, bonuses: { 'resist-ruby': 15, defense: 2 } },
    { mp: 10 },
    { mp: 0, bonuses: { 'resist-genesis': 10 } },
  ]);
  expect(await gm.refused('dropItem', { mp: 5 })).toContain('mana');
  expect(await gm.refused('dropItem', { bonuses: 'shiny' })).toContain('shiny');
});

test('the first to claim a drop gets it', async () => {
  const { gm, ann, bo, cy, itemNames } = await openStudy();
  await bo.do('createCharacter', { name: 'Bo' });
  const dropId = (await gm.do('dropRecord', { kind: 'tome', spell: 'Gust' })).of('dropped')[0]?.about ?? '';
  expect(await cy.refused('claim', { dropId })).toContain('no character');
  await bo.do('claim', { dropId });
  await ann.refused('claim', { dropId });
  expect([await itemNames(), await itemNames('Bo')]).toEqual([['Spellbook'], ['Spellbook', 'Tome of Gust']]);
});

test('at most 100 drops wait, until the GM withdraws them', async () => {
  const { gm, state } = await openStudy();
  for (let count = 0; count < 100; count++) await gm.do('dropItem');
  expect(await gm.refused('dropItem')).toContain('100');
  await (await gm.do('withdrawDrops')).answer('Withdraw');
  expect((await state()).records.drop.peekAll()).toEqual([]);
});
