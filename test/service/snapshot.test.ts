import { expect, test } from 'vitest';
import { checkChange, Snapshot } from '../../src/service/state/snapshot.js';
import { scratchDatabaseUrl } from '../support/database.js';
import { openGame } from '../support/game.js';

test('a process sees what another has committed since it cached the campaign', async () => {
  const databaseUrl = await scratchDatabaseUrl();
  const [first, second] = [await openGame({ databaseUrl }), await openGame({ databaseUrl })];
  await first.ann.do('createCharacter', { name: 'Ann' });
  await second.ann.do('spend', { amount: 5 });
  await first.ann.do('spend', { amount: 1 });
  const mp = await second.service.read(
    second.ann.caller,
    ({ records }) => records.character.peekAll()[0].pools.mp,
  );
  expect(mp).toBe(17);

  // The first has cached that this channel plays the default campaign.
  const placeOf = (channelId) => ({ guildId: second.gm.caller.guildId, channelId });
  await second.service.founding.create({ ...second.gm.caller, placeOf }, { name: 'Ash' });
  await expect(first.ann.do('spend', { amount: 1 })).rejects.toThrow('no character');
});

test('a record that breaks its schema is never stored', async () => {
  const { service, store, ann, sheet } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  const { id } = await sheet('Ann');
  const stored = () => store.read(ann.caller.guildId, (reader) => reader.records());
  const before = await stored();

  const spoiling = service.updateConversation(ann.caller, ({ records }) => {
    records.character.get(id).pools.mp = 1.5;
  });

  await expect(spoiling).rejects.toThrow(/pools/);
  expect(await stored()).toEqual(before);
});

test('a record is parsed when it is first used, and a commit leaves the others alone', () => {
  const drawn = (id, data) => ({ kind: 'leyline', id, stamp: 1, dueAt: null, data });
  const leyline = { id: 'hall', mp: 5, maxMp: 9, dice: '1d4' };
  const campaign = { id: '1', name: null, archived: false, gmIds: [] };
  const first = Snapshot.of(campaign, 1, [drawn('hall', JSON.stringify(leyline)), drawn('cave', '{"id":')]);
  const change = {
    kind: 'leyline',
    id: 'hall',
    before: first.row('leyline', 'hall'),
    after: { ...leyline, mp: 4 },
  };
  const checked = checkChange(change, 2);
  const second = first.after([checked], 2);

  expect(checked.write).toMatchObject({ id: 'hall', stamp: 2, changed: ['mp'] });
  expect(second.unreadable).toEqual([]);
  expect(
    [first, second].map((each) =>
      each
        .records()
        .leyline.peekAll()
        .map(({ mp }) => mp),
    ),
  ).toEqual([[5], [4]]);
  expect(second.unreadable.map(({ id }) => id)).toEqual(['cave']);
});

test('a write that is deferred while a large change is checked is still stored', async () => {
  const { service, store, ann } = await openGame();
  const { guildId } = ann.caller;
  const leyline = (id) => ({ id, mp: 5, maxMp: 9, dice: '1d4' });

  await service.updateConversation(ann.caller, ({ records }) => {
    for (let index = 0; index < 70; index++) records.leyline.put(leyline(`hall${index}`));
    service.outbox.storeLater(guildId, (game) => void game.records.leyline.put(leyline('late')));
  });
  await service.outbox.flush(guildId);

  expect(await store.read(guildId, (reader) => reader.records())).toHaveLength(71);
});
