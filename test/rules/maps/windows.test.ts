import { expect, test } from 'vitest';
import { boardIn, terrainIn } from '../../../src/rules/maps/board.js';
import { parseSquare, squareName } from '../../../src/rules/model/grid.js';
import { readMapFile } from '../../../src/service/map-files/read-map.js';
import { twoRooms } from '../../support/pictures.js';
import { openArena } from '../combat/arena.js';

const WINDOW = {
  bounds: [
    { x: 14, y: 21 },
    { x: 14, y: 22 },
  ],
  closed: false,
};

/** Ann and Orc face each other through a window on the east edge of D2. */
async function openRooms() {
  const game = await openArena();
  const { layout } = await readMapFile(Buffer.from(twoRooms({ portals: [WINDOW] })), undefined);
  const imported = await game.gm.do('importMap', {
    fileName: 'Inn',
    layout,
    pictureId: `pic${'0'.repeat(32)}`,
  });
  await game.place({ Ann: 'D2', Orc: 'E2' });
  const { channelId } = game.gm.caller;
  const board = async () => boardIn(await game.state(), channelId);
  return {
    ...game,
    imported,
    terrain: async () => terrainIn(await game.state(), channelId),
    openings: async () => [
      (await board()).map.windows.length,
      (await board()).state.doors.map(({ state }) => state),
    ],
  };
}

test('K4 a window stops feet, attacks and areas, but not sight', async () => {
  const { ann, terrain } = await openRooms();
  expect(await ann.refused('move', { square: 'F2' })).toBe('There is no open path from D2 to F2.');
  expect(await ann.refused('attack', { target: 'Orc' })).toMatch(
    /Ann cannot reach Orc: a window at D2 is in the way/,
  );
  const ground = await terrain();
  const [here, near, beyond] = ['D2', 'C2', 'F2'].map((name) => parseSquare(name, ground));
  expect(ground.visibleFrom(here).has(beyond)).toBe(true);
  expect(ground.reached(here, [near, beyond]).map(squareName)).toEqual(['C2']);
});

test('a file’s windows are counted, and can all be made open doors', async () => {
  const { gm, ann, imported, openings } = await openRooms();
  const [{ mapId, count }] = imported.of('windows-read');
  expect(count).toBe(1);
  expect(await ann.refused('makeWindowsDoors', { mapId })).toMatch(/Only a GM/);
  await gm.do('makeWindowsDoors', { mapId });
  expect(await openings()).toEqual([0, ['open']]);
});

test('a GM makes a window a door and back, sets a new one, and removes it', async () => {
  const { gm, openings } = await openRooms();
  const change = (square, more) => gm.do('changeWalls', { from: square, to: square, ...more }).then(openings);
  expect(await change('D2', { kind: 'door' })).toEqual([0, ['closed']]);
  expect(await change('E2', { kind: 'window' })).toEqual([1, []]);
  expect(await change('D4', { kind: 'window', edge: 'east' })).toEqual([2, []]);
  expect(await change('D2', { kind: 'wall', edge: 'east' })).toEqual([1, []]);
  expect(await change('D4', { remove: true, edge: 'east' })).toEqual([0, []]);
  expect(await gm.refused('changeWalls', { from: 'A1', to: 'A1', kind: 'window' })).toMatch(/Say which edge/);
});
