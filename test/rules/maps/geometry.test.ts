import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeSquaresAround, shortestPath, walkFrom } from '../../../src/rules/maps/paths.js';
import { readPlan } from '../../../src/rules/maps/plan.js';
import { SquareSet } from '../../../src/rules/maps/square-set.js';
import { terrainOf } from '../../../src/rules/maps/terrain-cache.js';
import { barrierText, Terrain } from '../../../src/rules/maps/terrain.js';
import { distance, footprint, parseSquare, squareName } from '../../../src/rules/model/grid.js';

const GRID = { columns: 7, rows: 6 };
const SQUARES = Array.from({ length: 42 }, (_, index) => ({ column: index % 7, row: Math.floor(index / 7) }));
const at = (name) => parseSquare(name, { columns: 100, rows: 100 });

/** The slow way: solve for where two segments meet, in exact fractions. */
function touch([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const divisor = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const within = (part) => (divisor > 0 ? part >= 0 && part <= divisor : part <= 0 && part >= divisor);
  if (divisor !== 0) {
    return (
      within((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) &&
      within((cx - ax) * (by - ay) - (cy - ay) * (bx - ax))
    );
  }
  const liesOn = (x, y, x1, y1, x2, y2) =>
    (x - x1) * (y2 - y1) === (y - y1) * (x2 - x1) && (x - x1) * (x - x2) + (y - y1) * (y - y2) <= 0;
  return liesOn(ax, ay, cx, cy, dx, dy) || liesOn(cx, cy, ax, ay, bx, by) || liesOn(dx, dy, ax, ay, bx, by);
}

function slowlyClear({ walls, doors, solid }, from, to) {
  if (from === to) return true;
  const edges = solid.flatMap(({ column: c, row: r }) =>
    [
      [c, r, c + 1, r],
      [c + 1, r, c + 1, r + 1],
      [c, r + 1, c + 1, r + 1],
      [c, r, c, r + 1],
    ].map((edge) => edge.map((value) => value * 1000)),
  );
  const line = [from.column, from.row, to.column, to.row].map((value) => value * 1000 + 500);
  const shut = doors.filter(({ state }) => state !== 'open').map((door) => door.line);
  return ![...walls, ...shut, ...edges].some((wall) => touch(line, wall));
}

// Mostly on corners and centres, where lines graze wall ends and run along walls.
const coordinate = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 0, max: 14 }).map((halves) => halves * 500) },
  { weight: 1, arbitrary: fc.integer({ min: 0, max: 7000 }) },
);
const reach = fc.integer({ min: -5, max: 5 }).map((halves) => halves * 500);
const segment = fc
  .tuple(coordinate, coordinate, reach, reach)
  .filter(([, , dx, dy]) => dx !== 0 || dy !== 0)
  .map(([x, y, dx, dy]) => [x, y, x + dx, y + dy]);
const maps = fc.record({
  walls: fc.array(segment, { maxLength: 9 }),
  doors: fc.array(fc.record({ line: segment, state: fc.constantFrom('open', 'closed', 'locked') }), {
    maxLength: 3,
  }),
  solid: fc.subarray(SQUARES, { maxLength: 3 }),
});

/** As the rules build it: the doors over the walls. */
const layered = ({ doors, ...built }) =>
  new Terrain({ ...GRID, doors, base: new Terrain({ ...GRID, ...built }) });

test('K4 sight agrees with the slow way, and is the same in both directions', () => {
  const check = (parts) => {
    const terrain = layered(parts);
    const table = (clear) => SQUARES.map((a) => SQUARES.map((b) => +clear(a, b)).join(''));
    const expected = table((a, b) => slowlyClear(parts, a, b));
    expect(table((a, b) => !terrain.obstacleBetween(a, b))).toEqual(expected);
    expect(table((a, b) => terrain.isClear(a, b))).toEqual(expected);
    for (const from of SQUARES.filter((_, index) => index % 5 === 0)) {
      const area = SQUARES.filter((to) => distance(from, to) <= 2);
      expect(terrain.reached(from, area)).toEqual(area.filter((to) => slowlyClear(parts, from, to)));
    }
    expect(table((a, b) => terrain.visibleFrom(a).has(b))).toEqual(expected);
    expect(table((a, b) => terrain.visibleFrom(b).has(a))).toEqual(expected);
  };
  fc.assert(fc.property(maps, check), { seed: 13, numRuns: 150 });
});

test('walking distances agree with relaxing every step until nothing changes', () => {
  const check = (parts, from) => {
    const steps = new Map([[from, 0]]);
    const pairs = SQUARES.flatMap((a) => SQUARES.map((b) => [a, b])).filter(
      ([a, b]) =>
        Math.abs(a.column - b.column) < 2 && Math.abs(a.row - b.row) < 2 && slowlyClear(parts, a, b),
    );
    for (let round = 0; round < SQUARES.length; round++) {
      for (const [a, b] of pairs)
        if (steps.get(a) + 1 < (steps.get(b) ?? Infinity)) steps.set(b, steps.get(a) + 1);
    }
    const walked = [...walkFrom(layered(parts), from)];
    expect(new Map(walked.map((each) => [squareName(each.square), each.steps]))).toEqual(
      new Map([...steps].map(([square, count]) => [squareName(square), count])),
    );
  };
  fc.assert(fc.property(maps, fc.constantFrom(...SQUARES), check), { seed: 13, numRuns: 100 });
});

test('K4 sight agrees with the slow way across the largest map, also from past its edge', () => {
  const grid = { columns: 100, rows: 100 };
  const all = footprint({ column: 0, row: 0 }, 100);
  const far = fc.oneof(
    fc.nat(200).map((halves) => halves * 500),
    fc.nat(100_000),
  );
  const short = fc
    .tuple(far, far, reach, reach)
    .filter(([, , dx, dy]) => dx || dy)
    .map(([x, y, dx, dy]) => [x, y, x + dx, y + dy]);
  const long = fc.tuple(far, far, far, far).filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2);
  const check = (some, one, column, row) => {
    const parts = { walls: [...some, one], doors: [], solid: [] };
    const from = all.find((square) => square.column === column && square.row === row) ?? { column, row };
    const terrain = new Terrain({ ...grid, ...parts });
    const expected = SquareSet.of(
      grid,
      all.filter((to) => slowlyClear(parts, from, to)),
    ).toString();
    expect(terrain.visibleFrom(from).toString()).toBe(expected);
    expect(
      SquareSet.of(
        grid,
        all.filter((to) => terrain.isClear(from, to)),
      ).toString(),
    ).toBe(expected);
  };
  const place = fc.nat(101);
  fc.assert(fc.property(fc.array(short, { minLength: 25, maxLength: 25 }), long, place, place, check), {
    seed: 13,
    numRuns: 12,
  });
});

test('a path is the one that a walk in every direction finds first, whatever the size', () => {
  const grid = { columns: 18, rows: 18 };
  const square = fc.record({ column: fc.nat(17), row: fc.nat(17) });
  const fence = fc
    .tuple(fc.nat(18), fc.nat(6), fc.integer({ min: 8, max: 18 }))
    .map(([x, top, bottom]) => [x, top, x, bottom].map((each) => each * 1000));
  const check = (walls, solid, from, to, size) => {
    const terrain = new Terrain({ ...grid, walls, solid });
    const goal = [...walkFrom(terrain, from, size)].find(
      (each) => squareName(each.square) === squareName(to),
    );
    const pathTo = (end) => (end.previous ? [...pathTo(end.previous), end.square] : []);
    expect(shortestPath(terrain, from, to, size)).toEqual(goal && pathTo(goal));
  };
  const size = fc.integer({ min: 1, max: 3 });
  fc.assert(fc.property(fc.array(fence, { maxLength: 4 }), fc.array(square), square, square, size, check), {
    seed: 13,
    numRuns: 300,
  });
});

test('a copy of a map keeps what was worked out, and a change to it does not', () => {
  const map = { ...GRID, walls: [[1000, 0, 1000, 6000]], solid: '' };
  const doors = [{ line: [3000, 0, 3000, 6000], state: 'closed' }];
  const terrain = terrainOf(map, doors, []);
  expect(terrainOf(map, [{ ...doors[0], state: 'open' }], []).isClear(at('B1'), at('G1'))).toBe(true);
  expect(terrainOf(structuredClone(map), structuredClone(doors), [])).toBe(terrain);
  expect(terrain.isClear(at('A1'), at('B1'))).toBe(false);
  expect(
    terrainOf({ ...map, walls: [[1000, 1000, 1000, 6000]] }, doors, []).isClear(at('A1'), at('B1')),
  ).toBe(true);
});

test('a set of squares is stored as one digit for four, and ignores what is past its grid', () => {
  expect(SquareSet.of(GRID, ['A1', 'D1', 'D5', 'E5', 'H1'].map(at)).toString()).toBe('900000081');
  expect([...new SquareSet(GRID, '900000081')].map(squareName)).toEqual(['A1', 'D1', 'D5', 'E5']);
  expect(new SquareSet(GRID, 'f'.repeat(20)).toString()).toBe('ffffffffff3');
});

function built(lines, state = 'closed', spellWalls = []) {
  const plan = readPlan(lines.join('\n'));
  const doors = plan.doors.map((door) => ({ ...door, state }));
  return new Terrain({ ...plan, solid: new SquareSet(plan, plan.solid), doors, spellWalls });
}
const HALL = ['...#...', '...+...', '...#...', '...#...', '.......'];

test('the first obstacle is named, with its square', () => {
  const between = (terrain, from, to) => barrierText(terrain.obstacleBetween(at(from), at(to)));
  expect(between(built(HALL), 'A2', 'G2')).toBe('a closed door at D2');
  expect(between(built(HALL), 'A3', 'G3')).toBe('a wall at D3');
  expect(built(HALL, 'open').obstacleBetween(at('A2'), at('G2'))).toBeUndefined();
  const conjured = built(HALL, 'locked', [{ name: 'Stone Wall', squares: [at('F2')] }]);
  expect(between(conjured, 'G2', 'A2')).toBe('Stone Wall at F2');
  expect(between(conjured, 'A2', 'G2')).toBe('a closed door at D2');
});

test('a path goes round walls without cutting corners, and a large creature needs room', () => {
  const path = (terrain, size) => shortestPath(terrain, at('B2'), at('F2'), size)?.map(squareName).join(' ');
  expect(path(built(HALL, 'open'))).toBe('C2 D2 E2 F2');
  expect(path(built(HALL))).toBe('B3 B4 C5 D5 E5 E4 E3 F2');
  expect(path(built(HALL, 'open'), 2)).toBeUndefined();
  expect(path(built([...HALL, '.......']), 2)).toBe('B3 B4 B5 C5 D5 E5 E4 E3 F2');
  expect(squareName(built(HALL).travel(at('A3'), { column: 1, row: 0 }, 6))).toBe('C3');
  expect(freeSquaresAround(built(['..#.', '..#.']), at('B1'), [at('A2')], 5).map(squareName)).toEqual([
    'A1',
    'B2',
  ]);
});

test('squares go on past Z, as far as the grid does', () => {
  expect(['Z1', 'aa1', 'AZ 9', 'CV100'].map(at)).toEqual([
    { column: 25, row: 0 },
    { column: 26, row: 0 },
    { column: 51, row: 8 },
    { column: 99, row: 99 },
  ]);
  expect(['CW1', 'A101', 'A0', '1A'].map(at)).toEqual([undefined, undefined, undefined, undefined]);
  expect([25, 26, 52, 99].map((column) => squareName({ column, row: 0 }))).toEqual([
    'Z1',
    'AA1',
    'BA1',
    'CV1',
  ]);
});

test.each([
  [' \n ', /empty/],
  ['##\n#x', /“x” at B2/],
  ['#'.repeat(101), /101 by 1 squares, and the limit is 100 by 100/],
])('the plan %j is refused', (plan, cause) => {
  expect(() => readPlan(plan)).toThrow(cause);
});
