import { expect, test } from 'vitest';
import { storedState, undo } from '../../support/game-state.js';
import { arena, camp, told, written } from './written.js';

const SQUARES = { Ann: 'C3', Orc: 'H3' };
const MORE = [
  written('Unmake', 'dispel'),
  written('Call Nobody', 'summon 1 Snark'),
  written('Call Four', 'summon 4 Wolf', { duration: '3' }),
];

const wolvesIn = async ({ state }) =>
  (await state()).records.character.peekAll().filter(({ name }) => name.startsWith('Wolf'));

test('Call the Pack brings two wolves to the caster’s side, for the caster’s player, until it expires', async () => {
  const game = await arena(SQUARES);
  const { gm, ann, bo, cast, dice, encounter, squareOf, until } = game;
  await game.grant('Ann', 'Call the Pack');
  const granted = await storedState(game);
  await cast('Ann', 'Call the Pack');
  await undo(gm);
  expect(await storedState(game)).toEqual(granted);

  dice(1, 1);
  await cast('Ann', 'Call the Pack');
  const wolves = await wolvesIn(game);
  const { combatants } = await encounter();
  expect(wolves.map(({ id, name }) => [name, combatants.find((each) => each.id === id)?.side])).toEqual([
    ['Wolf 1', 0],
    ['Wolf 2', 0],
  ]);
  expect(wolves).toMatchObject(Array(2).fill({ runnerId: ann.caller.userId, pools: { mp: 0 } }));
  expect([await squareOf('Wolf 1'), await squareOf('Wolf 2')]).toEqual(['B2', 'C2']);
  await ann.do('move', { as: 'Wolf 1', square: 'D4' });
  expect(await squareOf('Wolf 1')).toBe('D4');
  expect(await bo.refused('move', { as: 'Wolf 2', square: 'D5' })).toContain('not your character');

  for (let round = 1; round < 10; round++) await until('Ann');
  expect(await wolvesIn(game)).toHaveLength(2);
  await until('Ann');
  expect([await wolvesIn(game), (await encounter()).combatants.length]).toEqual([[], 5]);
});

test('the pack vanishes on dismissal, on a dispel of its caster or of one wolf, and when its caster drops or goes', async () => {
  const game = await arena(SQUARES, ...MORE);
  const { gm, ann, cast, remove } = game;
  for (const end of [
    () => ann.do('dismiss'),
    () => cast('Orc', 'Unmake', 'Ann'),
    () => cast('Orc', 'Unmake', 'Wolf 2'),
    async () => {
      await gm.do('damage', { character: 'Ann', amount: '40' });
      await gm.do('heal', { character: 'Ann', amount: '40' });
    },
    () => remove('Ann'),
  ]) {
    // The second cast renews the first.
    await cast('Ann', 'Call the Pack');
    await cast('Ann', 'Call the Pack');
    expect(await wolvesIn(game)).toHaveLength(2);
    await end();
    expect(await wolvesIn(game)).toEqual([]);
  }
});

test('creatures summoned outside a fight are in plain view, follow their caster into one, and go with an erasure', async () => {
  const game = await camp(...MORE);
  const { gm, ann, cast, order, grant } = game;
  await grant('Ann', 'Call Nobody');
  expect(await ann.refused('cast', { spell: 'Call Nobody' })).toContain('Snark');
  expect(told(await cast('Ann', 'Call the Pack'))).toContain('Wolf 2 appears.');
  expect((await wolvesIn(game)).map(({ hidden }) => hidden)).toEqual([false, false]);
  await gm.do('startEncounter', {});
  await ann.do('join', {});
  expect((await order()).sort()).toEqual(['Ann', 'Wolf 1', 'Wolf 2']);
  await (await ann.do('eraseData', { scope: 'me' })).answer('yes');
  expect(await wolvesIn(game)).toEqual([]);
});

test('O3 a feeble summons brings half as many, and an exploded caster keeps none', async () => {
  const game = await arena(SQUARES, ...MORE);
  for (const [row, count] of [
    [1, 2],
    [10, 0],
  ]) {
    await game.set('Ann', { mp: 0 });
    game.dice(7, row);
    await game.cast('Ann', 'Call Four', undefined, { overcast: true });
    expect(await wolvesIn(game)).toHaveLength(count);
  }
});

test('a plural names its creature, and an import says when there is no such creature', async () => {
  const game = await camp(written('Howl', 'summon 2 wolves'));
  await game.cast('Ann', 'Howl');
  expect(await wolvesIn(game)).toHaveLength(2);
  const imported = await game.homebrew(written('Roar', 'summon Snark'), written('Yap', 'summon 3 Goblins'));
  expect(imported.of('names-missing')).toMatchObject([
    { missing: [{ spell: 'Roar', kind: 'creature', name: 'Snark' }] },
  ]);
});

test('summoned creatures follow their caster onto the map, and back into a fight', async () => {
  const { gm, ann, cast, order, place, squareOf } = await camp();
  await cast('Ann', 'Call the Pack');
  await gm.do('startEncounter', {});
  await ann.do('join', {});
  await place({ 'Wolf 2': 'H8', Ann: 'C3' });
  expect([await squareOf('Wolf 1'), await squareOf('Wolf 2')]).toEqual(['B2', 'H8']);
  await gm.do('leave', { as: 'Ann, Wolf 1, Wolf 2' });
  await ann.do('join', {});
  expect((await order()).sort()).toEqual(['Ann', 'Wolf 1', 'Wolf 2']);
});

/** It is Wolf 1's turn, before Wolf 2 and Orc, and Bo's Zap waits for the GM to counter or pass. */
async function wolfsTurn() {
  const game = await arena();
  game.dice(14, 13);
  await game.cast('Ann', 'Call the Pack');
  await game.next();
  await game.gm.do('changeSetting', { setting: 'counterspell', value: 'on' });
  await game.cast('Bo', 'Zap', 'Orc');
  expect(await game.turn()).toBe('Wolf 1');
  return game;
}

test('C8 dismissing the creature that has the turn waits for an open window, as Next turn does', async () => {
  const { gm, ann, hp, turn } = await wolfsTurn();
  expect(await ann.refused('dismiss', { as: 'Ann' })).toContain('Bo’s Zap has yet to resolve');
  const deleting = await (await gm.do('deleteCharacter', { name: 'Ann' })).answer('Delete');
  expect(deleting.question?.title).toBe('End the turn now?');
  await (await gm.do('dismiss', { as: 'Ann' })).answer('Resolve and go on');
  expect([await turn(), await hp('Orc')]).toEqual(['Orc', [35]]);
});

test('C8 when the creature that has the turn goes unasked, the turn waits for the open window', async () => {
  const { gm, bo, casts, hp, turn, wait } = await wolfsTurn();
  const dropped = await gm.do('damage', { character: 'Ann', amount: '40' });
  expect([dropped.of('turn'), await hp('Orc'), (await casts()).length]).toEqual([[], [40], 1]);
  expect(await bo.refused('nextTurn')).toMatch(/yet to resolve|GM/);
  await wait(20);
  expect([await turn(), await hp('Orc')]).toEqual(['Orc', [35]]);
});

test('the turn never passes to a creature that goes with its deleted caster', async () => {
  const game = await arena();
  game.dice(14, 13);
  await game.cast('Ann', 'Call the Pack');
  expect((await game.remove('Ann')).of('turn').map(({ who }) => who.name)).toEqual(['Orc']);
});
