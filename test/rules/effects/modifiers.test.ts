import { expect, test } from 'vitest';
import { openArena, openCamp, type Arena } from '../combat/arena.js';

const bonus = (game: Arena, character: string, effect: string, amount: number) =>
  game.gm.do('impose', { character, effect, amount });

test('attack changes a spell’s attack roll and a book’s, and defense what they must reach', async () => {
  const game = await openArena();
  await bonus(game, 'Ann', 'attack', 2);
  await bonus(game, 'Orc', 'defense', 3);
  game.dice(5, 10, 1);
  const spell = await game.cast('Ann', 'Fireball', 'Orc');
  expect(spell.of('attack')).toMatchObject([{ check: { total: 12 }, defense: 13, hit: false }]);
  const book = await game.ann.do('strike', { target: 'Orc' });
  expect(book.of('attack')).toMatchObject([{ check: { total: 13 }, defense: 13, hit: true }]);
});

test('a spell’s penalty applies while it lasts, and no longer', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Hex', 'Orc');
  const attack = async () => {
    game.dice(2);
    return (await game.cast('Orc', 'Fireball', 'Ann')).of('attack')[0]?.check.total;
  };
  expect(await attack()).toBe(5);
  await game.turns(10);
  expect(await attack()).toBe(7);
});

test.each([
  [3, 32],
  [-9, 40],
])('a damage modifier of %i on a spell of 5 leaves %i HP of 40', async (amount, hp) => {
  const game = await openArena();
  await bonus(game, 'Ann', 'damage', amount);
  await game.cast('Ann', 'Zap', 'Orc');
  expect(await game.hp('Orc')).toEqual([hp]);
});

test('spellcasting changes the check on either side of a counterspell', async () => {
  const game = await openArena({ counterspells: true });
  await bonus(game, 'Ann', 'spellcasting', 2);
  await bonus(game, 'Orc', 'spellcasting', -1);
  await game.cast('Orc', 'Zap', 'Ann');
  game.dice(8, 10);
  expect((await game.ann.do('counterspell', {})).of('counter')).toMatchObject([
    { check: { total: 20 }, casterCheck: { total: 19 }, won: true },
  ]);
});

test('speed changes initiative', async () => {
  const game = await openCamp();
  await bonus(game, 'Ann', 'speed', 4);
  await game.gm.do('startEncounter', {});
  game.dice(10);
  expect((await game.ann.do('join', {})).of('joined')).toMatchObject([{ initiative: 14 }]);
});

test.each([
  [2, 17],
  [-9, 22],
])('a cost modifier of %i on a spell of 4 MP leaves %i of 23', async (amount, mp) => {
  const game = await openArena();
  await bonus(game, 'Ann', 'cost', amount);
  await game.cast('Ann', 'Doom', 'Orc');
  expect((await game.sheet('Ann')).pools.mp).toBe(mp);
});

test('star-rating and star-defense change the two sides of the star check', async () => {
  const game = await openArena({ starters: ['Mind Spike'] });
  const check = async () => (await game.cast('Ann', 'Mind Spike', 'Orc')).of('star-check');
  await bonus(game, 'Orc', 'star-defense', 1);
  expect(await check()).toMatchObject([{ rating: 3, stars: 4, passed: false }]);
  await bonus(game, 'Ann', 'star-rating', 1);
  expect(await check()).toMatchObject([{ rating: 4, stars: 4, passed: true }]);
});

test.each([
  ['lore', 2, 17],
  ['intelligence', 3, 18],
  ['comprehension', 5, 26],
])('%s +%i takes a tome check of 15 to %i', async (stat, amount, total) => {
  const game = await openCamp();
  await bonus(game, 'Ann', stat, amount);
  await game.gm.do('dropRecord', { kind: 'tome', spell: 'Force Bolt', to: 'Ann' });
  expect((await game.ann.do('study', { item: 'Force Bolt' })).of('tome-check')).toMatchObject([{ total }]);
});

test('transcription changes the check to copy a scroll', async () => {
  const game = await openCamp();
  await bonus(game, 'Ann', 'transcription', 2);
  await game.gm.do('dropRecord', { kind: 'scroll', spell: 'Force Bolt', to: 'Ann' });
  game.dice(10);
  const copy = await (await game.ann.do('copyScroll', { item: 'Force Bolt' })).answer('yes');
  expect(copy.of('scroll-check')).toMatchObject([{ check: { total: 16 } }]);
});

test.each([
  ['ruby', 'fire', 'water'],
  ['diamond', 'wind', 'fire'],
  ['sapphire', 'water', 'wind'],
  ['genesis-counter', 'wind', 'earth'],
  ['positive', 'life', 'dark'],
  ['negative', 'dark', 'life'],
  ['lesser', 'force', 'holy'],
  ['greater', 'holy', 'earth'],
  ['genesis', 'earth', undefined],
] as const)('resist-%s of 25 cuts 10 %s damage to 7, and not %s', async (resistance, covered, other) => {
  const game = await openCamp();
  await bonus(game, 'Ann', `resist-${resistance}`, 25);
  await game.gm.do('damage', { character: 'Ann', amount: '10', school: covered });
  await game.gm.do('damage', { character: 'Ann', amount: '10', school: other });
  expect(await game.hp('Ann')).toEqual([23]);
});
