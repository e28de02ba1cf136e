import { expect, test } from 'vitest';
import type { SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openArena, type Arena } from './arena.js';

const field = (name: string, stars: number, reaches?: 'opponents'): SpellDesignInput => ({
  name,
  stars,
  duration: 5,
  area: { radius: 2, range: 0, reaches },
  effects: [{ kind: 'anti-magic' }],
});
const options = {
  spells: [field('Hush', 4), field('Murmur', 3), field('Foehush', 4, 'opponents')],
  starters: ['Jolt', 'Unravel', 'Bless', 'Night Terrors'],
};

/** Ann begins Fireball, of rating 4, from a tome. */
async function read(game: Arena, kind: 'tome' | 'talisman' = 'tome') {
  const dropped = await game.gm.do('dropRecord', { kind, spell: 'Fireball', to: 'Ann' });
  const from = dropped.of('item')[0]!.item;
  await game.ann.do('hold', { item: from });
  return game.cast('Ann', 'Fireball', 'Orc', { from });
}
async function openReading() {
  const game = await openArena(options);
  await read(game);
  return game;
}
const stillCasting = async (game: Arena) => (await game.casts()).length === 1;

test.each(['tome', 'talisman'] as const)('I1 1 damage breaks off a cast from a %s', async (kind) => {
  const game = await openArena();
  await read(game, kind);
  const hit = await game.gm.do('damage', { character: 'Ann', amount: '1' });
  expect(hit.of('cast-ended')).toMatchObject([{ spell: 'Fireball', how: 'interrupted' }]);
});

test('I1 a miss is no damage, and a hit is', async () => {
  const game = await openReading();
  game.dice(4);
  await game.cast('Orc', 'Fireball', 'Ann');
  expect(await stillCasting(game)).toBe(true);
  game.dice(5);
  await game.cast('Orc', 'Fireball', 'Ann');
  expect(await stillCasting(game)).toBe(false);
});

test('I1 damage resisted to 0, friendly Effects and a Mystical drain do not count', async () => {
  const game = await openReading();
  await game.set('Ann', { 'resist-genesis': 100 });
  await game.cast('Orc', 'Zap', 'Ann');
  await game.cast('Bo', 'Bless', 'Ann');
  await game.cast('Bo', 'Unravel', 'Ann');
  await game.cast('Orc', 'Night Terrors', 'Ann');
  await game.gm.do('impose', { character: 'Ann', effect: 'defense', amount: 2 });
  expect(await stillCasting(game)).toBe(true);
});

test.each(['Hex', 'Unravel'])('I1 an opponent’s %s is an Effect that breaks it off', async (spell) => {
  const game = await openReading();
  const cast = await game.cast('Orc', spell, 'Ann');
  expect(cast.of('disturbed')).toMatchObject([{ by: 'effect', ignored: false }]);
});

test('I1 a slow cast from memory stands up to all three events', async () => {
  const game = await openArena(options);
  await game.cast('Ann', 'Doom', 'Orc');
  for (const spell of ['Zap', 'Hex', 'Hush']) await game.cast('Orc', spell, 'Ann');
  await game.until('Ann');
  expect(await game.hp('Orc')).toEqual([31]);
});

test.each([
  ['Hush', 'C3', false],
  ['Hush', 'D3', true],
  ['Murmur', 'B2', true],
])('I1 against a rating of 4 at A1, %s at %s leaves the cast going: %s', async (aura, square, going) => {
  const game = await openReading();
  await game.place({ Ann: 'A1', Orc: square });
  await game.cast('Orc', aura);
  expect(await stillCasting(game)).toBe(going);
});

test('I1 an anti-magic aura moves with its bearer, and stops a cast begun inside it', async () => {
  const game = await openReading();
  await game.place({ Ann: 'A1', Orc: 'H8' });
  await game.cast('Orc', 'Hush');
  await game.place({ Orc: 'C3' });
  expect(await stillCasting(game)).toBe(false);
  expect((await read(game, 'talisman')).of('disturbed')).toMatchObject([{ by: 'anti-magic' }]);
});

test('I1 without positions an anti-magic aura covers whom the GM picks', async () => {
  const game = await openReading();
  await game.cast('Orc', 'Hush');
  expect(await stillCasting(game)).toBe(true);
  await game.choose('Ann');
  expect(await stillCasting(game)).toBe(false);
});

test('I1 an anti-magic aura that reaches opponents spares allies', async () => {
  const game = await openReading();
  await game.place({ Ann: 'A1', Bo: 'A2', Orc: 'B1' });
  await game.cast('Bo', 'Foehush');
  expect(await stillCasting(game)).toBe(true);
  await game.cast('Orc', 'Foehush');
  expect(await stillCasting(game)).toBe(false);
});

test.each([
  [4, false],
  [5, true],
])(
  'I2 a 4-star interrupt at a caster of %i stars leaves a memorized cast going: %s',
  async (stars, going) => {
    const game = await openArena(options);
    await game.set('Ann', { stars });
    await game.cast('Ann', 'Doom', 'Orc');
    await game.cast('Orc', 'Jolt', 'Ann');
    expect(await stillCasting(game)).toBe(going);
  },
);

test('I3 a facet of 2 ignores two events of each cast, and not the third', async () => {
  const game = await openReading();
  await game.set('Ann', { 'facet-focus': 2 });
  const zap = async () => (await game.cast('Orc', 'Zap', 'Ann')).of('disturbed')[0]?.ignored;
  expect([await zap(), await zap(), await zap()]).toEqual([true, true, false]);
  await read(game, 'talisman');
  expect(await zap()).toBe(true);
});

test('I3 the facet does not help against an interrupt spell', async () => {
  const game = await openReading();
  await game.set('Ann', { 'facet-focus': 9 });
  await game.cast('Orc', 'Jolt', 'Ann');
  expect(await stillCasting(game)).toBe(false);
});

test('I4 an interrupted spell keeps its cost and cooldown', async () => {
  const game = await openArena(options);
  await game.cast('Ann', 'Doom', 'Orc');
  await game.cast('Orc', 'Jolt', 'Ann');
  expect(await game.sheet('Ann')).toMatchObject({ pools: { mp: 19 }, cooldowns: [{ rounds: 3 }] });
  await game.until('Ann');
  expect(await game.hp('Orc')).toEqual([40]);
});
