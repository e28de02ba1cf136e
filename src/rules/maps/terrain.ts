import { distance, footprint, isOn, shifted, squareName, type Grid, type Square } from '../model/grid.js';
import { UNIT, type Door, type Segment } from '../model/map.js';
import { fieldOfView } from './field-of-view.js';
import { centrePoint, diagonalsOf, meets, squaresNear, type Point } from './segments.js';
import type { SquareSet } from './square-set.js';

/** What stops sight, spells and feet. */
export interface Obstacle {
  kind: 'wall' | 'door' | 'spell';
  /** As it reads in a sentence: "a wall", "a closed door", or the name of the spell that made it. */
  name: string;
  /** The square where a line meets it. */
  at: Square;
}

export interface SpellWall {
  name: string;
  squares: readonly Square[];
}

export interface TerrainParts extends Grid {
  walls?: readonly Segment[];
  solid?: Iterable<Square>;
  doors?: readonly Door[];
  spellWalls?: readonly SpellWall[];
  /** More barriers. Walls are given so, and what was worked out about them outlasts the opening of a door. */
  base?: Terrain;
}

interface Barrier extends Omit<Obstacle, 'at'> {
  line: Segment;
}

/** Enough for a party and the squares that it has just walked through. */
const VIEWS_KEPT = 96;
const STEP = { unknown: 0, open: 1, shut: 2 };

export const obstacleText = ({ name, at }: Obstacle): string => `${name} at ${squareName(at)}`;

/** The geometry of one map at one moment. It never changes, so it keeps what it works out. */
export class Terrain implements Grid {
  readonly columns: number;
  readonly rows: number;
  readonly #barriers: Barrier[];
  readonly #base: Terrain | undefined;
  readonly #views = new Map<string, SquareSet>();
  #bySquare: Map<number, Segment[]> | undefined;
  /** Nine for each square: to itself and to each neighbour. */
  #steps: Uint8Array | undefined;

  constructor({ columns, rows, walls = [], solid = [], doors = [], spellWalls = [], base }: TerrainParts) {
    this.columns = columns;
    this.rows = rows;
    this.#base = base;
    const barriers = (kind: Obstacle['kind'], name: string, lines: readonly Segment[]): Barrier[] =>
      lines.map((line) => ({ kind, name, line }));
    const shut = doors.filter(({ state }) => state !== 'open').map(({ line }) => line);
    this.#barriers = [
      ...barriers('wall', 'a wall', [...walls, ...[...solid].flatMap(diagonalsOf)]),
      ...barriers('door', 'a closed door', shut),
      ...spellWalls.flatMap(({ name, squares }) => barriers('spell', name, squares.flatMap(diagonalsOf))),
    ];
  }

  /** K4: the first thing that the line between two squares' centres crosses or touches. */
  obstacleBetween(from: Square, to: Square): Obstacle | undefined {
    if (distance(from, to) === 0) return undefined;
    const [a, b] = [centrePoint(from), centrePoint(to)];
    let first: { barrier: Barrier; share: number } | undefined;
    for (const barrier of this.#barriersMet(a, b)) {
      const share = shareBefore(a, b, barrier.line);
      if (!first || share < first.share) first = { barrier, share };
    }
    if (!first) return undefined;
    // Just short of it, so that a wall on an edge is placed on the near side.
    const share = Math.max(0, first.share - 1e-6);
    const along = (start: number, end: number): number => Math.floor((start + (end - start) * share) / UNIT);
    const { kind, name } = first.barrier;
    return { kind, name, at: { column: along(a.x, b.x), row: along(a.y, b.y) } };
  }

  /** Every square with a clear line to `from`, and `from` itself. The set is shared, so do not change it. */
  visibleFrom(from: Square): SquareSet {
    const key = squareName(from);
    const lines = (): Segment[] => this.#barriers.map(({ line }) => line);
    const view = this.#views.get(key) ?? fieldOfView(this, lines(), from, this.#base?.visibleFrom(from));
    // Put back last, so that the first is the one least recently used.
    this.#views.delete(key);
    this.#views.set(key, view);
    const [oldest = key] = this.#views.keys();
    if (this.#views.size > VIEWS_KEPT) this.#views.delete(oldest);
    return view;
  }

  /** K4: those of an area's squares that are on the map and in a clear line from its origin. */
  reached(origin: Square, squares: Iterable<Square>): Square[] {
    const view = this.visibleFrom(origin);
    return [...squares].filter((square) => view.has(square));
  }

  /** Whether a creature of this size fits with its top left on the square: on the map, with no wall through it. */
  fits(square: Square, size = 1): boolean {
    const covered = footprint(square, size);
    return covered.every(
      (one) =>
        isOn(this, one) && covered.every((other) => distance(one, other) > 1 || this.#isOpen(one, other)),
    );
  }

  /** Whether a creature can take one step in a direction. */
  canStep(from: Square, direction: Square, size = 1): boolean {
    const isOpen = (square: Square): boolean => {
      const next = shifted(square, direction);
      return isOn(this, next) && this.#isOpen(square, next);
    };
    if (size === 1) return isOpen(from);
    return footprint(from, size).every(isOpen) && this.fits(shifted(from, direction), size);
  }

  /** Goes in a straight line, and stops at a wall or the edge. */
  travel(from: Square, direction: Square, squares: number, size = 1): Square {
    let here = from;
    for (let left = squares; left > 0 && this.canStep(here, direction, size); left--)
      here = shifted(here, direction);
    return here;
  }

  indexOf({ column, row }: Square): number {
    return row * this.columns + column;
  }

  #barriersMet(a: Point, b: Point): Barrier[] {
    const met = this.#barriers.filter(({ line }) => meets(a, b, line));
    return this.#base ? [...this.#base.#barriersMet(a, b), ...met] : met;
  }

  /** For a square and itself, or two that touch: the line between them runs through no other square. */
  #isOpen(from: Square, to: Square): boolean {
    // One who has grown past the edge may step back in.
    if (!isOn(this, from)) return true;
    if (this.#base && !this.#base.#isOpen(from, to)) return false;
    const steps = (this.#steps ??= new Uint8Array(9 * this.columns * this.rows));
    const step = 9 * this.indexOf(from) + 3 * (to.row - from.row + 1) + to.column - from.column + 1;
    if (steps[step] === STEP.unknown) {
      const bySquare = (this.#bySquare ??= this.#sortBySquare());
      const [a, b] = [centrePoint(from), centrePoint(to)];
      const isBlocked = (square: Square): boolean =>
        bySquare.get(this.indexOf(square))?.some((line) => meets(a, b, line)) ?? false;
      steps[step] = isBlocked(from) || isBlocked(to) ? STEP.shut : STEP.open;
    }
    return steps[step] === STEP.open;
  }

  #sortBySquare(): Map<number, Segment[]> {
    const bySquare = new Map<number, Segment[]>();
    for (const { line } of this.#barriers) {
      for (const square of squaresNear(line).filter((each) => isOn(this, each))) {
        const index = this.indexOf(square);
        if (!bySquare.get(index)?.push(line)) bySquare.set(index, [line]);
      }
    }
    return bySquare;
  }
}

/** How much of the way from `a` to `b` lies before a segment that the line is known to meet. */
function shareBefore(a: Point, b: Point, [x1, y1, x2, y2]: Segment): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const turn = dx * (y2 - y1) - dy * (x2 - x1);
  if (turn !== 0) return ((x1 - a.x) * (y2 - y1) - (y1 - a.y) * (x2 - x1)) / turn;
  const shareAt = (x: number, y: number): number => ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy);
  return Math.max(0, Math.min(shareAt(x1, y1), shareAt(x2, y2)));
}
