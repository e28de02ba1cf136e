import { expect, test } from 'vitest';
import { camp, told } from './notation/written.js';

/** Stores `count` more of a record. */
const multiply = ({ service, gm }, kind, count, change = {}) =>
  service.updateConversation(gm.caller, ({ records }) => {
    const [first] = records[kind].peekAll();
    for (let copy = 0; copy < count; copy++) records[kind].put({ ...first, id: `copy${copy}`, ...change });
  });

test('one player leads at most 5 rituals', async () => {
  const game = await camp();
  await game.cast('Ann', 'Rite of Sealing');
  await multiply(game, 'ritual', 4);
  await game.ann.do('createCharacter', { name: 'Twin' });
  await game.grant('Twin', 'Rite of Sealing');
  expect(await game.ann.refused('cast', { as: 'Twin', spell: 'Rite of Sealing' })).toContain(
    '5 open rituals for one player',
  );
  expect((await game.cast('Bo', 'Rite of Sealing')).outcome.kind).toBe('done');
});

test('summons stop once the caster’s player runs 50 NPCs', async () => {
  const game = await camp();
  await multiply(game, 'character', 49, { name: 'Rat', ownerId: null, runnerId: game.ann.caller.userId });
  expect(told(await game.cast('Ann', 'Call the Pack'))).toContain('Only 1 of the 2 creatures can come.');
});
