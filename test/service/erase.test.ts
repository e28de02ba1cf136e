import { expect, test } from 'vitest';
import { characterFile } from '../../src/service/character-files/format.js';
import { openGame } from '../support/game.js';

const NAMES = ['Zephyrine', 'Quillon', 'Oldname', 'Deletia'];

const rawRows = ({ store, gm }) =>
  store.read(gm.caller.guildId, async (reader) => [
    ...(await reader.records()),
    ...(await reader.entries({}, 10_000)),
  ]);

async function eraseAnn(game) {
  const traces = async () => {
    const pattern = new RegExp([game.ann.caller.userId, ...NAMES].join('|'), 'i');
    return (await rawRows(game)).filter((row) => pattern.test(JSON.stringify(row)));
  };
  expect(await traces()).not.toEqual([]);
  const erased = await (await game.ann.do('eraseData', { scope: 'me' })).answer('yes');
  expect(await traces()).toEqual([]);
  return { ...erased, traces };
}

async function seated() {
  const game = await openGame();
  const { gm, ann, bo, cy } = game;
  await game.homebrew(
    { name: 'Zap', effects: [{ kind: 'damage', dice: '3' }] },
    { name: 'Creep', speed: 'slow', effects: [{ kind: 'damage', dice: '5' }] },
    { name: 'Burst', area: { radius: 2, range: 9 }, effects: [{ kind: 'damage', dice: '4' }] },
    { name: 'Rot', duration: 5, effects: [{ kind: 'damage', dice: '1', eachRound: true }] },
  );
  await ann.do('createCharacter', { name: 'Zephyrine' });
  await bo.do('createCharacter', { name: 'Bo' });
  await cy.do('createCharacter', { name: 'Cy' });
  for (const character of ['Zephyrine', 'Bo'])
    for (const spell of ['Zap', 'Creep', 'Burst', 'Rot']) await gm.do('grant', { character, spell });
  return game;
}

/** Zephyrine leads, then Bo, then Cy, who is against them. */
async function fight(game) {
  await game.gm.do('startEncounter');
  game.dice(20, 10, 1);
  for (const seat of [game.ann, game.bo]) await seat.do('join');
  await game.gm.do('join', { as: 'Cy', side: 'red' });
  await game.gm.do('nextTurn');
}

test('erasing leaves no trace of a long evening, and the others play on', async () => {
  const game = await seated();
  const { gm, ann, bo, cy } = game;
  await ann.do('createCharacter', { name: 'Deletia' });
  await (await ann.do('deleteCharacter', { name: 'Deletia' })).answer('yes');
  await (await gm.do('undo')).answer('yes');
  await (await gm.do('deleteCharacter', { name: 'Deletia' })).answer('yes');
  await ann.do('createCharacter', { name: 'Oldname' });
  await game.set('Oldname', { name: 'Quillon' });
  await ann.do('useCharacter', { name: 'Zephyrine' });
  await ann.do('roll', { dice: '1d20', secret: 'blind' });
  await gm.do('roll', { dice: '1d20', as: 'Quillon' });
  await gm.do('dropItem', { name: 'Ring', mp: 5, to: 'Bo' });
  await bo.do('give', { item: 'Ring', to: 'Zephyrine' });
  await gm.do('damage', { character: 'Zephyrine, Bo', amount: '2' });
  await (await gm.do('undo')).answer('yes');
  await gm.do('rest', { party: true });
  await (await gm.do('deleteSpell', { spell: 'Burst' })).answer('yes');
  await fight(game);
  await ann.do('cast', { spell: 'Rot', target: 'Cy' });
  await game.wait(20);
  await ann.do('cast', { spell: 'Zap', target: 'Cy' });
  await ann.do('cast', { spell: 'Creep', target: 'Cy' });
  await cy.do('cast', { spell: 'Fireball', target: 'Zephyrine' });
  game.dice(1, 20);
  await ann.do('counterspell');
  await gm.do('deleteCharacter', { name: 'Quillon' });
  await gm.do('undo');
  await ann.do('deleteCharacter', { name: 'Quillon' });

  const { traces } = await eraseAnn(game);
  await game.wait(200);
  const [encounter] = (await game.state()).records.encounter.peekAll();
  expect(encounter.turnId).toBe((await game.sheet('Bo')).id);
  for (let turn = 0; turn < 12; turn++) await gm.do('nextTurn');
  expect((await game.sheet('Cy')).effects).toEqual([]);
  expect((await game.state()).records.cast.peekAll()).toEqual([]);
  await gm.do('endEncounter');
  await (await gm.do('undo')).answer('yes');
  expect(await traces()).toEqual([]);
});

test('someone else’s open cast at the erased character stays declared, and ends', async () => {
  const game = await seated();
  await game.bo.do('cast', { spell: 'Zap', target: 'Zephyrine' });
  const [{ id }] = (await game.state()).records.cast.peekAll();
  await game.ann.do('pass', { castId: id });
  const { traces } = await eraseAnn(game);
  const [cast] = (await game.state()).records.cast.peekAll();
  expect(cast.story[0]).toMatchObject({ type: 'declared', spell: 'Zap', targets: [] });
  expect(await game.wait(20)).toContainEqual(expect.objectContaining({ type: 'cast-ended' }));
  // The cast's beginning went with the history, so its ending alone must not come back.
  await game.gm.refused('undo', { action: String(cast.group) });
  expect(await traces()).toEqual([]);
});

test('a choice about someone else’s spell goes on without the erased candidate', async () => {
  const game = await seated();
  await game.gm.do('createNpcs', { name: 'Orc' });
  await fight(game);
  await game.gm.do('join', { as: 'Orc' });
  await game.bo.do('cast', { spell: 'Burst', target: 'Cy' });
  await game.wait(20);
  const candidates = async () =>
    (await game.state()).records.choice
      .peekAll()
      .flatMap((choice) => choice.candidates.map(({ name }) => name));
  expect(await candidates()).toContain('Zephyrine');
  await eraseAnn(game);
  expect(await candidates()).toContain('Orc');
});

test('a slow spell that lands because the turn passes on is told in its message', async () => {
  const game = await seated();
  await fight(game);
  await game.bo.do('cast', { spell: 'Creep', target: 'Cy' });
  const { outcome } = await eraseAnn(game);
  expect((await game.sheet('Cy')).pools.hp).toBe(35);
  expect(outcome.notices.find(({ kind }) => kind === 'cast').story).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'cast-ended', how: 'landed' }),
      expect.objectContaining({ type: 'damage', amount: 5 }),
    ]),
  );
});

test('erasing whoever has the turn holds it until the open counter window closes', async () => {
  const game = await seated();
  await fight(game);
  await game.bo.do('cast', { spell: 'Zap', target: 'Cy' });
  const fightNow = async () => (await game.state()).records.encounter.peekAll()[0];
  const { traces } = await eraseAnn(game);
  expect((await fightNow()).turnCount).toBe(1);
  await game.wait(20);
  expect(await fightNow()).toMatchObject({ turnCount: 2, turnId: (await game.sheet('Bo')).id });
  expect((await game.sheet('Cy')).pools.hp).toBe(37);
  expect(await traces()).toEqual([]);
});

test('a spell that came with an imported character goes with it', async () => {
  const game = await seated();
  const file = structuredClone(characterFile(await game.state(), await game.sheet('Bo')));
  file.homebrew[0].name = 'Quillon’s Spark';
  await game.ann.do('importCharacter', { file, name: 'Quillon' });
  await eraseAnn(game);
  expect((await game.state()).records.spell.peekAll()).toHaveLength(4);
});

test('declining erases nothing, and nobody else can answer', async () => {
  const game = await seated();
  const question = await game.ann.do('eraseData', { scope: 'me' });
  await expect(question.answerAs(game.gm, 'yes')).rejects.toThrow();
  await question.decline();
  expect((await game.sheet('Zephyrine')).ownerId).toBe(game.ann.caller.userId);
});

test('erasing the server takes Manage Server, and leaves only the note that it was done', async () => {
  const game = await seated();
  await fight(game);
  await game.bo.do('cast', { spell: 'Zap', target: 'Cy' });
  expect(await game.ann.refused('eraseData', { scope: 'server' })).toContain('Manage Server');
  await (await game.gm.do('eraseData', { scope: 'server' })).answer('yes');
  const rows = await rawRows(game);
  expect(rows).toMatchObject([{ userId: null }]);
  expect(JSON.parse(rows[0].body)).toMatchObject({ events: [{ type: 'data-erased' }], patches: [] });
});

test('a zone that was aimed at the user’s character keeps no trace of them, and stays', async () => {
  const game = await seated();
  const { gm, cy } = game;
  await game.homebrew({
    name: 'Embers',
    duration: 5,
    zone: true,
    area: { radius: 1, range: 9 },
    effects: [{ kind: 'damage', dice: '1' }],
  });
  await gm.do('grant', { character: 'Cy', spell: 'Embers' });
  await fight(game);
  for (const [as, square] of Object.entries({ Zephyrine: 'A1', Bo: 'E1', Cy: 'E5' }))
    await gm.do('move', { as, square });
  await cy.do('cast', { spell: 'Embers', target: 'Zephyrine' });
  await game.wait(60);

  await eraseAnn(game);

  expect((await game.state()).records.encounter.peekAll()[0]?.zones).toMatchObject([{ name: 'Embers' }]);
});

test('in a campaign too large to search at once, an erasure leaves no trace', async () => {
  const game = await seated();
  await game.service.updateConversation(game.gm.caller, ({ records }) =>
    records.draft.put({
      ...{ id: 'padding', userId: game.gm.caller.userId, startedAt: 0, spellId: null },
      cells: { description: 'x'.repeat(600_000) },
    }),
  );
  await eraseAnn(game);
  expect((await game.state()).records.character.peekAll().map(({ name }) => name)).toEqual(['Bo', 'Cy']);
});
