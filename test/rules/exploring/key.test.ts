import { expect, test } from 'vitest';
import { squareName } from '../../../src/rules/model/grid.js';
import { namesIn } from '../combat/arena.js';
import { openDungeon } from './dungeon.js';

test('W2: a move stops on a keyed text, which is read out once', async () => {
  const { ann, key, openDoor, squareOf } = await openDungeon();
  await openDoor();
  await key('H3', { text: 'Water drips.', note: 'It is acid.' });
  const step = await ann.do('move', { square: 'M3' });
  expect(step.of('move-stopped')).toMatchObject([{ why: 'text' }]);
  expect(step.of('place-reached')).toMatchObject([{ text: 'Water drips.' }]);
  expect(await squareOf('Ann')).toBe('H3');
  await ann.do('move', { square: 'B3' });
  expect((await ann.do('move', { square: 'M3' })).of('place-reached')).toEqual([]);
  expect(await squareOf('Ann')).toBe('M3');
});

test('W2: the party stops as one where an enemy first comes into sight, each on a square of their own', async () => {
  const { gm, ann, openDoor, squares, sheet } = await openDungeon();
  await openDoor();
  await gm.do('createNpcs', { name: 'Wolf', squares: 'M1' });
  expect((await sheet('Wolf')).hidden).toBe(true);
  const step = await ann.do('moveParty', { square: 'P3' });
  expect(step.of('move-stopped')).toMatchObject([{ who: null, why: 'enemy' }]);
  expect(step.of('sighted')).toMatchObject([{ members: [{ name: 'Wolf' }] }]);
  expect(await squares('Ann', 'Bo', 'Cy')).toEqual(['L3', 'K3', 'J3']);
});

test('W2: an enemy that a GM has hidden stops nobody', async () => {
  const { gm, ann, openDoor, squareOf } = await openDungeon();
  await openDoor();
  await gm.do('createNpcs', { name: 'Wolf', squares: 'M1', hidden: true });
  await ann.do('moveParty', { square: 'P3' });
  expect(await squareOf('Ann')).toBe('P3');
});

test('one with no open path stays behind, and the table is told', async () => {
  const { ann, place, squareOf } = await openDungeon();
  await place({ Cy: 'A7' });
  expect((await ann.do('moveParty', { square: 'D3' })).of('left-behind')).toMatchObject([
    { members: [{ name: 'Cy' }] },
  ]);
  expect(await squareOf('Cy')).toBe('A7');
});

test('a walk to a locked door stands, and tells of the lock', async () => {
  const { gm, ann, squareOf } = await openDungeon();
  await gm.do('door', { square: 'F3', state: 'locked' });
  expect(namesIn((await ann.do('moveParty', { square: 'E3', door: 'F3' })).of('door-locked'))).toEqual([
    'Ann',
  ]);
  expect(await squareOf('Ann')).toBe('E3');
});

test('W5: a trap acts once, on whoever steps on it', async () => {
  const { ann, bo, key, openDoor, hp, effects, squares } = await openDungeon();
  await openDoor();
  await key('H3', { trap: 'damage 6; modify defense -2; for 3 rounds' });
  const step = await ann.do('moveParty', { square: 'M3' });
  expect(step.of('move-stopped')).toMatchObject([{ why: 'trap' }]);
  expect(await squares('Ann', 'Bo', 'Cy')).toEqual(['H3', 'G3', 'F3']);
  expect(await effects('Ann')).toEqual([['Trap', 3]]);
  await bo.do('moveParty', { square: 'M3' });
  expect(await hp('Ann', 'Bo', 'Cy')).toEqual([34, 40, 40]);
});

test('W5: a trap also acts in a fight, on an enemy, and on someone pushed onto it', async () => {
  const { gm, key, place, cast, hp, squareOf } = await openDungeon({
    spells: [{ name: 'Shove', effects: [{ kind: 'push', dice: '1' }] }],
  });
  await key('D1', { trap: 'damage 4' });
  await key('D3', { trap: 'damage 5' });
  await place({ Orc: 'E1', Imp: 'C3' });
  await gm.do('startFight');
  await place({ Orc: 'D1' });
  await cast('Ann', 'Shove', 'Imp');
  expect(await squareOf('Imp')).toBe('D3');
  expect(await hp('Orc', 'Imp')).toEqual([36, 35]);
});

test('W5: a found trap harms nobody, and paths avoid it', async () => {
  const { ann, key, dice, hp } = await openDungeon();
  await key('C3', { trap: 'damage 6', difficulty: '10' });
  dice(20);
  await ann.do('search');
  await key('C2', { text: 'Round it.' });
  await key('C4', { text: 'Round it.' });
  expect((await ann.do('move', { square: 'D3' })).of('place-reached')).toMatchObject([{ text: 'Round it.' }]);
  await ann.do('move', { square: 'C3' });
  expect(await hp('Ann')).toEqual([40]);
});

test('W4: a search finds what is within 3 squares and in sight, and whose difficulty it reaches', async () => {
  const { ann, key, dice, set, place } = await openDungeon();
  await set('Ann', { intuition: 4 });
  await place({ Ann: 'A4' });
  await key('D4', { treasure: 'Rope', difficulty: '14' });
  await key('D5', { treasure: 'Rope', difficulty: '15' });
  await key('E4', { treasure: 'Rope', difficulty: '1' });
  await key('A7', { treasure: 'Rope', difficulty: '1' });
  dice(10);
  const step = await ann.do('search');
  expect(step.of('searched')).toMatchObject([{ check: { total: 14 } }]);
  expect(step.of('found').map(({ square }) => squareName(square))).toEqual(['D4']);
});

test('W4: each character has one try at each square', async () => {
  const { ann, bo, key, dice } = await openDungeon();
  await key('C1', { treasure: 'Rope', difficulty: '15' });
  dice(1);
  await ann.do('search');
  expect(await ann.refused('search')).toContain('Ann has already searched here');
  await ann.do('move', { square: 'C3' });
  dice(20, 20);
  expect((await ann.do('search')).of('found')).toEqual([]);
  expect((await bo.do('search')).of('found')).toHaveLength(1);
});

test('W5: a secret door is a wall until it is found', async () => {
  const { gm, ann, key, dice, place, state, squareOf } = await openDungeon();
  const built = (await state()).records.map.peekAll();
  await gm.do('changeWalls', { from: 'B6', to: 'B6', kind: 'secret-door' });
  expect((await state()).records.map.peekAll()).toEqual(built);
  await key('B6', { difficulty: '12' });
  await place({ Ann: 'B5' });
  expect(await ann.refused('door', { square: 'B6' })).toBe('Ann is not beside a door at B6.');
  dice(20);
  expect((await ann.do('search')).of('found')).toMatchObject([{ finds: ['door'] }]);
  await ann.do('door', { square: 'B6' });
  await ann.do('move', { square: 'B7' });
  expect(await squareOf('Ann')).toBe('B7');

  await gm.do('resetKey');
  expect(await ann.refused('move', { square: 'B5' })).toContain('no open path');
});

test('W5: a secret door on an edge is found from either side, and goes with its wall', async () => {
  const { gm, ann, state } = await openDungeon();
  await gm.do('changeWalls', { from: 'D1', to: 'D5', edge: 'west' });
  await gm.do('changeWalls', { from: 'D2', to: 'D3', edge: 'west', kind: 'secret-door' });
  await gm.do('changeWalls', { from: 'D2', to: 'D2', edge: 'west', remove: true });
  expect((await state()).records.mapKey.peekAll()[0]?.entries).toHaveLength(1);
  expect((await ann.do('search')).of('found')).toMatchObject([{ square: { column: 3, row: 2 } }]);
});

test('W5: treasure becomes a drop when someone stands beside it, and a hidden cache only once it is found', async () => {
  const { ann, key, dice, drops, state } = await openDungeon();
  await key('E1', { treasure: 'Tome of Heal' });
  await key('E5', { treasure: '2d6 gold pieces; Rope', difficulty: '10' });
  await ann.do('move', { square: 'C2' });
  expect(await drops()).toEqual([]);
  await ann.do('move', { square: 'D2' });
  await ann.do('move', { square: 'E2' });
  expect(await drops()).toEqual(['Tome of Heal']);
  expect((await ann.do('move', { square: 'D5' })).of('treasure-found')).toEqual([]);
  dice(20, 3, 4);
  expect((await ann.do('search')).of('treasure-found')).toMatchObject([{ items: ['7 gold pieces', 'Rope'] }]);
  expect((await state()).records.loot.peekAll()).toHaveLength(1);
});

test('W6: a keyed leyline becomes the channel’s when someone stands beside it', async () => {
  const { ann, key, set } = await openDungeon();
  await set('Ann', { mp: 0 });
  await key('E1', { leyline: '40' });
  expect(await ann.refused('siphonLeyline')).toContain('No leyline');
  expect((await ann.do('move', { square: 'D2' })).of('leyline-found')).toMatchObject([{ mp: 40 }]);
  expect((await ann.do('siphonLeyline')).of('siphoned')).toHaveLength(1);
});

test('the key takes only what can be played, from a GM, and an edit can be undone', async () => {
  const { gm, ann, key, state } = await openDungeon();
  const refused = (cells: Record<string, string>, square = 'C1') =>
    gm.refused('keySquare', { square, cells });
  expect(await ann.refused('keySquare', { square: 'C1', cells: { text: 'Mine' } })).toContain('Only a GM');
  expect(await refused({ text: 'Far' }, 'Z9')).toContain('They run from A1 to P7');
  expect(await refused({ trap: 'damage 2d6+P' })).toContain('a trap has no caster');
  expect(await refused({ treasure: 'Tome of Hael' })).toContain('there is no spell called “Hael”');
  expect(await refused({ 'secret-door': 'north' })).toContain('would lead off the map');
  expect(await refused({ text: 'x'.repeat(1001) })).toContain('at most 1000 characters');
  await key('C1', { text: 'One', note: 'Kept' });
  await key('C1', { text: 'Two' });
  const entries = async () => (await state()).records.mapKey.peekAll()[0]?.entries;
  expect(await entries()).toMatchObject([{ text: 'Two', note: 'Kept' }]);
  await (await gm.do('undo')).answer('yes');
  expect(await entries()).toMatchObject([{ text: 'One', note: 'Kept' }]);
});

test('a player can take back a plain step, but not one that came upon something', async () => {
  const { ann, key, squareOf } = await openDungeon();
  await key('D3', { trap: 'damage 6' });
  await ann.do('move', { square: 'C3' });
  await (await ann.do('undo')).answer('yes');
  expect(await squareOf('Ann')).toBe('B3');
  await ann.do('move', { square: 'D3' });
  expect(await ann.refused('undo')).toContain('only a GM can undo it');
});
