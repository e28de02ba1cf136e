import { expect, test } from 'vitest';
import { namesIn, openArena, type Arena } from './arena.js';

/** Ann overcasts from 0 MP, and rolls this row of the table and then these dice. */
async function mishap(game: Arena, [row, ...dice]: number[], spell = 'Zap', target = 'Orc') {
  await game.set('Ann', { mp: 0 });
  game.dice(7, row!, ...dice);
  return game.cast('Ann', spell, target, { overcast: true });
}
/** Orc and Bo are 6 squares from Ann, and Imp and Cy 7. */
const RING = { Ann: 'J10', Orc: 'P16', Bo: 'D10', Imp: 'Q10', Cy: 'J3' };

test.each([
  [1, 'J4'],
  [2, 'P4'],
  [3, 'P10'],
  [4, 'P16'],
  [5, 'J16'],
  [6, 'D16'],
  [7, 'D10'],
  [8, 'D4'],
])('O3 row 3 flings the caster 2 × 3 squares in direction %i, from J10 to %s', async (direction, to) => {
  const game = await openArena();
  await game.place({ Ann: 'J10' });
  await mishap(game, [3, 3, direction]);
  expect(await game.squareOf('Ann')).toBe(to);
});

test('O3 row 3 stops at the edge of the map, and without a square is only told', async () => {
  const game = await openArena();
  const told = await mishap(game, [3, 12, 3]);
  expect(told.of('teleported')).toMatchObject([{ squares: 24, direction: 'east', to: null }]);
  await game.place({ Ann: 'C5' });
  await mishap(game, [3, 12, 8]);
  expect(await game.squareOf('Ann')).toBe('A3');
});

test.each([
  [4, 'Severe Illness'],
  [5, 'Slowed'],
])('O3 row %i gives %s for one 1d8+2 to all within 6 squares', async (row, name) => {
  const game = await openArena();
  await game.place(RING);
  await mishap(game, [row, 3]);
  const effects = await Promise.all(Object.keys(RING).map(game.effects));
  expect(effects).toEqual([[[name, 5]], [[name, 5]], [[name, 5]], [], []]);
  expect(await game.choices()).toEqual([]);
});

test.each([
  [4, 'Severe Illness'],
  [5, 'Slowed'],
])('O3 row %i without positions gives %s to the caster and whom the GM picks', async (row, name) => {
  const game = await openArena();
  await mishap(game, [row, 8]);
  await game.choose('Imp');
  expect(await Promise.all(['Ann', 'Imp', 'Bo'].map(game.effects))).toEqual([[[name, 10]], [[name, 10]], []]);
});

test('O3 row 4 takes 5 from attacks and 8 Stamina a round, and knocks out below 0', async () => {
  const game = await openArena();
  await game.place(RING);
  await game.set('Bo', { stamina: 16 });
  await mishap(game, [4, 1]);
  game.dice(9);
  expect((await game.cast('Bo', 'Fireball', 'Imp')).of('attack')).toMatchObject([{ check: { total: 9 } }]);
  const seen = [];
  for (let round = 2; round <= 4; round++) {
    await game.until('Ann');
    seen.push([(await game.sheet('Bo')).pools.stamina, await game.effects('Bo')]);
  }
  expect(seen).toEqual([
    [8, [['Severe Illness', 2]]],
    [0, [['Severe Illness', 1]]],
    [0, [['Unconscious', null]]],
  ]);
});

test('O3 row 5 lets a move of 6 go 3 squares and not 4', async () => {
  const game = await openArena();
  await game.place(RING);
  await mishap(game, [5, 1]);
  expect(await game.bo.refused('move', { square: 'H10' })).toMatch(/3 squares/);
  await game.bo.do('move', { square: 'G10' });
  expect(await game.squareOf('Bo')).toBe('G10');
});

test('O3 row 6 empties Resolve and Sanity within 6 squares, and asks only about the unplaced', async () => {
  const game = await openArena();
  await game.place({ Ann: 'J10', Orc: 'P16', Imp: 'Q10' });
  await mishap(game, [6]);
  expect((await game.choices())[0]?.candidates.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  await game.choose('Cy');
  const sheets = await Promise.all(['Ann', 'Orc', 'Cy', 'Imp', 'Bo'].map(game.sheet));
  expect(sheets.map(({ pools }) => pools.resolve + pools.sanity)).toEqual([0, 0, 0, 40, 40]);
});

test('O3 row 6 without positions catches nobody else if no GM answers in two minutes', async () => {
  const game = await openArena();
  await mishap(game, [6]);
  expect(await game.wait(119)).toEqual([]);
  expect(await game.wait(1)).toMatchObject([{ type: 'caught', victims: [], byDefault: true }]);
  expect((await game.sheet('Ann')).pools).toMatchObject({ resolve: 0, sanity: 0 });
});

test('O3 row 6 still catches bystanders after its caster is deleted', async () => {
  const game = await openArena();
  await mishap(game, [6]);
  await game.remove('Ann');
  await game.choose('Bo');
  expect((await game.sheet('Bo')).pools.sanity).toBe(0);
});

test('O4 a mishap interrupts a bystander’s book, and not the spell that caused it', async () => {
  const game = await openArena();
  await game.place(RING);
  await game.cast('Bo', 'Heal', 'Bo');
  const cast = await mishap(game, [5, 1], 'Heal', 'Ann');
  expect(namesIn(cast.of('disturbed'))).toEqual(['Bo']);
  expect((await game.casts()).map(({ caster }) => caster.name)).toEqual(['Ann']);
});

test('O3 row 9 puts 1d6+1 stronger creatures of the GM’s choosing in free adjacent squares', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A2', Bo: 'B2' });
  await mishap(game, [9, 3]);
  const names = namesIn((await game.choose('Druid')).of('joined')) as string[];
  expect((await Promise.all(names.map(game.squareOf))).sort()).toEqual(['A1', 'A3', 'B1', 'B3']);
  expect(await game.sheet(names[0]!)).toMatchObject({
    occupation: 'Druid',
    ownerId: null,
    stats: { level: 8 },
    pools: { hp: 50 },
  });
  expect(await game.turn()).toBe('Ann');
});

test('O3 row 9 without positions brings monsters against the caster by default', async () => {
  const game = await openArena();
  await mishap(game, [9, 1]);
  const joined = (await game.wait(120)).filter((event) => event.type === 'joined');
  expect(joined).toMatchObject([{ side: 1 }, { side: 1 }]);
  expect(await game.squareOf('Summoned Monster 2')).toBeNull();
});

test('O3 row 9 brings only as many as the encounter has room for', async () => {
  const game = await openArena();
  await game.gm.do('createNpcs', { name: 'Rat', count: 33 });
  await mishap(game, [9, 6]);
  expect((await game.choose('Monster')).of('joined')).toHaveLength(2);
});

test('O3 row 10 kills the caster, whose player aims the spell twice more at no more MP', async () => {
  const game = await openArena();
  await mishap(game, [10]);
  const choiceId = (await game.choices())[0]!.id;
  expect(await game.bo.refused('choose', { choiceId, byDefault: true })).toMatch(/GM/);
  await (await game.ann.do('choose', { choiceId, byDefault: false })).answer('Imp', 'Cy');
  expect(await game.hp('Ann', 'Orc', 'Imp', 'Cy', 'Bo')).toEqual([0, 35, 35, 35, 40]);
  expect(await game.sheet('Ann')).toMatchObject({ pools: { mp: -1 }, effects: [{ name: 'Dead' }] });
});

test('O3 row 10 with positions centres a slow area on each new target, at the dead caster’s place', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1', Orc: 'H8', Imp: 'P16', Bo: 'R18', Cy: 'Z50' });
  await mishap(game, [10], 'Blast');
  await game.until('Cy');
  expect(await game.hp('Orc')).toEqual([40]);
  await game.next();
  await game.choose('Imp', 'Bo');
  expect(await game.hp('Orc', 'Imp', 'Bo', 'Cy')).toEqual([33, 26, 26, 40]);
});

test.each([
  ['Zap', 'Bo', ['Orc', 'Imp']],
  ['Bless', 'Orc', ['Bo', 'Cy']],
])('O3 row 10 by default sends %s at %s on to %j', async (spell, target, others) => {
  const game = await openArena({ starters: ['Bless'] });
  await mishap(game, [10], spell, target);
  const echoes = (await game.wait(120)).filter((event) => event.type === 'echo');
  expect(echoes.map((echo) => echo.target?.name)).toEqual(others);
});

test('O3 row 10 hits the first target again when there is no new one', async () => {
  const game = await openArena();
  await game.gm.do('leave', { as: 'Bo, Cy, Imp' });
  await mishap(game, [10]);
  expect(await game.hp('Orc')).toEqual([25]);
});
