import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a boss mage takes two forms, a slip loses nothing, and players learn nothing of her', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Ann');
  await gm.type('/bestiary create');
  const slip = await gm.submit({
    Name: 'Morwen',
    Numbers: 'level 14, hp 120, defense 15, P 9, spellcasting 12',
    Attacks: 'Staff: 1d8+2, +5 to hit',
    Spells: 'Firebal, Sidestep',
    Loot: '200 gold pieces\nTome of Heal',
  });
  expect(slip.text).toContain('Spells: there is no spell called “Firebal” (did you mean “Fireball”?).');
  await table.restart();
  await gm.press('Back to the form', slip);
  const saved = await gm.submit({ Spells: 'Fireball, Sidestep' });
  expect(saved).toMatchObject({
    private: true,
    buttons: ['Bring into play', 'Edit basics', 'Edit magic', 'Edit more'],
  });
  await gm.press('Edit magic', saved);
  const second = await gm.submit({ 'auto-counter': 'from 3', Resistances: 'ruby 50', primary: ['drive'] });
  for (const part of [
    '120 HP',
    '39 MP, Drive 9 (primary)',
    'counters spells of 3 MP or more by itself',
    'Ruby 50%',
    '200 gold pieces',
  ])
    expect(second.text).toContain(part);

  await gm.type('/gm npc name:Morwen join:false');
  const sheet = await gm.type('/character show name:Morwen');
  for (const part of ['120/120', '39/39', 'Granted Fireball, Sidestep', 'Ruby 50%'])
    expect(sheet.text).toContain(part);
  expect((await gm.suggest('/gm npc name:Mor')).map(({ name }) => name)).toEqual([
    'Mor',
    'Morwen · level 14 · 120 HP · caster',
  ]);
  expect(await ann.suggest('/gm npc name:Mor')).toEqual([]);
  await ann.type('/log');
  const { files } = await ann.type('/data export');
  expect(JSON.stringify(ann.sees.map(({ text }) => text)) + String(files[0].data)).not.toContain('Morwen');
});

test('a sheet is edited in forms, by its player or a GM, and a stale form is not saved unseen', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann');
  const { form } = await ann.type('/character edit');
  expect(JSON.stringify(form)).toContain('level 6, max-hp 40, max-mp 23, defense 10');
  expect(JSON.stringify(form)).not.toContain('spells');
  const edit = await ann.submit({
    Numbers: 'max-hp 55, lore 5, Athletics 4',
    Notes: 'Owes the miller.\nHates boats.',
  });
  expect(edit.private).toBe(false);
  expect(edit.text).toContain('Max HP: 40 → 55');
  const sheet = (await ann.type('/character show')).text + (await ann.press('More')).text;
  for (const part of ['55/55', 'Lore 5', 'Owes the miller.\nHates boats.']) expect(sheet).toContain(part);
  expect((await ann.type('/roll dice:0+Athletics')).text).toContain('4');

  for (const part of ['magic', 'numbers', 'more']) {
    await ann.press(`Edit ${part}`, edit);
    expect((await ann.submit()).text).toBe('Ann’s sheet is saved.');
  }

  await ann.type('/character edit');
  await gm.type('/character set as:Ann field:defense value:12');
  expect((await ann.submit({ Notes: '' })).text).toContain('changed while the form was open');

  await gm.type('/gm npc name:Boss');
  await gm.type('/character edit as:Boss');
  const boss = await gm.submit({ Numbers: 'level 12, max-hp 90, P 8', Spells: 'Sunbeam, Heal' });
  expect(boss.private).toBe(true);
  const shown = (await gm.type('/character show name:Boss')).text;
  for (const part of ['90/90', '35/35', 'Granted Sunbeam, Heal']) expect(shown).toContain(part);
});

test('a monster list as a GM keeps it is previewed and imported, and a new campaign can copy it', async () => {
  const table = await openTable();
  const { gm } = table;
  const list = [
    'Monster,CR,Hit Points,AC,Speed,Size,Attacks,Habitat',
    'Reed Stalker,1/4,22 (4d8+4),13,40 ft.,Large,Claw 1d6+2,Marsh',
    'Wolf,2,99,12,40 ft.,Medium,Bite 1d8,Woods',
  ].join('\n');
  const preview = await gm.type('/bestiary import file:list.csv', { 'list.csv': list });
  expect(preview.text).toContain('1 new · 1 skipped');
  expect((await gm.press('Import', preview)).private).toBe(true);

  const elsewhere = gm.in(table.addChannel('second'));
  await elsewhere.type('/campaign create name:Second copy:Default');
  const [exported] = (await elsewhere.type('/bestiary export format:json')).files;
  expect(JSON.parse(exported.data.toString())).toMatchObject([
    {
      name: 'Reed Stalker',
      level: 1,
      hp: 22,
      defense: 13,
      move: 8,
      speed: 0,
      size: 2,
      attacks: 'Claw: 1d6+2',
    },
  ]);
  expect((await elsewhere.type('/bestiary show name:Reed')).text).toContain('Habitat: Marsh');
});

test('a saved encounter is listed, and starts with one command that tells players no secret', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann');
  await gm.type('/encounter start');
  await gm.type('/gm npc name:Goblin squares:B1, H8');
  await gm.type('/gm npc name:Lurker creature:Ghoul hidden:true');
  await gm.type('/encounter save name:Mill Ambush');
  await gm.type('/encounter end');
  expect((await gm.type('/encounter list')).text).toContain('Mill Ambush\n2 × Goblin, Lurker · 1 hidden');
  await gm.type('/encounter start party:true saved:Mill');
  const tracker = ann.sees.at(-1)?.text;
  for (const part of ['Ann', 'Goblin 1', 'Goblin 2', 'H8']) expect(tracker).toContain(part);
  await ann.type('/log');
  expect(ann.sees.map(({ text }) => text).join()).not.toMatch(/Lurker|Ambush|Ghoul/);
});

test('coins and potions are dropped, claimed, shown and carried in a character file', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann template:Commoner');
  const coins = await gm.type('/drop item name:250 gold pieces');
  expect(coins.text).toBe('250 gold pieces\nThe first to claim it keeps it.');
  await ann.press('Claim');
  await gm.type('/drop potion count:2 to:Ann');
  await ann.type('/inventory add name:Rope description:Fifty feet, *frayed*');
  await ann.type('/character set field:notes value:Left-handed');
  const [file] = (await ann.type('/character export')).files;
  await ann.type('/character import file:ann.json name:Twin', { 'ann.json': file.data });
  expect((await ann.type('/inventory show')).text.split('\n')).toEqual([
    'Twin’s inventory',
    '250 gold pieces · in the pack',
    '2 × Healing Potion · in the pack · restores 2d8+2 HP',
    'Rope · in the pack',
    'Fifty feet, *frayed*',
  ]);
  expect((await ann.type('/character show')).text).toContain('Left-handed');
  expect((await ann.type('/inventory use item:Healing Potion')).text).toContain('1 left');
});
