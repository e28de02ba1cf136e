import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { countPixels, stripes, twoRooms } from '../support/pictures.js';
import { openTable } from '../support/table.js';

const COLOURS = { east: [255, 0, 255], dimEast: [111, 7, 114], enemy: [255, 107, 107], face: [0, 255, 255] };
const FILES = { 'crypt.dd2vtt': twoRooms(), 'face.png': stripes(['#00ffff'], 50, 80), 'notes.txt': 'hello' };

/** Which of the colours a message's picture has at all. */
async function coloursOf({ files }) {
  const counts = await countPixels(files[0].data, COLOURS);
  return Object.keys(counts).filter((name) => counts[name] > 0);
}

test('a night on an imported map, in fog', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Ann');
  expect((await gm.type('/map import file:notes.txt', FILES)).text).toMatch(/not a map/);
  const imported = await gm.type('/map import file:crypt.dd2vtt fog:true', FILES);
  expect(imported).toMatchObject({
    private: true,
    text: expect.stringMatching(/crypt: 8 by 4 squares, 2 walls, 1 door/),
  });
  expect(await coloursOf(imported)).toContain('east');

  await gm.type('/encounter start party:true');
  const start = ann.sees.find(({ buttons }) => buttons.includes('Join'));
  const tracker = () => table.current(start);
  await gm.type('/encounter move square:D2 as:Ann');
  await gm.type('/gm npc name:Lurker squares:H1');
  await gm.type('/encounter move square:G2 as:Lurker');
  expect(
    JSON.stringify(ann.sees.map(({ text, files }) => [text, files.map((file) => file.description)])),
  ).not.toMatch(/Lurker/);
  expect(JSON.stringify(await ann.suggest('/cast spell:Fireball target:'))).not.toMatch(/Lurker/);
  expect(await ann.suggest('/map use name:c')).toEqual([]);
  expect(await coloursOf(tracker())).toEqual([]);
  expect(await coloursOf(await ann.type('/map show'))).toEqual([]);
  expect(await coloursOf(await gm.type('/map show'))).toEqual(expect.arrayContaining(['east', 'enemy']));

  expect((await ann.type('/map door square:D2')).text).toMatch(/Ann opens the door at D2\.\n.*Lurker/);
  expect(tracker().text).toMatch(/Lurker · G2/);
  expect(await coloursOf(tracker())).toEqual(expect.arrayContaining(['east', 'enemy']));
  expect(JSON.stringify(await ann.suggest('/cast spell:Fireball target:'))).toMatch(/Lurker/);

  await ann.type('/map door square:D2');
  expect(await coloursOf(tracker())).toEqual(['dimEast']);
  expect(JSON.stringify(await ann.suggest('/cast spell:Fireball target:'))).not.toMatch(/Lurker/);
  expect((await gm.type('/encounter move square:H4 as:Lurker')).private).toBe(true);
  expect([tracker().text, (await ann.type('/log')).text].join()).not.toMatch(/H4/);

  await ann.type('/character portrait file:face.png', FILES);
  expect(await coloursOf(tracker())).toContain('face');
  const sheet = await ann.type('/character show');
  expect(sheet.message.embeds[0].thumbnail).toBeDefined();
  expect(await coloursOf(sheet)).toEqual(['face']);
  await ann.type('/character portrait remove:true');
  expect(await coloursOf(tracker())).not.toContain('face');

  await gm.type('/map delete name:crypt');
  await gm.press('Delete it');
  expect(tracker().files[0].name).toBe('map.png');
  await gm.type('/undo');
  await gm.press('Undo');
  expect(await coloursOf(tracker())).toEqual(['dimEast']);
});

test('a typed plan goes past Z, and the view stays still until someone leaves it', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Ann');
  await gm.type('/map draw');
  const refused = await gm.submit({ Plan: '#x#' });
  expect([refused.text, String(refused.files[0].data)]).toEqual([expect.stringMatching(/“x” at B1/), '#x#']);
  await gm.type('/map draw name:Road');
  await gm.submit({ Plan: ['#'.repeat(60), '.', '#'.repeat(60)].join('\n') });
  expect((await gm.type('/map list')).text).toMatch(/Road · 60 by 3 squares · in use here/);
  await gm.type('/encounter start party:true');
  const start = ann.sees.find(({ buttons }) => buttons.includes('Join'));
  const pictureAfter = async (...squares) => {
    for (const square of squares) await ann.type(`/encounter move square:${square}`);
    return table.current(start).files[0].data;
  };
  // The view is framed around AA2, and would differ if it were ever framed around AB2.
  const first = await pictureAfter('AA2', 'AB2');
  expect((await pictureAfter('AE2', 'AB2')).equals(first)).toBe(true);
  expect((await pictureAfter('BH2', 'AB2')).equals(first)).toBe(false);
});

test('pictures go with an exported campaign, and with erasure', async () => {
  const table = await openTable();
  const { gm, ann, elsewhere } = table;
  await ann.type('/character create name:Ann');
  await ann.type('/character portrait file:face.png', FILES);
  await gm.type('/map import file:crypt.dd2vtt', FILES);
  const [file] = (await gm.type('/campaign export')).files;
  await elsewhere.gm.type(`/campaign import file:${file.name}`, { [file.name]: file.data });
  expect(await coloursOf(await elsewhere.gm.type('/map show'))).toContain('east');
  expect(await coloursOf(await elsewhere.gm.type('/character show name:Ann'))).toEqual(['face']);

  const store = await openStore(table.databaseUrl, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  const stored = async () => (await store.read(table.server.id, (reader) => reader.pictures())).length;
  expect(await stored()).toBe(2);
  await ann.press((await ann.type('/data erase')).buttons[0]);
  expect(await stored()).toBe(1);
});
