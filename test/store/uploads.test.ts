import { expect, test } from 'vitest';
import { openGame } from '../support/game.js';

test('a GM has one upload, which goes when it is old or its owner is erased', async () => {
  const { store, gm, ann } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  const campaignId = gm.caller.guildId;
  const put = ({ caller: { userId } }, id, at) =>
    store.uploads.put({ campaignId, userId, id, at, bytes: Uint8Array.of(0, 255, at) });
  const get = ({ caller }) => store.uploads.get(campaignId, caller.userId);
  await put(gm, 'first', 1);
  await put(gm, 'second', 2);
  await put(ann, 'third', 9);
  await store.uploads.delete({ campaignId, userId: gm.caller.userId, id: 'first' });
  expect([...(await get(gm)).bytes]).toEqual([0, 255, 2]);

  await store.uploads.delete({ before: 5 });
  expect([await get(gm), (await get(ann)).id]).toEqual([undefined, 'third']);
  await (await ann.do('eraseData', { scope: 'me' })).answer('yes');
  expect(await get(ann)).toBeUndefined();
});
