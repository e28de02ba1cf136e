import { expect, test } from 'vitest';
import { arena, told, written } from '../notation/written.js';

const BREATH = written('Breath', 'damage 1', { area: 'cone 3' });
const GROW = written('Grow', 'modify size +1', { duration: '5' });

async function onMap(
  rows: string[],
  squares: Record<string, string>,
  ...spells: Parameters<typeof arena>[1][]
) {
  const game = await arena({}, ...spells);
  await game.gm.do('drawMap', { plan: rows.join('\n'), name: 'Hall', fog: false });
  await game.place(squares);
  return game;
}

test.each([
  ['J6', 39],
  ['K6', 40],
  ['B6', 39],
  ['A6', 40],
  ['F2', 39],
  ['F10', 39],
])('K4 a cone 3 from a size 3 caster at E5 leaves someone at %s with %i HP', async (square, hp) => {
  const game = await arena({ Orc: 'E5', Ann: square, Bo: 'Z1', Imp: 'Z2', Cy: 'Z3' }, BREATH);
  await game.set('Orc', { size: 3 });
  await game.cast('Orc', 'Breath', square);
  expect(await game.hp('Ann')).toEqual([hp]);
});

test.each([
  ['D6', 'G5'],
  ['H7', 'C5'],
  ['G4', 'E7'],
  ['H8', 'C3'],
])('K4 a size 3 token at E5 that is pushed 2 from %s goes to %s', async (from, to) => {
  const game = await arena({ Orc: 'E5', Ann: from }, written('Shove', 'push 2'));
  await game.set('Orc', { size: 3 });
  await game.cast('Ann', 'Shove', 'Orc');
  expect(await game.squareOf('Orc')).toBe(to);
});

test('K4 someone who grows beside a wall shifts to where there is room, by a spell or by the sheet', async () => {
  const game = await onMap(['...#..', '...#..', '...#..', '...#..', '...#..'], { Ann: 'C1', Bo: 'C4' }, GROW);
  expect(told(await game.cast('Ann', 'Grow'))).toContain('Ann shifts to B1');
  await game.set('Bo', { size: 2 });
  expect(await game.squareOf('Bo')).toBe('B4');
});

test('K4 with no room to grow, a spell, a GM’s effect and a sheet edit are each refused', async () => {
  const game = await onMap(['######', '......', '######'], { Ann: 'C2' }, GROW);
  await game.grant('Ann', 'Grow');
  expect([
    await game.ann.refused('cast', { spell: 'Grow' }),
    await game.gm.refused('impose', { character: 'Ann', effect: 'size', amount: 1 }),
    await game.ann.refused('setField', { field: 'size', value: '2' }),
  ]).toEqual(Array(3).fill('Ann has no room to grow there.'));
});

test.each([
  [2, 'E1', ''],
  [1, 'B1', ''],
  [9, 'H1', ' at the edge of the map'],
])('O3 row 3 flings 2 × %i squares east through a wall, to %s', async (roll, square, edge) => {
  const game = await onMap(['..##....'], { Ann: 'A1' });
  await game.set('Ann', { mp: 0 });
  game.dice(10, 3, roll, 3);
  expect(told(await game.cast('Ann', 'Zap', undefined, { overcast: true }))).toContain(
    `to ${square}${edge}.`,
  );
});

test('K4 a slow spell checks its range as it lands', async () => {
  const game = await arena(
    { Ann: 'A1', Bo: 'A2', Orc: 'H1' },
    written('Dart', 'damage 5', { range: '10', speed: 'slow' }),
  );
  await game.cast('Ann', 'Blast', 'Orc');
  await game.cast('Bo', 'Dart', 'Orc');
  await game.place({ Orc: 'S1' });
  expect(told(await game.until('Bo'))).toContain('out of the spell’s reach');
  expect(told(await game.until('Ann'))).toContain('out of range');
  expect(await game.hp('Orc')).toEqual([40]);
});
