import { expect, test } from 'vitest';
import { squareName } from '../../../src/rules/model/grid.js';
import { storedState, undo } from '../../support/game-state.js';
import { namesIn } from '../combat/arena.js';
import { arena, told, written } from './written.js';

const names = (victims: { name: string }[]) => victims.map(({ name }) => name);

test('Arc skips allies, the downed and anyone behind a wall', async () => {
  const { gm, cast, dice, place, hp } = await arena({ Ann: 'A5', Orc: 'E5', Bo: 'F5', Imp: 'H5', Cy: 'E9' });
  await gm.do('createNpcs', { name: 'Rat', count: 4 });
  await place({ 'Rat 1': 'E4', 'Rat 2': 'H8', 'Rat 3': 'L5', 'Rat 4': 'P5' });
  await gm.do('damage', { character: 'Rat 1', amount: '99' });
  await cast('Cy', 'Stone Wall', 'F7, J7');
  dice(1, 2, 3, 4);
  const arc = await cast('Ann', 'Arc', 'Orc');
  expect(names(arc.of('chained')[0].victims)).toEqual(['Imp', 'Rat 3', 'Rat 4']);
  expect(await hp('Orc', 'Imp', 'Rat 3', 'Rat 4', 'Bo', 'Rat 2')).toEqual([30, 30, 30, 30, 40, 40]);
});

test('without squares a chain takes those named, and the GM picks the rest', async () => {
  const { gm, cast, choices, choose, hp } = await arena(
    {},
    written('Spark', 'damage 3', { chain: '2 within 4' }),
  );
  await gm.do('createNpcs', { name: 'Rat', count: 2 });
  await cast('Ann', 'Spark', 'Orc, Rat 2');
  expect(await choices()).toMatchObject([{ matter: { most: 1 }, candidates: { length: 2 } }]);
  await choose('Imp');
  expect(await hp('Orc', 'Rat 2', 'Imp', 'Rat 1')).toEqual([37, 37, 37, 40]);
});

test('Thunderclap catches a cone and pushes it back, as far as there is room', async () => {
  const { gm, cast, dice, hp, squareOf } = await arena({
    Ann: 'C3',
    Orc: 'D3',
    Imp: 'D2',
    Bo: 'B3',
    Cy: 'G3',
  });
  dice(3, 4);
  await cast('Ann', 'Thunderclap', 'Orc');
  expect(await hp('Orc', 'Imp', 'Bo', 'Cy', 'Ann')).toEqual([33, 33, 40, 40, 40]);
  expect([await squareOf('Orc'), await squareOf('Imp')]).toEqual(['F3', 'E1']);
  expect(await gm.refused('cast', { as: 'Ann', spell: 'Thunderclap' })).toContain('needs a direction');
});

test('a line runs on past the square that it is aimed at, and a pull stops beside the caster', async () => {
  const hook = written('Hook', 'pull 9', { area: 'line 10' });
  const { cast, squareOf } = await arena({ Ann: 'A1', Orc: 'F1', Imp: 'L1', Bo: 'F2', Cy: 'K1' }, hook);
  expect(names((await cast('Ann', 'Hook', 'B1')).of('caught')[0].victims)).toEqual(['Orc', 'Cy']);
  expect([await squareOf('Orc'), await squareOf('Cy')]).toEqual(['B1', 'C1']);
});

test('without positions, moving and building are stated for the GM', async () => {
  const { cast } = await arena({}, written('Shove', 'push 2'));
  expect(told(await cast('Ann', 'Shove', 'Orc'))).toContain('Orc is pushed 2 squares. The GM says where to.');
  expect(told(await cast('Ann', 'Blink'))).toContain(
    'Ann is teleported up to 6 squares. The GM says where to.',
  );
  expect(told(await cast('Ann', 'Stone Wall'))).toContain('5 squares long. The GM says where.');
});

test('Stone Wall blocks spells and movement until it ends', async () => {
  const game = await arena(
    { Ann: 'A3', Orc: 'G3', Bo: 'C3', Imp: 'Z9', Cy: 'Z20' },
    written('Shove', 'push 3'),
  );
  const { gm, ann, cast, grant, squareOf, encounter, hp, until } = game;
  await grant('Ann', 'Stone Wall');
  await grant('Ann', 'Zap');
  expect(await ann.refused('cast', { spell: 'Stone Wall', target: 'L3' })).toBe(
    'Stone Wall reaches 10 squares, and L3 is 11 away.',
  );
  await cast('Orc', 'Doom', 'Ann');
  await cast('Ann', 'Stone Wall', 'E3');
  expect((await encounter()).spellWalls[0].squares.map(squareName)).toEqual(['E1', 'E2', 'E3', 'E4', 'E5']);
  expect(await ann.refused('cast', { spell: 'Zap', target: 'Orc' })).toContain('Stone Wall at');
  await cast('Ann', 'Shove', 'Bo');
  expect(await squareOf('Bo')).toBe('D3');
  expect((await until('Orc')).of('unaffected')).toMatchObject([{ why: 'blocked' }, { why: 'no-target' }]);
  await gm.do('dismiss', { as: 'Ann' });
  await cast('Ann', 'Zap', 'Orc');
  expect(await hp('Ann', 'Orc')).toEqual([40, 35]);
});

test('Ember Field acts once a round on whoever enters it or begins a turn in it', async () => {
  const game = await arena({ Ann: 'A1', Orc: 'F5', Bo: 'C5', Imp: 'Z9', Cy: 'Z20' });
  const { gm, bo, cast, dice, hp, next, until, encounter } = game;
  dice(1, 1);
  await cast('Ann', 'Ember Field', 'F5');
  expect((await encounter()).zones[0].squares).toHaveLength(25);
  expect((await next()).of('zone-acts')).toEqual([]);
  await next();
  const before = await storedState(game);
  dice(2, 2);
  expect(namesIn((await bo.do('move', { square: 'I5' })).of('zone-acts'))).toEqual(['Bo']);
  expect(await hp('Orc', 'Bo')).toEqual([38, 36]);
  await undo(gm);
  expect(await storedState(game)).toEqual(before);
  await until('Ann');
  dice(3, 3);
  await next();
  expect(await hp('Orc', 'Bo')).toEqual([32, 40]);
  await gm.do('damage', { character: 'Ann', amount: '99' });
  expect((await encounter()).zones).toEqual([]);
});

test('Blink asks for the square, or takes it from the target', async () => {
  const { ann, cast, squareOf } = await arena({ Ann: 'A1', Orc: 'B1' });
  const asked = await cast('Ann', 'Blink');
  expect(asked.question?.options).toHaveLength(47);
  await asked.answer('G7');
  expect(await squareOf('Ann')).toBe('G7');
  expect(await ann.refused('cast', { spell: 'Blink', target: 'B1' })).toContain('B1 is not free');
  expect(await ann.refused('cast', { spell: 'Blink', target: 'N7' })).toContain('N7 is 7 away');
  await cast('Ann', 'Blink', 'M7');
  expect(await squareOf('Ann')).toBe('M7');
});

test('a range is enforced where it can be measured, and stated where it cannot', async () => {
  const { gm, cast } = await arena({ Ann: 'A1', Orc: 'C1' }, written('Touch', 'damage 1', { range: '1' }));
  expect((await cast('Ann', 'Touch', 'Imp')).of('distance-unchecked')).toMatchObject([{ squares: 1 }]);
  expect(await gm.refused('cast', { as: 'Ann', spell: 'Touch', target: 'Orc' })).toBe(
    'Touch reaches 1 square, and Orc is 2 away.',
  );
});

test('a chain says which named target it could not reach', async () => {
  const { cast } = await arena(
    { Ann: 'A1', Orc: 'C1', Imp: 'H1' },
    written('Spark', 'damage 3', { chain: '2 within 4' }),
  );
  expect(told(await cast('Ann', 'Spark', 'Orc, Imp'))).toContain('Imp is out of the spell’s reach');
});

test('a map’s wall stops an area, a push and a teleport', async () => {
  const gale = written('Gale', 'damage 1; push 5', { area: 'radius 9' });
  const { gm, ann, cast, place, hp, squareOf, grant } = await arena({}, gale);
  await gm.do('drawMap', { plan: '....#...\n....#...\n....#...', fog: false });
  await place({ Ann: 'A2', Orc: 'B2', Imp: 'F2', Bo: 'G1', Cy: 'G3' });
  await cast('Ann', 'Gale');
  expect([await hp('Orc', 'Imp'), await squareOf('Orc')]).toEqual([[39, 40], 'D2']);
  await grant('Ann', 'Blink');
  expect(await ann.refused('cast', { spell: 'Blink', target: 'F1' })).toContain('F1 is behind a wall');
});
