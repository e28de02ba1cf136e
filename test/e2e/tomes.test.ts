import { expect, test } from 'vitest';
import { openMagicTable } from './magic-table.js';

test('a GM is told privately when nobody in the party can learn a drop', async () => {
  const { gm, ann } = await openMagicTable();
  expect((await gm.type('/drop tome spell:Dazzle')).shown).toHaveLength(1);
  const { shown } = await gm.type('/drop tome spell:Dazzle minimum:18');
  expect(shown).toMatchObject([
    { private: false, buttons: ['Claim', 'Could I cast it?'] },
    { private: true, text: expect.stringMatching(/Nobody in the party can learn.*Ann needs 3 more Lore/s) },
  ]);
  expect((await gm.type('/drop scroll spell:Earthquake to:Ann')).allText).toContain(
    'Nobody in the party can cast Earthquake',
  );
  expect(ann.sees.map(({ text }) => text).join()).not.toContain('Nobody in the party');
});

test('a player sees what a tome would be worth before claiming it, and the claimed card keeps its details', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/drop tome spell:Dazzle');
  expect(await ann.press('Could I cast it?')).toMatchObject({
    private: true,
    text: expect.stringContaining('Ann can learn it, and cast it.'),
  });
  const claimed = await ann.press('Claim');
  expect(claimed.text).toMatch(/Dazzle · 2 MP · −1d4 Attack · 3 rounds.*Ann claims the Tome of Dazzle/s);

  await gm.type('/drop tome spell:Earthquake');
  expect((await ann.press('Could I cast it?')).text).toMatch(
    /To learn it, Ann needs 17 more Lore or Intelligence.*To cast it, Ann needs Elemental proficiency and level 23/s,
  );
  expect((await ann.press('Claim')).buttons).toEqual([]);
});

test('a failed study says what is lacking, and that trying again cannot help', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/drop tome spell:Dazzle minimum:18 to:Ann');
  expect((await ann.type('/tome study tome:Dazzle')).text).toContain(
    'needs 3 more Lore or Intelligence. No die is rolled, so trying again cannot help.',
  );
  await ann.press('Hold it to cast from');
  expect((await ann.press('Cast')).options).toContain('Dazzle: Goblin');
});

test('under fourth-crusade a spell shows its level, and /spell learn suggests first what can be learned', async () => {
  const { gm, ann } = await openMagicTable('fourth-crusade');
  expect((await ann.type('/spell show spell:Earthquake')).text).toContain('Level 23, to learn it');
  expect((await gm.type('/drop tome spell:Earthquake')).text).toContain('level 23');
  const blocked = (await ann.suggest('/spell learn spell:ea')).map(({ name }) => name.includes('⛔'));
  expect([blocked[0], blocked.at(-1)]).toEqual([false, true]);
  expect(blocked).toEqual(blocked.toSorted());

  await gm.type('/settings set setting:growth value:off');
  expect((await ann.type('/spell show spell:Earthquake')).text).not.toContain('23');
});

test('of two items with one name, it asks which unless that makes no difference', async () => {
  const { gm, ann } = await openMagicTable();
  for (const minimum of [30, 5]) await gm.type(`/drop tome spell:Dazzle minimum:${minimum} to:Ann`);
  expect((await ann.type('/tome study tome:Tome of Dazzle')).options).toEqual([
    'Tome of Dazzle',
    'Tome of Dazzle',
  ]);
  const [, easier] = await ann.suggest('/tome study tome:');
  expect((await ann.pick(String(easier.value))).text).toContain('Ann now knows Dazzle');

  for (const line of ['name:Ring mp:5', 'name:Ring mp:5']) await gm.type(`/drop item ${line} to:Ann`);
  for (let worn = 0; worn < 2; worn++)
    expect((await ann.type('/inventory wear item:Ring')).text).toContain('puts on');
});

test('a tome in a pile of loot is judged, claimed and studied from the pile’s message', async () => {
  const { table, gm, ann } = await openMagicTable();
  await gm.type('/drop tome spell:Dazzle to:Goblin');
  const pile = await gm.type('/drop loot character:Goblin');
  expect((await ann.press('Could I cast it?', pile)).text).toContain('Ann can learn it');
  await ann.press('Claim', pile);
  await ann.pick('Tome of Dazzle');
  expect((await ann.press('Study', table.current(pile))).allText).toContain('Ann now knows Dazzle');
});

test('two weapons of one name are asked between only if they differ', async () => {
  const { gm, ann } = await openMagicTable();
  const attack = () => ann.type('/attack target:Goblin with:Dagger');
  const takeUp = async (damage: string) =>
    ann.press('Hold Dagger', await gm.type(`/drop weapon name:Dagger damage:${damage} to:Ann`));
  await takeUp('1d4');
  await takeUp('1d4');
  expect((await attack()).text).toContain('Ann attacks');
  await takeUp('1d6');
  expect((await attack()).options).toEqual(['Dagger', 'Dagger']);
});
