import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/rules/limits.js';
import { characterFile } from '../../src/service/character-files/format.js';
import { scratchDatabaseUrl } from '../support/database.js';
import { openGame } from '../support/game.js';

const MEGABYTE = 1024 * 1024;
const spells = (length) => Array.from({ length }, (_, index) => ({ name: `Spell ${index}` }));

/** Stands in for whatever fills a campaign. */
const pad = ({ service, gm }, megabytes) =>
  service.updateConversation(gm.caller, ({ records }) =>
    records.draft.put({
      ...{ id: 'padding', userId: gm.caller.userId, startedAt: 0, spellId: null },
      cells: { description: 'x'.repeat(megabytes * MEGABYTE) },
    }),
  );

test('another server plays while a long import is checked, and a new process reads all of it', async () => {
  const databaseUrl = await scratchDatabaseUrl();
  const game = await openGame({ databaseUrl });
  for (let index = 0; index < 16; index++) await game.gm.do('createNpcs', { name: `Guard ${index}` });
  const finished = [];
  // Every step counts as a long one, however fast the machine is.
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1));
  onTestFinished(() => clock.mockRestore());
  const neighbour = { ...game.ann.caller, guildId: '100000000000000002' };
  await Promise.all([
    game.homebrew(...spells(450)).then(() => finished.push('import')),
    game.service.act(neighbour, 'roll', 'roll', { dice: '1d6' }).then(() => finished.push('roll')),
  ]);
  expect(finished).toEqual(['roll', 'import']);

  const { records } = await (await openGame({ databaseUrl })).state();
  expect([records.character.peekAll().length, records.spell.peekAll().length]).toEqual([16, 450]);
});

test('a long import is done again if another process commits while it is checked', async () => {
  const databaseUrl = await scratchDatabaseUrl();
  const [first, second] = [await openGame({ databaseUrl }), await openGame({ databaseUrl })];
  const transact = first.store.transact.bind(first.store);
  vi.spyOn(first.store, 'transact').mockImplementationOnce((...args) =>
    transact(...args).finally(() => second.homebrew({ name: 'Spell 7', mp: 9 })),
  );
  const done = await first.homebrew(...spells(100));
  expect(done.of('homebrew').map(({ how, spells }) => [how, spells.length])).toEqual([
    ['created', 99],
    ['updated', 1],
  ]);
  expect((await first.state()).records.spell.peekAll()).toHaveLength(100);
});

test('a filling campaign stops players’ imports, then the GM’s, and is still played from the cache', async () => {
  const game = await openGame();
  const { gm, ann, store } = game;
  await ann.do('createCharacter', { name: 'Ann' });
  const file = characterFile(await game.state(), await game.sheet('Ann'));
  await pad(game, 24);
  expect(await ann.refused('importCharacter', { file, name: 'Twin' })).toContain('the campaign 24 MB');
  await gm.do('importCharacter', { file, name: 'Twin', ownerId: ann.caller.userId });
  await pad(game, 33);
  expect(await gm.refused('importCharacter', { file, name: 'Third' })).toContain('limit of 32 MB');

  await game.service.act({ ...ann.caller, guildId: '100000000000000002' }, 'roll', 'roll', { dice: '1d6' });
  const read = vi.spyOn(store, 'read');
  await ann.do('spend', { amount: 1, as: 'Ann' });
  expect(read).not.toHaveBeenCalled();
  expect((await game.sheet('Ann')).pools.mp).toBe(22);
});

test('one player’s imported characters stop at 2 MB', async () => {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  const ann = await game.sheet('Ann');
  const file = characterFile(await game.state(), ann);
  await game.service.updateConversation(game.gm.caller, ({ records }) => {
    records.character.get(ann.id).pastOffers = Array(50).fill('x'.repeat(LIMITS.bytesPerPlayer / 50));
  });
  expect(await game.ann.refused('importCharacter', { file, name: 'Twin' })).toContain('take 2 MB');
  await game.bo.do('importCharacter', { file, name: 'Twin' });
});
