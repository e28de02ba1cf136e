import { expect, test } from 'vitest';
import type { TableSeat } from '../support/table.js';
import { prepareBarrow } from './dungeon.js';

const mapOf = (seat: TableSeat) => seat.sees.findLast(({ buttons }) => buttons.includes('Search'))!;
const posted = (seat: TableSeat) => seat.sees.filter((message) => !message.private);

async function enterBarrow() {
  const prepared = await prepareBarrow();
  await prepared.gm.type('/gm panel');
  await prepared.gm.pick('Explore Barrow');
  return prepared;
}

test('the workbench keeps a whole place, draws it for the GM, and shows the table nothing', async () => {
  const { gm, ann, keyPage, bench } = await prepareBarrow();
  expect(keyPage.text).toContain(
    'I3 trap · The floor gives way.\nJ8 leyline\nK5 secret door · difficulty 12',
  );
  expect(bench.text).toContain('Key: 5 squares');
  expect(bench.files[0]?.description).toMatch(/Trap at I3.*Secret door at K5.*Treasure at L8.*Party 1.*Wolf/);
  expect(posted(ann)).toHaveLength(4);

  await gm.press('Key');
  await gm.pick('I3');
  expect((await gm.press('Remove')).text).not.toContain('I3');
  expect((await gm.press('Undo')).text).toContain('I3 trap');
  await gm.press('Key a square');
  const refused = await gm.submit({ Square: 'B2', Text: 'A long description.', Trap: 'explode' });
  expect(refused.text).toContain('The trap will not do');
  expect(String(refused.files[0]?.data)).toContain('A long description.');
  expect((await ann.type('/map export-key map:Barrow')).text).toContain('Only a GM');
});

test('one message holds the map: a step edits it, it stays near the bottom, and it becomes the tracker', async () => {
  const { table, gm, ann, bo } = await enterBarrow();
  const map = mapOf(ann);
  expect(map).toMatchObject({
    buttons: ['Search', 'Move alone', 'Cast', 'Rest', 'GM’s notes'],
    options: ['Open the door to the east'],
  });
  const count = posted(ann).length;
  await ann.type('/party move square:B2');
  expect(posted(ann)).toHaveLength(count);
  expect(table.current(map).files[0]?.description).toContain(' at B2.');

  for (let roll = 0; roll < 3; roll++) await bo.type('/roll dice:1d6');
  await table.restart();
  await ann.pick('Open the door to the east');
  const moved = posted(ann).at(-1)!;
  expect(moved.buttons).toContain('Start fight (GM)');
  expect(table.current(map).buttons).toEqual([]);
  expect((await bo.press('Start fight')).text).toContain('Only a GM');
  await gm.press('Start fight');
  expect(table.current(moved).text).toMatch(/^Round 1/);
  await gm.type('/encounter end');
  expect(mapOf(ann).text).toMatch(/^Exploring/);
});

test('one character goes to a door, closes it and goes back to a companion, from one private picker', async () => {
  const { gm, ann } = await enterBarrow();
  await gm.type('/gm hide character:Goblin 1');
  await gm.type('/gm hide character:Goblin 2');
  await ann.press('Move alone');
  await ann.pick('Open the door to the east');
  await ann.pick('Close the door to the east');
  await ann.pick('Go to Bo');
  expect(ann.sees.filter((message) => message.private && message.options.length)).toHaveLength(1);
  expect(
    posted(ann)
      .map(({ text }) => text)
      .join(),
  ).toMatch(/Ann opens the door at E3.*Ann closes the door at E3/s);
});

test('a door that is closed from the picker once a fight has begun is reported, and not refused', async () => {
  const { gm, ann } = await enterBarrow();
  await ann.press('Move alone');
  await ann.pick('Open the door to the east');
  await gm.press('Start fight');
  const closed = await ann.pick('Close the door to the east');
  expect(closed).toMatchObject({
    private: false,
    text: expect.stringContaining('Ann closes the door at E3'),
  });
  expect(closed.allText).not.toContain('no longer exploring');
});

test('by post, a stop pings the GM, whose notes are one private press away', async () => {
  const { gm, ann } = await enterBarrow();
  await gm.type('/settings set setting:pace value:slow');
  await gm.type('/map key square:D3 text:Claw marks. note:The wolf left them.');
  await gm.type('/party move square:B3');
  await ann.pick('Open the door to the east');
  const stop = posted(ann).findLast(({ text }) => text.includes('Claw marks.'))!;
  expect(stop.pings).toEqual([gm.id]);
  expect(stop.text).not.toContain('wolf');
  expect((await ann.press('GM’s notes', stop)).text).toContain('Only a GM');
  const notes = await gm.press('GM’s notes', stop);
  expect(notes).toMatchObject({ private: true, text: expect.stringContaining('Note: The wolf left them.') });
});

test('W4: a search is blind, and rolls the number that the GM names', async () => {
  const { table, gm, ann } = await enterBarrow();
  await gm.type('/character stat name:Perception value:7 as:Ann');
  await gm.type('/settings set setting:search-with value:Perception');
  table.dice(11);
  expect((await ann.press('Search')).allText).toMatch(/Ann searches around \w+, and finds nothing.$/);
  expect((await ann.type('/log')).text).not.toContain('Perception =');
  expect((await gm.type('/log')).text).toContain('7 Perception = 18');
});

test('the panel explores the channel’s own map, asking where the party starts', async () => {
  const { gm, ann } = await prepareBarrow();
  await gm.type('/map use name:Barrow fog:true');
  await gm.type('/gm panel');
  const asked = await gm.press('Explore', gm.sees.at(-1));
  expect(asked.text).toContain('Where does the party start?');
  await gm.pick(asked.options[0]!);
  expect(mapOf(ann).text).toMatch(/Ann.*Bo.*Cy.*Di/s);
  await gm.press('GM’s notes');
  await gm.press('Stop exploring');
  await gm.press('Stop');
  expect(posted(ann).at(-1)?.text).toBe('The party has left this map.');
});

test('a key comes from a spreadsheet through a preview, and its export imports unchanged', async () => {
  const { gm } = await prepareBarrow();
  const sheet = 'Square,Read aloud,DC,Loot\nb2,=Bones lie here.,,\nC2,,15,2d6 gold pieces\nZ99,Far away,,';
  const preview = await gm.type('/map import-key file:key.csv map:Barrow', { 'key.csv': sheet });
  expect(preview.text).toContain('“Z99” is not a square from A1 to Q9');
  await gm.press('Import');
  const [file] = (await gm.type('/map export-key map:Barrow')).files;
  expect(String(file?.data)).toMatch(
    /B2,'=Bones lie here.*C2,,,,2d6 gold pieces,15.*I3,The floor gives way/s,
  );
  const again = await gm.type('/map import-key file:key.csv map:Barrow', { 'key.csv': String(file?.data) });
  expect(again.text).toContain('0 new · 7 here already');
});

test('a key holds at most 200 squares', async () => {
  const { gm } = await prepareBarrow();
  await gm.type('/map draw');
  await gm.submit({ Plan: Array(21).fill('.'.repeat(10)).join('\n') });
  const rows = [...'ABCDEFGHIJ'].flatMap((column) =>
    Array.from({ length: 20 }, (_, row) => `${column}${row + 1},Dust`),
  );
  await gm.type('/map import-key file:key.csv', { 'key.csv': ['name,text', ...rows].join('\n') });
  expect((await gm.type('/map key square:A21 text:More')).text).toContain('the limit of 200 squares');
});

test('a campaign’s export keeps the key, and the party where it stood', async () => {
  const { table, gm } = await enterBarrow();
  const [file] = (await gm.type('/campaign export')).files;
  const host = table.elsewhere.gm;
  await host.type('/campaign import file:c.gz', { 'c.gz': file!.data });
  expect(mapOf(host).text).toContain('Ann');
  expect((await host.type('/map key square:L8')).text).toContain('Treasure: Tome of Eggshell');
});
