import { expect, test } from 'vitest';
import { namesIn, openArena, openCamp, type Arena } from './arena.js';

const spells = ['One', 'Two', 'Three', 'Four', 'Five'].map((name, index) => ({ name, cooldown: index + 1 }));
const cooling = async (game: Arena, name: string) =>
  (await game.sheet(name)).cooldowns.map(({ rounds }) => rounds);

test('D1 a cooldown drops by 1 as each round starts, and bars the spell until it is 0', async () => {
  const game = await openArena({ spells });
  await game.until('Cy');
  await game.cast('Cy', 'Two');
  expect(await cooling(game, 'Cy')).toEqual([2]);
  await game.next();
  expect(await cooling(game, 'Cy')).toEqual([1]);
  await game.until('Cy');
  expect(await game.cy.refused('cast', { spell: 'Two' })).toMatch(/1 more round/);
  expect(namesIn((await game.next()).of('ready'))).toEqual(['Cy']);
  expect((await game.cast('Cy', 'Two')).of('declared')).toHaveLength(1);
});

test('D1 the cooldown starts when a slow spell is declared', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.until('Ann');
  expect(await cooling(game, 'Ann')).toEqual([2]);
});

test('D1 the start of round 1 counts for a spell cast while people gather', async () => {
  const game = await openCamp({ spells });
  await game.gm.do('startEncounter', { withParty: true });
  await game.cast('Ann', 'Two');
  await game.next();
  expect(await cooling(game, 'Ann')).toEqual([1]);
});

test.each([
  [7, 3],
  [8, 4],
])('D2 at level %i, %i spells may cool at once, and then no spell can be cast', async (level, slots) => {
  const game = await openArena({ spells });
  await game.set('Ann', { level });
  for (const { name } of spells.slice(0, slots)) await game.cast('Ann', name);
  await game.grant('Ann', 'Five');
  expect(await game.ann.refused('cast', { spell: 'Five' })).toMatch(/slots are full/);
  await expect(game.cast('Ann', 'Zap', 'Orc')).rejects.toThrow('No spell can be cast');
  expect(await game.hp('Orc')).toEqual([40]);
  await game.until('Ann');
  expect((await game.cast('Ann', 'Five')).of('cooldown')).toMatchObject([{ rounds: 5 }]);
});

test('D2 the number of slots is a setting', async () => {
  const game = await openArena({ spells });
  await game.gm.do('changeSetting', { setting: 'cooldown-slots', value: '1' });
  await game.cast('Ann', 'Two');
  expect(await game.ann.refused('cast', { spell: 'Mage Armor' })).toMatch(/slots are full/);
});

test('D3 round cooldowns end with the fight', async () => {
  const game = await openArena({ spells });
  await game.cast('Ann', 'Five');
  await game.gm.do('endEncounter');
  expect(await cooling(game, 'Ann')).toEqual([]);
});

test('D3 a daily limit takes no slot, and holds after the fight until the next game day', async () => {
  const game = await openArena({ spells: [{ name: 'Daily', limit: { uses: 2, per: 'day' } }] });
  await game.cast('Ann', 'Daily');
  await game.cast('Ann', 'Daily');
  expect(await cooling(game, 'Ann')).toEqual([]);
  await game.gm.do('endEncounter');
  await game.ann.do('rest', { hours: 7 });
  expect(await game.ann.refused('cast', { spell: 'Daily' })).toMatch(/2 times a day/);
  await game.ann.do('rest', { hours: 8 });
  expect((await game.cast('Ann', 'Daily')).of('declared')).toHaveLength(1);
});

test('D3 a weekly limit is back after seven game days, and not after six', async () => {
  const game = await openCamp({ spells: [{ name: 'Weekly', limit: { uses: 1, per: 'week' } }] });
  await game.cast('Ann', 'Weekly');
  for (let day = 0; day < 6; day++) await game.ann.do('rest', { length: 'long' });
  expect(await game.ann.refused('cast', { spell: 'Weekly' })).toMatch(/week/);
  await game.ann.do('rest', { length: 'long' });
  expect((await game.cast('Ann', 'Weekly')).of('declared')).toHaveLength(1);
});
