import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/rules/limits.js';
import { characterFile } from '../../../src/service/character-files/format.js';
import { numberOf, storedState, undo } from '../../support/game-state.js';
import { numbered, twoMages } from './scenes.js';

test('a cast goes back whole, with its counter and its damage', async () => {
  const game = await twoMages();
  const before = await storedState(game);
  await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  game.dice(1, 20, 20, 2, 2, 2, 2);
  await game.bo.do('counterspell', { extra: 2 });
  expect(await game.pools('Bo')).toMatchObject({ mp: 18, hp: 27 });

  const asked = await game.gm.do('undo');
  expect(asked.question?.lines.join('\n')).toMatch(/Ann: MP 20 → 23/);
  expect(asked.question?.lines.join('\n')).toMatch(/Bo: MP 18 → 23; HP 27 → 40/);
  expect(await game.pools('Bo')).toMatchObject({ hp: 27 });
  await asked.answer('yes');
  expect(await storedState(game)).toEqual(before);
});

test('an undone open cast never lands', async () => {
  const game = await twoMages();
  await undo(game.gm, await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' }));
  expect(await game.wait(60)).toEqual([]);
  expect(await game.pools('Ann')).toMatchObject({ mp: 23 });
});

test('a long rest gives back its pools and its day', async () => {
  const game = await twoMages();
  await game.set('Ann', { mp: 4, hp: 9 });
  await undo(game.ann, await game.ann.do('rest', { length: 'long' }));
  expect(await game.sheet('Ann')).toMatchObject({ day: 1, pools: { mp: 4, hp: 9 } });
});

test('an undone claim can be claimed by someone else', async () => {
  const game = await twoMages();
  await game.gm.do('dropRecord', { kind: 'tome', spell: 'Gust' });
  const dropId = (await game.records()).drop.peekAll()[0]!.id;
  await undo(game.ann, await game.ann.do('claim', { dropId }));
  await game.bo.do('claim', { dropId });
  expect((await game.sheet('Ann')).items).toHaveLength(1);
  expect((await game.sheet('Bo')).items.map(({ name }) => name)).toContain('Tome of Gust');
});

test('an undone turn puts a slow spell back in the air', async () => {
  const game = await twoMages();
  game.dice(20, 1);
  await game.gm.do('startEncounter', { withParty: true });
  await game.gm.do('nextTurn');
  await game.ann.do('cast', { spell: 'Heal', from: 'Spellbook' });
  await game.ann.do('nextTurn');
  const before = await storedState(game);
  expect((await game.bo.do('nextTurn')).of('cast-ended')).toHaveLength(1);
  await undo(game.gm);
  expect(await storedState(game)).toEqual(before);
  expect((await game.bo.do('nextTurn')).of('cast-ended')).toHaveLength(1);
});

test('a deletion and both kinds of import go back', async () => {
  const game = await twoMages();
  const before = await storedState(game);
  const file = characterFile(await game.state(), await game.sheet('Bo'));
  await (await game.ann.do('deleteCharacter', { name: 'Ann' })).answer('yes');
  await game.ann.do('importCharacter', { file, name: 'Twin' });
  await game.homebrew({ name: 'Zap' }, { name: 'Fireball', mp: 9 });
  await undo(game.gm);
  await undo(game.ann);
  await undo(game.ann);
  expect(await storedState(game)).toEqual(before);
});

test('a yes to an undo is asked again when a newer action has become the latest', async () => {
  const game = await twoMages();
  await game.ann.do('spend', { amount: 1 });
  const asked = await game.gm.do('undo');
  await game.bo.do('spend', { amount: 2 });
  expect((await asked.answer('yes')).question?.title).toContain('Bo');
  expect(await game.pools('Bo')).toMatchObject({ mp: 21 });
});

test('two GMs confirming the same undo take it back once', async () => {
  const game = await twoMages();
  const action = numbered(numberOf(await game.ann.do('spend', { amount: 5 })));
  const [first, second] = [await game.gm.do('undo', action), await game.gm.do('undo', action)];
  await first.answer('yes');
  await expect(second.answer('yes')).rejects.toThrow('already');
  expect(await game.pools('Ann')).toMatchObject({ mp: 23 });
});

test('undo and redo can alternate', async () => {
  const game = await twoMages();
  let last = await game.ann.do('spend', { amount: 5 });
  for (const mp of [23, 18, 23, 18, 23]) {
    last = await undo(game.ann, last);
    expect(await game.pools('Ann')).toMatchObject({ mp });
  }
});

test('a cast that was brought back and then landed is undone whole', async () => {
  const game = await twoMages();
  const before = await storedState(game);
  const cast = await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  const redo = await undo(game.gm, await undo(game.gm, cast));
  expect(await game.wait(20)).not.toEqual([]);
  await undo(game.gm, redo);
  expect(await storedState(game)).toEqual(before);
});

test.each(['0', '999', 'fireball', '-1', '99999999999999999999'])(
  'there is no action “%s”',
  async (action) => {
    const game = await twoMages();
    expect(await game.gm.refused('undo', { action })).toContain('no action');
  },
);

test('a character cannot come back past the limit for one player', async () => {
  const game = await twoMages();
  await game.ann.do('createCharacter', { name: 'Spare' });
  const deletion = await (await game.ann.do('deleteCharacter', { name: 'Ann' })).answer('yes');
  for (let count = 1; count < LIMITS.charactersPerPlayer; count++)
    await game.ann.do('createCharacter', { name: `Extra ${count}` });
  expect(await game.ann.refused('undo', numbered(numberOf(deletion)))).toContain('25');
});

test('half of a cast, left by retention, cannot be undone', async () => {
  const game = await twoMages();
  await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  game.dice(20);
  await game.wait(20);
  await game.store.pruneEntries((await game.state()).now - 1);
  expect(await game.gm.refused('undo', { action: '3' })).toContain('no action');
});

test('an optional field goes when its setting is undone, and comes back when its removal is', async () => {
  const { ann, gm, sheet } = await twoMages();
  const pictureId = `pic${'0'.repeat(32)}`;
  await ann.do('setPortrait', { pictureId });
  await ann.do('setPortrait', { pictureId: null });
  await undo(gm);
  expect((await sheet('Ann')).portraitId).toBe(pictureId);
  await undo(gm);
  expect(await sheet('Ann')).not.toHaveProperty('portraitId');
});
