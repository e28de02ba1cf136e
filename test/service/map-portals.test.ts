import { expect, test } from 'vitest';
import { readMapFile } from '../../src/service/map-files/read-map.js';
import { twoRooms } from '../support/pictures.js';

test.each([
  [true, ['closed'], 0],
  [false, [], 1],
  [undefined, ['closed'], 0],
])('a portal whose closed is %s gives the doors %j and %i windows', async (closed, doors, windows) => {
  const bounds = [21, 22].map((y) => ({ x: 14, y }));
  const { layout } = await readMapFile(Buffer.from(twoRooms({ portals: [{ bounds, closed }] })), undefined);
  expect(layout.doors.map((door) => door.state)).toEqual(doors);
  expect(layout.windows ?? []).toHaveLength(windows);
});
