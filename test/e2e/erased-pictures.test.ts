import { expect, test } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { stripes, twoRooms } from '../support/pictures.js';
import { stored, tableOfTwo } from './faults/support.js';

test('a player’s erasure takes their portraits, and leaves the picture that a GM’s undo needs', async () => {
  const table = await tableOfTwo();
  const { gm, ann, databaseUrl } = table;
  const pictures = async () => (await select(databaseUrl, 'SELECT "id" FROM "Picture"')).map(({ id }) => id);
  for (const colour of ['red', 'blue'])
    await ann.type('/character portrait file:face.png', { 'face.png': stripes([colour], 64, 64) });
  await gm.type('/map import file:crypt.dd2vtt', { 'crypt.dd2vtt': twoRooms() });
  const [{ pictureId }] = await stored(databaseUrl, 'map');
  await gm.type('/map delete name:crypt');
  expect(await stored(databaseUrl, 'map')).toEqual([]);
  expect(await pictures()).toHaveLength(3);

  await ann.type('/data erase');
  await ann.press('Erase for good');
  await gm.type('/undo');
  await gm.press('Undo');

  expect(await stored(databaseUrl, 'map')).toMatchObject([{ pictureId }]);
  expect(await pictures()).toEqual([pictureId]);
});
