import { DIRECTIONS, distance, footprint, isOn, type Square } from '../model/grid.js';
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

/** Most paths are nearly straight, so the search is first kept to those with only so many steps more. */
const DETOURS = [2, 12, Infinity];

/** The squares found so far from one start, nearest first. With `within`, it keeps to those squares. */
class Search {
  readonly queue: Reach[];
  /** False once a square has been left out as too far. */
  isComplete = true;
  readonly #found: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    from: Square,
    private readonly size: number,
    private readonly within: SquareSet | undefined,
  ) {
    this.queue = [{ square: from, steps: 0, previous: undefined }];
    this.#found = new Uint8Array(terrain.columns * terrain.rows);
    if (isOn(terrain, from)) this.#found[from.row * terrain.columns + from.column] = 1;
  }

  /** Queues the neighbours that have not been found, unless they are more than `most` steps from `goal`. */
  stepFrom(reach: Reach, goal = reach.square, most = Infinity): void {
    const { terrain, size } = this;
    const from = reach.square;
    const open = terrain.stepsFrom(from, size);
    for (let way = 0, step = STEPS[0]; step; step = STEPS[++way]) {
      const column = from.column + step.column;
      const row = from.row + step.row;
      const index = row * terrain.columns + column;
      if (!(open & step.bit) || this.#found[index]) continue;
      this.#found[index] = 1;
      const square = { column, row };
      if (this.within && !footprint(square, size).every((each) => this.within?.has(each))) continue;
      if (distance(square, goal) > most) this.isComplete = false;
      else if (size === 1 || terrain.fits(square, size))
        this.queue.push({ square, steps: reach.steps + 1, previous: reach });
    }
  }
}

/** Every square that can be walked to, nearest first, starting with `from`. Creatures are no obstacle. */
export function* walkFrom(terrain: Terrain, from: Square, size = 1, within?: SquareSet): Generator<Reach> {
  const search = new Search(terrain, from, size, within);
  for (const reach of search.queue) {
    yield reach;
    search.stepFrom(reach);
  }
}

/** The squares entered along a shortest open path, ending with `to`. Its length is the distance moved. */
export function shortestPath(
  terrain: Terrain,
  from: Square,
  to: Square,
  size = 1,
  within?: SquareSet,
): Square[] | undefined {
  for (const detour of DETOURS) {
    const longest = distance(from, to) + detour;
    const search = new Search(terrain, from, size, within);
    for (const reach of search.queue) {
      if (distance(reach.square, to) === 0) return pathTo(reach);
      search.stepFrom(reach, to, longest - reach.steps - 1);
    }
    if (search.isComplete) break;
  }
  return undefined;
}

function pathTo(reach: Reach): Square[] {
  const path: Square[] = [];
  for (let step = reach; step.previous; step = step.previous) path.push(step.square);
  return path.reverse();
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
