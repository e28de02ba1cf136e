import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { workbook } from '../support/workbook.js';

const importing = (seat, contents, name = 'list.csv') =>
  seat.type(`/homebrew import file:${name}`, { [name]: contents });
const homebrewOf = async (gm) =>
  JSON.parse((await gm.type('/homebrew export format:json')).files[0].data.toString());

const LIST = [
  'Spell Name,Lvl,Element,Mana Cost,Duration,Page',
  'Moss Bed,cantrip,Abjuration,4 MP,10 days,12',
  'Hail,2,Abjuration,2,Instantaneous,14',
  'Sleet,2,Water,lots,,15',
].join('\n');

test('a list as a GM keeps it is previewed, adjusted, imported after a restart, and mended', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const preview = await importing(gm, LIST);
  expect(preview).toMatchObject({ private: true, buttons: ['Import', 'Save as secret', 'Cancel'] });
  for (const part of [
    '2 new · 1 skipped',
    'Mana Cost → mp',
    'Kept in the description: Page',
    '“Abjuration” → holy (2 rows)',
    'Row 4: “lots”',
  ])
    expect(preview.text).toContain(part);
  expect(await homebrewOf(gm)).toEqual([]);

  await gm.pick('school “Abjuration”', preview);
  await gm.pick('light', table.current(preview));
  await table.restart();
  await gm.pick('Page', table.current(preview));
  expect((await gm.pick('Leave out', table.current(preview))).text).toContain('Left out: Page');

  const go = table.current(preview).message.components[1].components[0].custom_id;
  await ann.type('/roll dice:d4');
  expect((await ann.forge(go)).text).toContain('Only a GM');
  await gm.press('Import', table.current(preview));
  expect(await homebrewOf(gm)).toMatchObject([
    { name: 'Hail', level: 2, duration: null },
    { name: 'Moss Bed', mp: 4, school: 'Light', duration: 144_000, description: 'Element: Abjuration' },
  ]);
  expect((await gm.forge(go)).text).toContain('Attach the file again');

  const [skipped] = table.current(preview).files;
  await gm.press('Import', await importing(gm, skipped.data.toString().replace(',lots,', ',3,')));
  expect((await homebrewOf(gm)).at(-1)).toMatchObject({ name: 'Sleet', mp: 3 });
});

test('a starter is changed only by choice, only in the file’s columns, and an undo restores it', async () => {
  const { gm } = await openTable();
  const file = workbook({
    Spells: [
      ['Name', 'Level'],
      ['Fireball', 9],
    ],
  });
  const preview = await importing(gm, file, 'list.xlsx');
  expect(preview.buttons).toEqual(['Cancel']);
  expect(preview.text).toContain('A starter spell is left alone');
  await gm.pick('Starter spells');
  await gm.pick('Change them as the file says');
  expect((await gm.press('Import')).text).toContain('Updated: Fireball');
  expect(await homebrewOf(gm)).toMatchObject([
    { level: 9, school: 'Fire', damage: expect.stringMatching(/d\d/) },
  ]);
  const { text } = await gm.type('/undo');
  expect(text).toMatch(/Fireball.*goes back to how it was/);
});

test('a preview imports only what it showed, and ends when replaced, cancelled or old', async () => {
  const table = await openTable();
  const { gm } = table;
  const first = await importing(gm, 'Spell,Lvl\nEbb,1');
  await importing(gm, 'name,mp\nEbb,8');
  const again = await gm.press('Import', first);
  expect(again.text).toMatch(/have changed since[^]*0 new · 1 updated/);

  const second = await importing(gm, 'Spell,Lvl\nFlow,1');
  expect((await gm.press('Import', again)).text).toContain('Attach the file again');
  expect((await gm.press('Cancel', second)).text).toBe('Nothing was imported.');
  const third = await importing(gm, 'Spell,Lvl\nNeap,1');
  await table.advance(86_401);
  expect((await gm.press('Import', third)).text).toContain('Attach the file again');
  expect(await homebrewOf(gm)).toMatchObject([{ name: 'Ebb', mp: 8, level: 0 }]);
});

test('a file of many columns pages its menu, and its text stays text', async () => {
  const { gm } = await openTable();
  const extras = Array.from({ length: 40 }, (_, index) => `**@everyone ${index}`);
  const preview = await importing(gm, `name,${extras.join()}\nEbb,${extras.join()}`);
  expect([preview.options.length, preview.pings]).toEqual([25, []]);
  expect(preview.text).toContain('**@everyone 0, **@everyone 1');
  expect((await gm.press('Next')).options).toHaveLength(16);
});

test('a list in another encoding, in feet and in prose is settled from the preview, and then plays', async () => {
  const { gm } = await openTable();
  const list = 'Spell,Range,Description\nF\xe9e Dart,60,It deals 2d6 fire damage.\nHush,30,All is still.';
  const asked = await importing(gm, Buffer.from(list, 'latin1'));
  expect(asked).toMatchObject({ buttons: ['Cancel'], text: expect.stringContaining('Windows): Fée Dart') });
  const preview = await gm.pick('Western European (Excel on Windows)');
  expect(preview.text).toMatch(/1 will act when cast · 1 will only be described[^]*Fée Dart: damage 2d6/);
  expect(preview.files.map(({ name }) => name)).toEqual(['from-prose.csv']);
  expect((await gm.press('Don’t read the prose')).text).toContain('2 will only be described');
  await gm.press('Read the prose');
  expect((await gm.press('They are squares')).text).toContain('feet or squares? Squares');
  await gm.press('Import');
  const described = await gm.press('List those with no effect');
  expect([described.text.includes('Hush'), described.text.includes('Dart')]).toEqual([true, false]);
  expect(await homebrewOf(gm)).toMatchObject([
    { name: 'Fée Dart', damage: '2d6', range: 60 },
    { name: 'Hush' },
  ]);
});

test('spells that are saved as secret are unknown to a player', async () => {
  const { gm, ann } = await openTable();
  await importing(gm, 'Spell,Lvl\nGloaming,1');
  expect(await gm.press('Save as secret')).toMatchObject({
    private: true,
    text: expect.stringContaining('secret'),
  });
  expect(JSON.stringify(await gm.suggest('/spell show spell:Gloam'))).toContain('Gloaming');
  expect(
    JSON.stringify([await ann.suggest('/spell show spell:Gloam'), ann.sees.map(({ text }) => text)]),
  ).not.toContain('Gloaming');
  expect((await ann.type('/spell show spell:Gloaming')).text).not.toMatch(/MP/);
});
