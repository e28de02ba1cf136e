import { expect, test } from 'vitest';
import type { Reply } from '../support/table.js';
import { openMagicTable } from './magic-table.js';

const panelIn = ({ shown }: Reply) => shown.find((each) => each.private)!;

test('one private panel is edited in place through tasks, questions and a restart', async () => {
  const { table, gm, ann } = await openMagicTable();
  await gm.type('/drop tome spell:Dazzle to:Ann');
  const grimoire = await ann.type('/grimoire');
  const panel = () => table.current(grimoire);

  await ann.pick('Heal', panel());
  const memorized = await ann.press('Memorize', panel());
  expect(memorized).toMatchObject({ private: false, text: expect.stringContaining('Ann memorizes Heal.') });
  expect(panel().text).toContain('Memory slots 3/3 · Daily actions 2/3');

  await table.restart();
  await ann.press('All spells', panel());
  await ann.pick('Dazzle', panel());
  await ann.press('Study', panel());
  expect(panel().text).toContain('Memory is full');
  await ann.press('Cancel', panel());
  await ann.press('Study', panel());
  await ann.pick('Forget Heal', panel());
  expect(panel().text).toMatch(/^Dazzle.*✅ Ready/s);
  expect(ann.sees.filter((each) => each.private)).toHaveLength(1);
});

test('a spell’s page offers just what would work', async () => {
  const { gm, ann } = await openMagicTable();
  const page = async (spell: string) => ann.pick(spell, await ann.type('/grimoire'));
  const tasks = async (spell: string) =>
    (await page(spell)).buttons.filter((label) => !/target|All spells/.test(label));
  await gm.type('/drop scroll spell:Gust to:Ann');
  await gm.type('/drop tome spell:Dazzle minimum:16 to:Ann');
  expect(await tasks('Fireball')).toEqual(['Write in book', 'Forget', 'Take back pick']);
  expect(await tasks('Heal')).toEqual(['Memorize', 'Erase from book', 'Take back pick']);
  expect(await tasks('Gust')).toEqual(['Hold Scroll of Gust', 'Copy Scroll of Gust']);
  expect(await page('Dazzle')).toMatchObject({
    text: expect.stringContaining('To learn it, Ann needs 1 more Lore or Intelligence.'),
    buttons: ['Hold Tome of Dazzle', 'All spells'],
    options: [],
  });
  expect((await ann.press('Hold Tome')).allText).toContain('Ann holds the Tome of Dazzle.');
  expect((await page('Dazzle')).options).toEqual(['Dazzle: Goblin', 'Dazzle: Bo']);

  await gm.type('/encounter start party:true');
  expect(await tasks('Fireball')).toEqual([]);
});

test('each spell has its state, and a blocked one says why', async () => {
  const { gm, ann } = await openMagicTable('mage-wars');
  await gm.type('/drop tome spell:Earthquake to:Ann');
  await gm.type('/drop spellbook spells:Gust to:Ann');
  expect((await ann.type('/grimoire')).text).toMatch(
    /Ready\nFireball.*\nMage Armor.*\n🧘 Needs meditation.*\nHeal.*\n📖 In a book.*\nGust.*in the pack\n⛔ Blocked\nEarthquake.*needs Elemental proficiency and level 23/,
  );
  await gm.type('/encounter start party:true');
  await ann.type('/cast spell:Mage Armor');
  expect((await ann.type('/grimoire')).text).toMatch(/Cooling\nMage Armor.*cooling for \d more rounds?/);
  await gm.type('/gm effect character:Ann effect:silenced');
  expect((await ann.type('/grimoire')).text).toMatch(/Blocked\n.*\nFireball.* · silenced\n/);
});

test('it lists each way to recover MP that is open now, and no other', async () => {
  const { table, gm, ann } = await openMagicTable();
  const ways = async () => (await ann.type('/grimoire')).options.slice(3);
  await gm.type('/drop item name:Charm mp:10 to:Ann');
  await gm.type('/drop potion pool:mp to:Ann');
  await gm.type('/gm leyline mp:30');
  expect(await ways()).toEqual([]);
  await ann.type('/spend amount:20');
  expect(await ways()).toEqual([
    'Long rest',
    'Short rest',
    'Drink Mana Potion',
    'Siphon the leyline',
    'Siphon Bo',
    'Sacrifice',
  ]);

  await ann.type('/inventory wear item:Charm');
  await gm.type('/encounter start party:true');
  expect(await ways()).toEqual(['Drink Mana Potion', 'Siphon the leyline', 'Siphon Charm', 'Siphon Bo']);
  table.dice(3, 4);
  expect(panelIn(await ann.pick('Siphon Charm')).text).toContain('MP 10/23');
});

test('a pick is spent and taken back without typing', async () => {
  const { ann } = await openMagicTable('fourth-crusade');
  const learnable = await ann.press('Learn a spell (1)', await ann.type('/grimoire'));
  expect(learnable.text).toContain('Angler’s Line · 2 MP · 1d6+S damage, pulls 4 squares closer · level 3');
  expect(panelIn(await ann.pick('Angler’s Line')).buttons).not.toContain('Learn a spell (1)');
  await ann.pick('Angler’s Line');
  const panel = panelIn(await ann.press('Take back pick'));
  expect([panel.options, panel.buttons[0]]).toEqual([
    ['Fireball', 'Heal', 'Mage Armor'],
    'Learn a spell (1)',
  ]);
});

test('only a character’s player or a GM opens or uses their grimoire', async () => {
  const { gm, ann, bo, sheet } = await openMagicTable();
  expect(await bo.press('Grimoire', sheet)).toMatchObject({ refused: true, options: [] });
  expect((await bo.type('/grimoire as:Goblin')).refused).toBe(true);
  expect(await gm.press('Grimoire', sheet)).toMatchObject({
    private: true,
    options: ['Fireball', 'Mage Armor', 'Heal'],
  });
  await gm.type('/drop tome spell:Dazzle');
  const claimed = await ann.press('Claim');
  expect((await bo.press('Study', claimed)).text).toContain('Ann is not your character');
  expect((await ann.press('Study', claimed)).text).toContain('Ann now knows Dazzle');
});

test('a task that waits for a GM does not put the grimoire in the channel', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/settings set setting:gm-approval value:on');
  await ann.type('/spend amount:5');
  await ann.press('Long rest', await ann.type('/grimoire'));
  const approved = await gm.press('Approve');
  expect(approved.text).toContain('Ann rests for 8 hours');
  expect(approved.allText).not.toContain('grimoire');
});

test('with 200 spells it shows one screen, and reaches any of them in two picks', async () => {
  const { gm, ann } = await openMagicTable('fourth-crusade');
  const names = Array.from({ length: 197 }, (_, index) => `Zap ${String(index).padStart(3, '0')}`);
  const file = ['name,mp,effects', ...names.map((name) => `${name},1,damage 1d6`)].join('\n');
  await gm.type('/homebrew import file:zaps.csv', { 'zaps.csv': file });
  for (let first = 0; first < names.length; first += 25)
    await gm.type(`/drop spellbook spells:${names.slice(first, first + 25).join(',')} to:Ann`);
  const grimoire = await ann.type('/grimoire');
  expect(grimoire.text).toContain('Page 1 of 34');
  expect(grimoire.text.split('\n').length).toBeLessThan(15);
  expect((await ann.pick('33: Zap 189 to Zap 196')).text).toContain('Zap 189');
  expect((await ann.pick('Zap 196')).text).toContain('1d6 damage');
  expect((await ann.press('All spells')).text).toContain('Page 34 of 34');
});

test.each([
  ['/tome list', 'Ann’s tomes'],
  ['/scroll list', 'Ann’s scrolls'],
  ['/spellbook show', 'Ann’s spellbooks'],
])('%s opens it at that page', async (line, title) => {
  const { ann } = await openMagicTable();
  expect(await ann.type(line)).toMatchObject({ private: true, text: expect.stringContaining(title) });
  expect((await ann.press('All spells')).text).toContain('Ann’s grimoire');
});

test('the pages of items lead to one another', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/drop tome spell:Dazzle to:Ann');
  await gm.type('/drop potion to:Ann');
  const tomes = await ann.press('Books and gear', await ann.type('/grimoire'));
  expect(tomes.buttons).toEqual([
    'Study Tome of Dazzle',
    'Hold Tome of Dazzle',
    'Spellbooks (1)',
    'Gear (1)',
    'All spells',
  ]);
  await ann.press('Gear');
  expect((await ann.press('Drink Healing Potion')).text).toContain('Ann uses Healing Potion');
});
