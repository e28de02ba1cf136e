import { expect, test } from 'vitest';
import { survey } from '../../../src/rules/casting/area.js';
import { boardIn, terrainIn } from '../../../src/rules/maps/board.js';
import { SquareSet } from '../../../src/rules/maps/square-set.js';
import { parseSquare, squareName } from '../../../src/rules/model/grid.js';
import { wholeMap } from '../../../src/discord/views/battle-map.js';
import { EVERYONE, seenBy } from '../../../src/service/viewer/index.js';
import { openArena } from '../combat/arena.js';

//            ABCDEFG
const PLAN = ['...#...', '...+...', '...#...', '...#...', '...#...'].join('\n');

/** Ann, Bo and Cy are west of the wall, and Orc and Imp east of it. The door at D2 is closed. */
async function openHall(options = {}, fog = false) {
  const game = await openArena(options);
  await game.gm.do('drawMap', { plan: PLAN, name: 'Hall', fog });
  await game.place({ Ann: 'A2', Bo: 'C2', Cy: 'A5', Orc: 'G2', Imp: 'E5' });
  const channelId = game.gm.caller.channelId;
  return {
    ...game,
    async blocker(from, to) {
      const terrain = terrainIn(await game.state(), channelId);
      return terrain.obstacleBetween(parseSquare(from, terrain), parseSquare(to, terrain))?.kind;
    },
    async seen() {
      const { map, state } = boardIn(await game.state(), channelId);
      return [...new SquareSet(map, state.seen)].map(squareName);
    },
    /** The NPCs in the players' tracker, with their squares. */
    async enemies() {
      const { records } = seenBy(EVERYONE, await game.state());
      return records.encounter
        .peekAll()[0]
        .combatants.filter(({ side }) => side === 1)
        .map(({ id, square }) => `${records.character.peek(id).name} ${square ? squareName(square) : '?'}`);
    },
  };
}

test('a player works a door that they stand beside, and a GM any door and its lock', async () => {
  const { gm, ann, bo, blocker, place } = await openHall();
  expect(await ann.refused('door', { square: 'D2' })).toBe('Ann is not beside a door at D2.');
  expect(await bo.refused('door', { square: 'D2', state: 'locked' })).toMatch(/Only a GM/);
  await gm.do('door', { square: 'E3', state: 'locked' });
  expect(await bo.refused('door', { square: 'D2' })).toMatch(/locked/);
  await gm.do('door', { square: 'D2', state: 'closed' });
  expect((await bo.do('door', { square: 'C2' })).of('door')).toMatchObject([{ after: 'open' }]);
  expect(await blocker('A2', 'G2')).toBeUndefined();
  await place({ Ann: 'D2' });
  expect(await bo.refused('door', { square: 'D2' })).toMatch(/standing in that doorway/);
  await place({ Ann: 'A2' });
  await bo.do('door', { square: 'D2' });
  expect(await blocker('A2', 'G2')).toBe('door');
});

test('E3 a move is measured along the shortest open path', async () => {
  const { gm, cy, squareOf } = await openHall();
  expect(await cy.refused('move', { square: 'G5' })).toBe('There is no open path from A5 to G5.');
  expect(await cy.refused('move', { square: 'H1' })).toMatch(/A1 to G5/);
  await gm.do('door', { square: 'D2' });
  expect((await cy.do('move', { square: 'G5' })).of('moved')).toMatchObject([
    { detour: 8, beyondMove: true },
  ]);
  await gm.do('impose', { character: 'Cy', effect: 'slowed' });
  expect(await cy.refused('move', { square: 'C5' })).toMatch(/C5 is 8 away/);
  await gm.do('move', { as: 'Cy', square: 'C5' });
  expect(await squareOf('Cy')).toBe('C5');
});

test('walls are built in whole squares or on edges, take doors, and are knocked through', async () => {
  const { gm, blocker } = await openHall();
  await gm.do('changeWalls', { from: 'A4', to: 'C4', edge: 'north' });
  expect([await blocker('A3', 'A4'), await blocker('B3', 'B4')]).toEqual(['wall', 'wall']);
  await gm.do('changeWalls', { from: 'B3', to: 'B3', edge: 'south', door: true });
  await gm.do('changeWalls', { from: 'A4', to: 'A4', edge: 'north', remove: true });
  expect([await blocker('A3', 'A4'), await blocker('B3', 'B4'), await blocker('C3', 'C4')]).toEqual([
    undefined,
    'door',
    'wall',
  ]);
  await gm.do('changeWalls', { from: 'D5', to: 'D5', remove: true });
  await gm.do('changeWalls', { from: 'D1', to: 'D1', door: true });
  await gm.do('changeWalls', { from: 'F1', to: 'G2' });
  expect([await blocker('C5', 'E5'), await blocker('C1', 'E1'), await blocker('G1', 'F2')]).toEqual([
    undefined,
    'door',
    'wall',
  ]);
  expect(await gm.refused('changeWalls', { from: 'A1', to: 'B1', remove: true })).toMatch(/no wall/);
  expect(await gm.refused('changeWalls', { from: 'A1', to: 'B2', edge: 'west' })).toMatch(/one column/);
});

test('K4 a wall stops a counterspell and a blow, unless a GM overrules it', async () => {
  const game = await openHall({ counterspells: true });
  const { gm, bo } = game;
  await game.cast('Orc', 'Doom', 'Imp');
  expect(await bo.refused('counterspell', {})).toMatch(
    /^Bo cannot see Orc: a closed door at D2 is in the way/,
  );
  const asked = await gm.do('counterspell', { as: 'Bo', extra: 0 });
  expect(asked.question.lines).toEqual(['Bo cannot see Orc: a closed door at D2 is in the way.']);
  expect((await asked.answer('Overrule')).of('counter')).toHaveLength(1);

  await gm.do('changeWalls', { from: 'B1', to: 'B3', edge: 'east' });
  await game.place({ Imp: 'B2' });
  await game.set('Bo', { bludgeon: 3 });
  expect(await bo.refused('strike', { target: 'Imp' })).toMatch(/a wall at C2 is in the way/);
});

test('a large creature is reached at its nearest square, and does not fit through a door', async () => {
  const game = await openHall();
  await game.gm.do('door', { square: 'D2' });
  await game.set('Ann', { size: 2, bludgeon: 3 });
  await game.place({ Imp: 'C4' });
  expect((await game.ann.do('strike', { target: 'Imp' })).of('attack')).toHaveLength(1);
  expect(await game.ann.refused('move', { square: 'E2' })).toMatch(/no open path/);
  expect(await game.gm.refused('move', { as: 'Ann', square: 'G1' })).toMatch(/off the map/);
});

test('fog hides an enemy until it is seen, then only its square, and remembers the ground', async () => {
  const { gm, bo, enemies, seen, place } = await openHall({}, true);
  expect(await enemies()).toEqual([]);
  expect((await seen()).filter((square) => square > 'D')).toEqual([]);
  await bo.do('door', { square: 'D2' });
  expect(await enemies()).toEqual(['Orc G2']);
  await bo.do('door', { square: 'D2' });
  expect(await enemies()).toEqual(['Orc ?']);
  expect(await seen()).toContain('G2');
  await place({ Imp: 'B1' });
  expect(await enemies()).toEqual(['Orc ?', 'Imp B1']);
  await gm.do('setFog', { state: 'reset' });
  expect(await seen()).not.toContain('G2');
  await gm.do('setFog', { state: 'off' });
  expect(await enemies()).toEqual(['Orc G2', 'Imp B1']);
});

test('what fog hid shows when it lifts, and what a GM hid does not', async () => {
  const { gm, enemies } = await openHall({}, true);
  await gm.do('hideNpcs', { character: 'Orc' });
  await gm.do('door', { square: 'D2' });
  expect(await enemies()).toEqual([]);
  await gm.do('setFog', { state: 'off' });
  expect(await enemies()).toEqual(['Imp E5']);
});

test('changing maps keeps the squares that fit, and in fog none', async () => {
  const { gm, ann, squareOf } = await openHall();
  await gm.do('drawMap', { plan: '..\n..' });
  expect([await squareOf('Ann'), await squareOf('Bo')]).toEqual(['A2', null]);
  expect(await gm.refused('drawMap', { plan: '.', name: 'hall' })).toMatch(/already a map/);
  await gm.do('useMap', { name: 'Hall', fog: true });
  expect(await squareOf('Ann')).toBe(null);
  await gm.do('move', { as: 'Bo', square: 'A1' });
  expect(await ann.refused('move', { square: 'G1' })).toMatch(/has not seen G1/);
});

test('K4 a blocked cast costs nothing, and a slow one is checked again as it lands', async () => {
  const game = await openHall();
  const { gm, ann } = game;
  for (const spell of ['Zap', 'Blast']) await game.grant('Ann', spell);
  expect(await ann.refused('cast', { spell: 'Zap', target: 'Orc' })).toMatch(
    /a closed door at D2 is in the way/,
  );
  expect(await ann.refused('cast', { spell: 'Blast', target: 'G4' })).toMatch(
    /G4: a wall at D3 is in the way/,
  );
  const before = await game.hp('Orc', 'Imp');
  await gm.do('door', { square: 'D2' });
  await game.cast('Ann', 'Blast', 'F2');
  await game.cast('Bo', 'Doom', 'Orc');
  await gm.do('door', { square: 'D2' });
  expect((await game.until('Bo')).of('unaffected')[0]).toMatchObject({ why: 'blocked' });
  expect((await game.until('Ann')).of('cast-ended')).toMatchObject([
    { fizzle: { why: 'blocked', by: 'a closed door' } },
  ]);
  expect(await game.hp('Orc', 'Imp')).toEqual(before);
});

test('K4 an area and a mishap’s blast stop at a wall', async () => {
  const game = await openHall();
  await game.place({ Cy: 'C5' });
  await game.cast('Ann', 'Blast', 'C4');
  const { victims } = (await game.until('Ann')).of('caught')[0];
  expect(victims.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);

  const state = await game.state();
  const cast = { encounterId: (await game.encounter()).id, channelId: state.channelId, targets: [] };
  const { inside } = survey(state, cast, [{ column: 4, row: 3 }], 5);
  expect(inside.map(({ name }) => name)).toEqual(['Orc', 'Imp']);
});

test('zones and spell walls are drawn, for players only as far as they see', async () => {
  const spells = [
    {
      name: 'Embers',
      area: { radius: 1, range: 9 },
      zone: true,
      duration: 5,
      effects: [{ kind: 'damage', dice: '1' }],
    },
    { name: 'Rampart', range: 9, duration: 5, effects: [{ kind: 'wall', dice: '3' }] },
  ];
  const game = await openHall({ spells }, true);
  await game.cast('Orc', 'Embers', 'F1');
  await game.cast('Ann', 'Rampart', 'A4, C4');
  const areasFor = (viewer) =>
    wholeMap(viewer).areas.map(({ kind, squares }) => [
      kind,
      [...new SquareSet({ columns: 7, rows: 5 }, squares)].map(squareName).join(' '),
    ]);
  const state = await game.state();
  expect(areasFor(state)).toEqual([
    ['zone', 'E1 F1 G1 E2 F2 G2'],
    ['wall', 'A4 B4 C4'],
  ]);
  expect(areasFor(seenBy(EVERYONE, state))).toEqual([['wall', 'A4 B4 C4']]);
  expect(await game.blocker('A2', 'A5')).toBe('spell');
  expect(await game.enemies()).toEqual([]);
  await game.gm.do('drawMap', { plan: PLAN });
  expect(areasFor(await game.state())).toEqual([]);
});

test('a saved encounter comes back on its map, with its enemies in the fog', async () => {
  const { gm, bo, enemies, blocker } = await openHall({}, true);
  await gm.do('saveEncounter', { name: 'Ambush' });
  await gm.do('endEncounter', {});
  await gm.do('useMap', { name: 'none', fog: false });
  expect((await gm.do('deleteMap', { name: 'Hall' })).question.lines).toEqual([
    'The saved encounter Ambush would lose its map.',
  ]);
  await gm.do('startEncounter', { saved: 'Ambush', withParty: true });
  expect([await blocker('A2', 'G2'), await enemies()]).toEqual(['door', []]);
  await bo.do('door', { square: 'D2' });
  expect(await enemies()).toEqual(['Orc G2']);
});

test('K4 an attack needs a clear line, and gives away an enemy that has no square', async () => {
  const game = await openHall({}, true);
  const { gm, bo, enemies } = game;
  await game.set('Bo', { attacks: 'Sling 1d4 reach 9' });
  await gm.do('door', { square: 'D2' });
  expect((await bo.do('attack', { target: 'Orc', with: 'Sling' })).of('attack')).toHaveLength(1);
  await gm.do('door', { square: 'D2' });
  expect(await bo.refused('attack', { target: 'Orc', with: 'Sling' })).toMatch(/a closed door is in the way/);
  await gm.do('createNpcs', { name: 'Lurker' });
  expect(await enemies()).toEqual(['Orc ?']);
  await gm.do('attack', { as: 'Lurker', target: 'Bo' });
  expect(await enemies()).toContain('Lurker ?');
});
