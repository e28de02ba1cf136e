import { expect, test } from 'vitest';
import { onRealClock } from '../../support/real-clock.js';
import { numberOf, storedState, undo } from '../../support/game-state.js';
import { numbered, twoMages } from './scenes.js';

type RulesContext = Awaited<ReturnType<typeof twoMages>>;
type Result = Awaited<ReturnType<typeof undo>>;

/** The undo is refused in favour of the later action, and works once that one is undone. */
async function expectToWait(game: RulesContext, action: Result, later: Result) {
  expect(await game.gm.refused('undo', numbered(numberOf(action)))).toContain(`#${numberOf(later)},`);
  await undo(game.gm, later);
  await undo(game.gm, action);
}

test('a later action on the same character must go first, and one on another need not', async () => {
  const game = await twoMages();
  const first = await game.ann.do('spend', { amount: 1 });
  const second = await game.ann.do('spend', { amount: 2 });
  await game.bo.do('spend', { amount: 4 });
  await expectToWait(game, first, second);
  expect([(await game.pools('Ann')).mp, (await game.pools('Bo')).mp]).toEqual([23, 19]);
});

test('a drop waits for its claim', async () => {
  const game = await twoMages();
  const before = await storedState(game);
  const drop = await game.gm.do('dropItem');
  const claim = await game.ann.do('claim', { dropId: (await game.records()).drop.peekAll()[0]!.id });
  await expectToWait(game, drop, claim);
  expect(await storedState(game)).toEqual(before);
});

test('a deletion waits for whoever took the name', async () => {
  const game = await twoMages();
  const deletion = await (await game.ann.do('deleteCharacter', { name: 'Ann' })).answer('yes');
  await expectToWait(game, deletion, await game.cy.do('createCharacter', { name: 'ann' }));
  expect((await game.sheet('Ann')).ownerId).toBe(game.ann.caller.userId);
});

test('an import waits for whoever was given one of its spells', async () => {
  const game = await twoMages();
  const imported = await game.homebrew({ name: 'Zap' });
  await expectToWait(game, imported, await game.gm.do('grant', { character: 'Ann', spell: 'Zap' }));
  expect((await game.records()).spell.peekAll()).toEqual([]);
});

test('an ended encounter waits for the one that followed it', async () => {
  const game = await twoMages();
  await game.gm.do('startEncounter', { withParty: true });
  await expectToWait(game, await game.gm.do('endEncounter'), await game.gm.do('startEncounter'));
  expect((await game.records()).encounter.peekAll()[0]?.combatants).toHaveLength(2);
});

test('a switch of character waits for the deletion of the one that it would switch back to', async () => {
  const game = await twoMages();
  await game.ann.do('createCharacter', { name: 'Spare' });
  const switched = await game.ann.do('useCharacter', { name: 'Ann' });
  const deletion = await (await game.ann.do('deleteCharacter', { name: 'Spare' })).answer('yes');
  await expectToWait(game, switched, deletion);
  expect((await game.ann.do('spend', { amount: 1 })).of('spent')[0]?.who.name).toBe('Spare');
});

test('joining a fight waits for a slow spell that cost nothing', async () => {
  const game = await twoMages();
  await game.gm.do('preset', { name: 'mage-wars' });
  await game.gm.do('startEncounter');
  await game.homebrew({ name: 'Dawdle', speed: 'slow' });
  await game.gm.do('grant', { character: 'Ann', spell: 'Dawdle' });
  await expectToWait(game, await game.ann.do('join'), await game.ann.do('cast', { spell: 'Dawdle' }));
  expect((await game.records()).cast.peekAll()).toEqual([]);
});

test('removing a leyline waits for another that came and went', async () => {
  const game = await twoMages();
  await game.gm.do('placeLeyline', { mp: 10 });
  const first = await game.gm.do('placeLeyline', { mp: 0 });
  await game.gm.do('placeLeyline', { mp: 20 });
  const second = await game.gm.do('placeLeyline', { mp: 0 });
  expect(await game.gm.refused('undo', numbered(numberOf(first)))).toContain(`#${numberOf(second)},`);
});

test('a redo waits for the undo of what it was built on', async () => {
  const game = await twoMages();
  await game.ann.do('spend', { amount: 1 });
  await game.ann.do('spend', { amount: 2 });
  await expectToWait(game, await undo(game.gm), await undo(game.gm));
  expect(await game.pools('Ann')).toMatchObject({ mp: 20 });
});

test.each([0, 1])('casts whose windows overlap go back together, from cast %i', async (index) => {
  const game = await twoMages();
  const before = await storedState(game);
  const casts = [
    await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' }),
    await game.bo.do('cast', { spell: 'Fireball', target: 'Ann' }),
  ];
  game.dice(20, 1, 1, 1, 1, 20, 1, 1, 1, 1);
  await game.wait(20);
  const [undone] = (await undo(game.gm, casts[index])).of('undone');
  expect(undone?.actions).toHaveLength(2);
  expect(await storedState(game)).toEqual(before);
});

test('a knot of casts goes back at once, though later actions hide part of it', async () => {
  const game = await twoMages();
  await game.cy.do('createCharacter', { name: 'Cy' });
  const before = await storedState(game);
  const first = await game.ann.do('cast', { spell: 'Fireball', target: 'Ann' });
  const second = await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  await game.gm.do('damage', { character: 'Ann, Cy', amount: '1' });
  await game.ann.do('spend', { amount: 1 });
  await game.gm.do('damage', { character: 'Bo, Cy', amount: '1' });
  game.dice(20, 1, 1, 1, 1, 20, 1, 1, 1, 1);
  await game.wait(20);
  const later = await game.bo.do('spend', { amount: 1 });
  expect(await game.gm.refused('undo', numbered(numberOf(first)))).toContain(`#${numberOf(later)},`);
  await expectToWait(game, second, later);
  expect(await storedState(game)).toEqual(before);
});

test('an effect that expired in between does not block an undo, and expires again', async () => {
  const game = await onRealClock(twoMages());
  await game.gm.do('impose', { character: 'Ann', effect: 'slowed', rounds: 2 });
  const spent = await game.ann.do('spend', { amount: 5 });
  await game.wait(12);
  await undo(game.ann, spent);
  await game.wait(0);
  expect(await game.sheet('Ann')).toMatchObject({ effects: [], pools: { mp: 23 } });
});

test('undoing an effect that came and went frees the action before it', async () => {
  const game = await twoMages();
  await game.ann.do('spend', { amount: 5 });
  await game.gm.do('impose', { character: 'Ann', effect: 'slowed', rounds: 1 });
  await game.wait(6);
  await undo(game.gm);
  await undo(game.gm);
  expect(await game.pools('Ann')).toMatchObject({ mp: 23 });
});

test('an encounter does not slip back into a deleted channel', async () => {
  const game = await twoMages();
  const started = await game.gm.do('startEncounter', { withParty: true });
  await game.service.upkeep.abandonChannel(game.gm.caller.guildId, game.gm.caller.channelId);
  expect(await game.gm.refused('undo', numbered(numberOf(started)))).toContain('channel');
});

test('an erasure is not offered as the action to undo first', async () => {
  const game = await twoMages();
  await game.gm.do('startEncounter', { withParty: true });
  const moved = await game.ann.do('move', { square: 'C3' });
  await (await game.bo.do('eraseData', { scope: 'me' })).answer('yes');
  expect(await game.gm.refused('undo', numbered(numberOf(moved)))).not.toContain('#');
});
