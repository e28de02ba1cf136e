import { DIRECTIONS, footprint, isOn, type Square } from '../model/grid.js';
import { stepBit } from './line-index.js';
import { SquareSet } from './square-set.js';
import type { Terrain } from './terrain.js';

/** A square that can be walked to, and how. */
export interface Reach {
  square: Square;
  steps: number;
  previous?: Reach | undefined;
}

/** Straight steps are tried first, so that of equally short paths the one found does not zigzag. */
const STEPS = DIRECTIONS.toSorted((a, b) => Math.abs(a.column * a.row) - Math.abs(b.column * b.row)).map(
  ({ column, row }) => ({ column, row, bit: stepBit(column, row) }),
);

/** The squares found so far from one start, nearest first. */
class Search {
  readonly queue: Reach[];
  readonly #found: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    from: Square,
    private readonly size: number,
  ) {
    this.queue = [{ square: from, steps: 0, previous: undefined }];
    this.#found = new Uint8Array(terrain.columns * terrain.rows);
    if (isOn(terrain, from)) this.#found[from.row * terrain.columns + from.column] = 1;
  }

  stepFrom(reach: Reach): void {
    const { terrain, size } = this;
    const open = terrain.stepsFrom(reach.square, size);
    STEPS.forEach((step) => {
      const column = reach.square.column + step.column;
      const row = reach.square.row + step.row;
      const index = row * terrain.columns + column;
      if (!(open & step.bit) || this.#found[index]) return;
      this.#found[index] = 1;
      const square = { column, row };
      if (size === 1 || terrain.fits(square, size))
        this.queue.push({ square, steps: reach.steps + 1, previous: reach });
    });
  }
}

/** Every square that can be walked to, nearest first, starting with `from`. Creatures are no obstacle. */
export function* walkFrom(terrain: Terrain, from: Square, size = 1): Generator<Reach> {
  const search = new Search(terrain, from, size);
  for (const reach of search.queue) {
    yield reach;
    search.stepFrom(reach);
  }
}

/** The squares entered along a shortest open path, ending with `to`. Its length is the distance moved. */
export function shortestPath(terrain: Terrain, from: Square, to: Square, size = 1): Square[] | undefined {
  for (const reach of walkFrom(terrain, from, size)) {
    if (reach.square.column !== to.column || reach.square.row !== to.row) continue;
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
