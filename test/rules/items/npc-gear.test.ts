import { expect, test } from 'vitest';
import { toldToTable } from '../../../src/service/viewer/index.js';
import { openCamp } from '../combat/arena.js';

test('the table is told of an item added to a player’s character, and not of one added to an NPC', async () => {
  const { gm, state } = await openCamp();
  const toldOf = async (as: string) => {
    const { events } = await gm.do('addItem', { as, name: 'Vault Key' });
    return toldToTable(await state(), events).map(({ type }) => type);
  };
  expect([await toldOf('Ann'), await toldOf('Orc')]).toEqual([['item'], []]);
});
