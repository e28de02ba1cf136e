import { expect, test } from 'vitest';
import { isKnownTo } from '../../src/rules/scene/known-characters.js';
import { EVERYONE } from '../../src/rules/model/viewer.js';
import { openGame } from '../support/game.js';

test('S6 an NPC stored with no channels is known only in the channel of its fight', async () => {
  const { gm, state, sheet } = await openGame();
  await gm.do('startEncounter');
  await gm.do('createNpcs', { name: 'Orc' });
  const [game, orc] = [await state(), { ...(await sheet('Orc')), channels: [] }];
  expect(isKnownTo(game, orc, EVERYONE)).toBe(true);

  game.records.encounter.get(orc.encounterId!)!.channelId = 'study';
  expect(isKnownTo(game, orc, EVERYONE)).toBe(false);
});
