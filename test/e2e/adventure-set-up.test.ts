import { expect, test } from 'vitest';
import { openTable, type Table } from '../support/table.js';

const NAME = 'The Dark Lighthouse';

async function setUp({ gm }: Table) {
  await gm.type('/help');
  return gm.press('Sample adventure');
}

/** What the GM's suggestions list of the adventure, or of things named like it. */
async function holdings({ gm }: Table) {
  const named = async (line: string, pattern: RegExp) =>
    (await gm.suggest(line)).flatMap(({ name }) => pattern.exec(name)?.[0] ?? []);
  return {
    maps: await named('/map delete name:', /^The Dark Lighthouse( 2)?/),
    encounters: await named('/encounter delete name:', /^The Dark Lighthouse( 2)?/),
    creatures: [
      ...(await named('/bestiary show name:Wrecker', /^Wrecker/)),
      ...(await named('/bestiary show name:Firebug', /^Firebug/)),
      ...(await named('/bestiary show name:Mother', /^Mother Snuff/)),
    ],
  };
}
const NOTHING = { maps: [], encounters: [], creatures: [] };
const ALL = { maps: [NAME], encounters: [NAME], creatures: ['Wrecker', 'Firebug', 'Mother Snuff'] };

test('one press sets it up in private, and one Undo takes it all back', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Mira');
  const log = (await ann.type('/log')).text;
  const seen = ann.sees;

  const ready = await setUp(table);
  expect(ready).toMatchObject({
    private: true,
    buttons: ['Start the adventure', 'Open the workbench', 'Undo'],
  });
  expect(ready.text).toContain('this channel’s 1 character');
  expect(await holdings(table)).toEqual(ALL);
  expect(ann.sees).toEqual(seen);

  expect((await gm.press('Undo')).text).toContain('Undo “The sample adventure is set up”?');
  await gm.press('Undo');
  expect(await holdings(table)).toEqual(NOTHING);
  expect(ann.sees).toEqual(seen);
  expect((await ann.type('/log')).text).toBe(log);
  await setUp(table);
  expect(await holdings(table)).toEqual(ALL);
});

test('a player is not offered it, and learns nothing from its button', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/help');
  expect((await ann.press('For GMs')).buttons).not.toContain('Sample adventure');
  const id = /"custom_id":"([^"]*adventure[^"]*)"/.exec(
    JSON.stringify((await gm.type('/help')).message),
  )![1]!;
  expect((await ann.forge(id)).text).toContain('Only a GM can set up the adventure.');
  await gm.press('Sample adventure');
  expect((await ann.forge(id)).text).toContain('Only a GM can set up the adventure.');
});

test('with no party it says what to do, and its button works once there is one', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const ready = await setUp(table);
  expect(ready.text).toContain('There is no party yet. Have each player type /character create here');
  expect((await gm.press('Start the adventure')).text).toContain('Nobody is in the party here yet.');
  expect(ann.sees).toEqual([]);

  await ann.type('/character create name:Mira');
  await gm.press('Start the adventure');
  expect(ann.sees.at(-1)?.text).toContain('Mira · C3');
  expect(JSON.stringify(ann.sees)).not.toMatch(/Wrecker|Firebug|Snuff|Sunbeam/);
  expect((await gm.press('Start the adventure', ready)).text).toContain(`Start ${NAME} again?`);
});

test('a double click or a later press doubles nothing, and keeps the GM’s edits', async () => {
  const table = await openTable();
  const { gm } = table;
  const { message } = await gm.type('/help');
  await table.replies([1, 2].map(() => gm.send.press('Sample adventure', message)));
  await gm.type(`/encounter edit name:${NAME}`);
  await gm.pick('Firebug');
  await gm.press('Remove');

  expect((await setUp(table)).buttons).toEqual(['Start the adventure', 'Open the workbench']);
  expect((await gm.press('Open the workbench')).options).not.toContain('Firebug');
  expect(await holdings(table)).toEqual(ALL);
});

test('a GM’s own map, encounter and creature of the same names stay as they are', async () => {
  const table = await openTable();
  const { gm } = table;
  await gm.type(`/map draw name:${NAME}`);
  await gm.submit({ plan: '...\n...' });
  await gm.type(`/encounter edit name:${NAME}`);
  await gm.type('/bestiary import file:own.csv', { 'own.csv': 'name,hp\nWrecker,777' });

  expect((await setUp(table)).text).toContain(`${NAME} 2 is ready`);
  expect((await gm.press('Open the workbench')).text).toContain(`Map: ${NAME} 2, in fog`);
  expect((await gm.pick('Wrecker 1')).text).not.toContain('777');
  await setUp(table);
  const both = [NAME, `${NAME} 2`];
  expect(await holdings(table)).toEqual({ ...ALL, maps: both, encounters: both });
  expect((await gm.type('/bestiary show name:Wrecker')).text).toContain('777');
  expect((await gm.type(`/encounter edit name:${NAME}`)).text).toContain('No creatures yet.');
});

test('it is exported and deleted like a GM’s own, and a press brings back what is missing', async () => {
  const table = await openTable();
  const { gm } = table;
  await setUp(table);
  const exported = async (line: string) => (await gm.type(line)).files[0]?.data.toString();
  expect(await exported(`/map export-key map:${NAME}`)).toContain('Tome of Sunbeam');
  expect(await exported('/bestiary export')).toContain('Mother Snuff');

  await gm.type(`/map delete name:${NAME}`);
  await gm.press('Delete it');
  await gm.type('/bestiary delete name:Firebug');
  expect(await holdings(table)).toEqual({ ...ALL, maps: [], creatures: ['Wrecker', 'Mother Snuff'] });
  await setUp(table);
  expect((await gm.press('Open the workbench')).text).toContain(`Map: ${NAME}, in fog`);
  await gm.type(`/encounter delete name:${NAME}`);
  await setUp(table);
  expect(await holdings(table)).toEqual(ALL);
});

test('at the limit of maps it is refused whole', async () => {
  const table = await openTable();
  for (let count = 0; count < 30; count++) {
    await table.gm.type('/map draw');
    await table.gm.submit({ plan: '..' });
  }
  expect((await setUp(table)).text).toContain('That would pass the limit of 30 maps.');
  expect(await holdings(table)).toEqual(NOTHING);
});
