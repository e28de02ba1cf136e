import { expect, test } from 'vitest';
import { readMapFile } from '../../src/service/map-files/read-map.js';
import { twoRooms } from '../support/pictures.js';

test.each([
  [true, 'closed'],
  [false, 'open'],
  [undefined, 'closed'],
])('a portal whose closed is %s becomes a door that is %s', async (closed, state) => {
  const bounds = [21, 22].map((y) => ({ x: 14, y }));
  const { layout } = await readMapFile(Buffer.from(twoRooms({ portals: [{ bounds, closed }] })), undefined);
  expect(layout.doors.map((door) => door.state)).toEqual([state]);
});
