import { expect, test } from 'vitest';
import { twoRooms } from '../support/pictures.js';
import { openTable } from '../support/table.js';

const PLAN = ['...#...', '...+...', '...#...'].join('\n');

async function openBench() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.gm.type('/encounter edit name:Lair');
  return table;
}

test('a GM prepares a fight in the players’ channel, in one private message, and starts it', async () => {
  const table = await openBench();
  const { gm, ann } = table;
  await gm.press('Map and fog');
  await gm.press('Draw a map');
  await gm.submit({ Plan: PLAN, Name: 'Cave' });
  await gm.press('Map and fog');
  await gm.press('Add fog');

  await gm.press('Add a creature');
  expect((await gm.pick('Goblin')).options).toHaveLength(18);
  const placed = await gm.pick('F2');
  expect(placed.text).toMatch(/Map: Cave, in fog\nParty starts: not marked\nGoblin: F2/);
  expect(placed.files[0]?.description).toBe('Battle map. Goblin (red) at F2.');

  await table.stop();
  await table.start();
  await gm.press('Add a creature');
  await gm.press('Type a name');
  await gm.submit({ Creature: 'Wolf', Squares: 'C1, C3' });
  await gm.pick('Wolf 2');
  await gm.press('Hide');
  await gm.press('Type a square');
  expect((await gm.submit({ Square: 'b3' })).text).toContain('Wolf ×2: C1, B3 (hidden)');
  await gm.press('Party start');
  expect((await gm.pick('A1')).text).toContain('Party starts: A1');

  expect(gm.sees.filter((message) => message.private)).toHaveLength(1);
  expect(ann.sees).toHaveLength(1);
  expect((await ann.type('/map show')).text).toContain('This channel has no map');
  expect((await ann.type('/log')).text).not.toMatch(/Lair|Goblin|Wolf|Cave/);
  expect((await ann.type('/encounter edit name:Lair')).text).toContain('Only a GM');
  expect(await ann.suggest('/encounter edit name:L')).toEqual([]);

  await gm.press('Start here');
  const tracker = ann.sees.find(({ buttons }) => buttons.includes('Join'));
  expect(tracker?.files[0]?.description).toMatch(/Ann \(blue\) at A1/);
  expect(tracker?.text).toContain('Wolf 1');
  expect(JSON.stringify(ann.sees.map(({ text }) => text))).not.toMatch(/Lair|Goblin|Wolf 2/);
});

test('Undo takes back an edit in one press, and editing in mid-fight shows the table nothing', async () => {
  const { gm, ann } = await openBench();
  await gm.type('/encounter start party:true');
  const before = ann.sees.map(({ text }) => text);
  await gm.type('/encounter list');
  await gm.pick('Lair');
  await gm.press('Add a creature');
  await gm.pick('Wolf');
  expect((await gm.pick('B2')).buttons).toEqual(['Add a creature', 'Party start', 'Map and fog', 'Undo']);
  await gm.pick('Wolf');
  expect((await gm.press('Remove')).text).toContain('No creatures yet.');
  expect((await gm.press('Undo')).text).toContain('Wolf: B2');
  expect(ann.sees.map(({ text }) => text)).toEqual(before);
});

test('a large map offers the squares nearby, and one in each other part', async () => {
  const { gm } = await openBench();
  await gm.press('Map and fog');
  await gm.press('Draw a map');
  await gm.submit({ Plan: Array(30).fill('.'.repeat(50)).join('\n') });
  await gm.press('Add a creature');
  const first = await gm.pick('Wolf');
  expect(first.options).toHaveLength(100);
  expect(first.options).not.toContain('AX30');
  expect((await gm.pick('AT28')).options).toContain('AX30');
  expect((await gm.pick('AX30')).text).toContain('Wolf: AX30');
});

test('a map is imported for an encounter, and both travel in the campaign’s file', async () => {
  const { gm, ann } = await openBench();
  const imported = await gm.type('/map import file:crypt.dd2vtt encounter:Lair', {
    'crypt.dd2vtt': twoRooms(),
  });
  expect(imported).toMatchObject({ private: true, text: expect.stringContaining('Map: crypt') });
  expect((await ann.type('/map show')).text).toContain('This channel has no map');
  await gm.press('Party start');
  await gm.pick('B2');

  const [file] = (await gm.type('/campaign export')).files;
  await gm.type('/encounter delete name:Lair');
  await gm.type('/campaign import file:saved.gz name:Copy', { 'saved.gz': file!.data });
  expect((await gm.type('/encounter edit name:lair')).text).toMatch(/Map: crypt\nParty starts: B2/);
});

test('a creature can be kept for a larger party, and for any party again', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Mira');
  await gm.type('/encounter edit name:Ford');
  for (const creature of ['Goblin', 'Wolf']) {
    await gm.press('Add a creature');
    await gm.pick(creature);
    await gm.press('Back');
  }
  await gm.press('Party start');
  await gm.press('Scale to the party');
  expect((await gm.pick('Wolf')).text).toContain('Wolf: no square (party of 3+)');
  const sizes = [];
  for (let count = 0; count < 5; count++)
    sizes.push(/party of (\d)/.exec((await gm.pick('Goblin')).text.match(/Goblin:.*/)![0])?.[1]);
  expect(sizes).toEqual(['3', '4', '5', '6', undefined]);
  await gm.press('Back');
  await gm.press('Start here');
  const told = ann.sees.map(({ text }) => text).join();
  expect([told.includes('Goblin'), told.includes('Wolf')]).toEqual([true, false]);
});
