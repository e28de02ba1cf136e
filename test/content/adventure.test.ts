import { expect, test } from 'vitest';
import { ADVENTURE } from '../../src/content/adventure.js';
import { openGame } from '../support/game.js';

test.each([
  [1, 4],
  [2, 4],
  [3, 6],
  [4, 8],
])('a party of %i meets %i enemies', async (members, enemies) => {
  const { gm, ann, bo, cy, di, state } = await openGame();
  await gm.do('setUpAdventure');
  for (const [index, seat] of [ann, bo, cy, di].slice(0, members).entries())
    await seat.do('createCharacter', { name: `Hero ${'ABCD'[index]}` });
  await gm.do('explore', { saved: ADVENTURE.name });
  expect((await state()).records.character.peekAll().filter(({ ownerId }) => !ownerId)).toHaveLength(enemies);
});
