import { DIRECTIONS, distance, isOn, shifted, squareName, type Grid, type Square } from '../model/grid.js';
import { UNIT, type Door, type Segment } from '../model/map.js';
import { fieldOfView } from './field-of-view.js';
import { LineIndex, stepBit } from './line-index.js';
import { centrePoint, diagonalsOf, type Point } from './segments.js';
import type { SquareSet } from './square-set.js';

/** What stops spells and feet, and sight too unless it is a window. */
export interface Barrier {
  kind: 'wall' | 'window' | 'door' | 'spell';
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
  windows?: readonly Segment[];
  doors?: readonly Door[];
  spellWalls?: readonly SpellWall[];
  /** More barriers. Walls are given so, and what was worked out about them outlasts the opening of a door. */
  base?: Terrain;
}

/** Barriers of one kind, whose lines are numbered from `first` up to the next group's. */
interface Group extends Omit<Barrier, 'at'> {
  first: number;
}

/** Enough for a party and the squares that it has just walked through. */
const VIEWS_KEPT = 96;
/** In squares and lines to visit: a few views of the largest map. */
const LONG_WORK = 80_000;
const EVERY_STEP = 0b111_111_111;
/** Marks a set of steps as worked out, since it may be empty. */
const KNOWN = EVERY_STEP + 1;
const [WEST, EAST, NORTH, SOUTH] = [0b001_001_001, 0b100_100_100, 0b000_000_111, 0b111_000_000];

/** The steps from a square that stay within a grid which holds it. */
const stepsWithin = (columns: number, rows: number, column: number, row: number): number =>
  EVERY_STEP &
  ~(
    (column ? 0 : WEST) |
    (column < columns - 1 ? 0 : EAST) |
    (row ? 0 : NORTH) |
    (row < rows - 1 ? 0 : SOUTH)
  );

export const barrierText = ({ name, at }: Barrier): string => `${name} at ${squareName(at)}`;

/** The geometry of one map at one moment. It never changes, so it keeps what it works out. */
export class Terrain implements Grid {
  readonly columns: number;
  readonly rows: number;
  readonly #lines: LineIndex;
  readonly #groups: Group[] = [];
  readonly #base: Terrain | undefined;
  /** The base's, then this one. */
  readonly #layers: Terrain[];
  /** The lines of every layer, less the windows. */
  readonly #opaque: LineIndex[];
  readonly #hasWindows: boolean;
  readonly #views = new Map<string, SquareSet>();
  /** For each square, the steps that are open from it. */
  #steps: Uint16Array | undefined;

  constructor(parts: TerrainParts) {
    const { columns, rows, walls = [], solid = [], windows = [], doors = [], spellWalls = [], base } = parts;
    this.columns = columns;
    this.rows = rows;
    this.#base = base;
    this.#layers = base ? [...base.#layers, this] : [this];
    const lines: Segment[] = [];
    const add = (
      kind: Barrier['kind'],
      name: string,
      thin: readonly Segment[],
      filled: Iterable<Square>,
    ): void => {
      this.#groups.push({ kind, name, first: lines.length });
      lines.push(...thin);
      for (const square of filled) lines.push(...diagonalsOf(square));
    };
    add('wall', 'a wall', walls, solid);
    add(
      'door',
      'a closed door',
      doors.filter(({ state }) => state !== 'open').map(({ line }) => line),
      [],
    );
    for (const { name, squares } of spellWalls) add('spell', name, [], squares);
    const opaque = new LineIndex(this, [...lines]);
    add('window', 'a window', windows, []);
    this.#lines = windows.length ? new LineIndex(this, lines) : opaque;
    this.#opaque = [...(base ? base.#opaque : []), opaque];
    this.#hasWindows = windows.length > 0 || (base !== undefined && base.#hasWindows);
  }

  /** K4: whether the line between two squares' centres crosses and touches nothing. */
  isClear(from: Square, to: Square): boolean {
    const [a, b] = [centrePoint(from), centrePoint(to)];
    return distance(from, to) === 0 || !this.#layers.some((layer) => layer.#lines.meets(a, b));
  }

  /** The same for sight, which passes windows. */
  isInSight(from: Square, to: Square): boolean {
    const [a, b] = [centrePoint(from), centrePoint(to)];
    return distance(from, to) === 0 || !this.#opaque.some((lines) => lines.meets(a, b));
  }

  /** The first thing in the way of that line. Of several at one point, it is the first that was given. */
  obstacleBetween(from: Square, to: Square): Barrier | undefined {
    if (distance(from, to) === 0) return undefined;
    const [a, b] = [centrePoint(from), centrePoint(to)];
    let first: { layer: Terrain; id: number; share: number } | undefined;
    for (const layer of this.#layers) {
      layer.#lines.meets(a, b, (id) => {
        const share = shareBefore(a, b, layer.#lines.line(id));
        if (
          !first ||
          share < first.share ||
          (share === first.share && layer === first.layer && id < first.id)
        )
          first = { layer, id, share };
        return false;
      });
    }
    if (!first) return undefined;
    const { layer, id } = first;
    // Just short of it, so that a wall on an edge is placed on the near side.
    const share = Math.max(0, first.share - 1e-6);
    const along = (start: number, end: number): number => Math.floor((start + (end - start) * share) / UNIT);
    const { kind, name } = layer.#groups.reduce((found, group) => (group.first <= id ? group : found));
    return { kind, name, at: { column: along(a.x, b.x), row: along(a.y, b.y) } };
  }

  /** Every square in sight of `from`, also through windows, and `from` itself. The set is shared, so do not change it. */
  visibleFrom(from: Square): SquareSet {
    const key = squareName(from);
    const view = this.#views.get(key) ?? fieldOfView(this, this.#opaque, from);
    // Put back last, so that the first is the one least recently used.
    this.#views.delete(key);
    this.#views.set(key, view);
    const [oldest = key] = this.#views.keys();
    if (this.#views.size > VIEWS_KEPT) this.#views.delete(oldest);
    return view;
  }

  /** Whether those of these squares' views that are not yet known may take more than a few milliseconds. */
  isSlowToSeeFrom(eyes: readonly Square[]): boolean {
    const each = this.#layers.reduce(
      (sum, layer) => sum + layer.#lines.entries.length,
      this.columns * this.rows,
    );
    return each * eyes.filter((eye) => !this.#views.has(squareName(eye))).length > LONG_WORK;
  }

  /** K4: those of an area's squares that are on the map and in a clear line from its origin. */
  reached(origin: Square, squares: readonly Square[]): Square[] {
    const radius = squares.reduce((most, square) => Math.max(most, distance(origin, square)), 0);
    const view = this.reachedFrom(origin, radius);
    return squares.filter((square) => view.has(square));
  }

  /** The squares with a clear line to `origin`, at least as far as the radius. The set may be shared. */
  reachedFrom(origin: Square, radius: number): SquareSet {
    const inSight = this.#hasWindows ? undefined : this.#views.get(squareName(origin));
    return (
      inSight ??
      fieldOfView(
        this,
        this.#layers.map((layer) => layer.#lines),
        origin,
        radius,
      )
    );
  }

  /** Whether a creature of this size fits with its top left on the square: on the map, with no wall through it. */
  fits({ column, row }: Square, size = 1): boolean {
    if (column < 0 || row < 0 || column + size > this.columns || row + size > this.rows) return false;
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) {
        if (stepsWithin(size, size, across, down) & ~this.#stepsFrom(column + across, row + down))
          return false;
      }
    }
    return true;
  }

  /** The `stepBit`s of the steps that are open from every square that a creature covers. */
  stepsFrom({ column, row }: Square, size: number): number {
    let open = EVERY_STEP;
    for (let down = 0; down < size; down++)
      for (let across = 0; across < size; across++) open &= this.#stepsFrom(column + across, row + down);
    return open;
  }

  /** Whether a creature can take one step in a direction. */
  canStep(from: Square, direction: Square, size = 1): boolean {
    const isOpen = (this.stepsFrom(from, size) & stepBit(direction.column, direction.row)) !== 0;
    return isOpen && (size === 1 || this.fits(shifted(from, direction), size));
  }

  /** Goes in a straight line, and stops at a wall or the edge. */
  travel(from: Square, direction: Square, squares: number, size = 1): Square {
    let here = from;
    for (let left = squares; left > 0 && this.canStep(here, direction, size); left--)
      here = shifted(here, direction);
    return here;
  }

  #stepsFrom(column: number, row: number): number {
    const { columns, rows } = this;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return this.#stepsBackIn({ column, row });
    const steps = (this.#steps ??= new Uint16Array(columns * rows));
    return (steps[row * columns + column] ||=
      KNOWN |
      ((this.#base ? this.#base.#stepsFrom(column, row) : stepsWithin(columns, rows, column, row)) &
        ~this.#lines.stepsBarred(column, row)));
  }

  /** One who has grown past the edge may step back in. */
  #stepsBackIn(from: Square): number {
    return DIRECTIONS.filter((way) => isOn(this, shifted(from, way))).reduce(
      (steps, { column, row }) => steps | stepBit(column, row),
      0,
    );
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
