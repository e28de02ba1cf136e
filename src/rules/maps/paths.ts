import { DIRECTIONS, distance, footprint, type Square } from '../model/grid.js';
import { SquareSet } from './square-set.js';
import type { Terrain } from './terrain.js';

/** A square that can be walked to, and how. */
export interface Reach {
  square: Square;
  steps: number;
  previous?: Reach;
}

/** Straight steps are tried first, so that of equally short paths the one found does not zigzag. */
const STEPS = DIRECTIONS.toSorted((a, b) => Math.abs(a.column * a.row) - Math.abs(b.column * b.row)).map(
  ({ column, row }): Square => ({ column, row }),
);

/** Every square that can be walked to, nearest first, starting with `from`. Creatures are no obstacle. */
export function* walkFrom(terrain: Terrain, from: Square, size = 1): Generator<Reach> {
  const found = SquareSet.of(terrain, [from]);
  const queue: Reach[] = [{ square: from, steps: 0 }];
  for (const reach of queue) {
    yield reach;
    for (const direction of STEPS) {
      const column = reach.square.column + direction.column;
      const row = reach.square.row + direction.row;
      if (found.hasAt(column, row) || !terrain.canStep(reach.square, direction, size)) continue;
      found.addAt(column, row);
      queue.push({ square: { column, row }, steps: reach.steps + 1, previous: reach });
    }
  }
}

/** The squares entered along a shortest open path, ending with `to`. Its length is the distance moved. */
export function shortestPath(terrain: Terrain, from: Square, to: Square, size = 1): Square[] | undefined {
  for (const reach of walkFrom(terrain, from, size)) {
    if (distance(reach.square, to) > 0) continue;
    const path: Square[] = [];
    for (let step = reach; step.previous; step = step.previous) path.push(step.square);
    return path.reverse();
  }
  return undefined;
}

/** The free places nearest to `centre` on foot, for creatures of one size. There may be fewer than `count`. */
export function freeSquaresAround(
  terrain: Terrain,
  centre: Square,
  taken: readonly Square[],
  count: number,
  size = 1,
): Square[] {
  const occupied = SquareSet.of(terrain, [centre, ...taken]);
  const free: Square[] = [];
  let ring: Reach[] = [];
  const fill = (): void => {
    const inReadingOrder = ring
      .map(({ square }) => square)
      .sort((a, b) => a.row - b.row || a.column - b.column);
    for (const square of inReadingOrder) {
      if (free.length >= count || !terrain.fits(square, size)) continue;
      const covered = footprint(square, size);
      if (covered.some((each) => occupied.has(each))) continue;
      for (const each of covered) occupied.add(each);
      free.push(square);
    }
    ring = [];
  };
  for (const reach of walkFrom(terrain, centre)) {
    if (reach.steps !== ring[0]?.steps) fill();
    if (free.length >= count) break;
    ring.push(reach);
  }
  fill();
  return free;
}
