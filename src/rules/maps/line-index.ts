import { LIMITS } from '../limits.js';
import type { Grid } from '../model/grid.js';
import { UNIT, type Segment } from '../model/map.js';
import { touches, type Point } from './segments.js';

/** A set of steps from one square has one bit for each neighbour, and one for standing still. */
export const stepBit = (across: number, down: number): number => 1 << (3 * down + across + 4);

/** The cell that holds a position. Those at the rim reach outward without end. */
const cellAt = (position: number, last: number): number =>
  Math.max(0, Math.min(last, Math.floor(position / UNIT + 0.5)));

/** Shared, since a trace is used up before the next is made. */
const traced = new Int32Array(6 * (LIMITS.mapSide + 1));
const always = (): boolean => true;

/**
 * Segments, filed under the cells that they touch. A cell has the centres of four squares as its corners,
 * and is numbered as the bottom right one, so a step never leaves its cell.
 */
export class LineIndex {
  /** Four for each line. */
  readonly ends: Float64Array;
  /** A cell's lines are the `entries` from its start to the next cell's. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  readonly #columns: number;
  readonly #rows: number;

  constructor({ columns, rows }: Grid, lines: readonly Segment[]) {
    this.#columns = columns;
    this.#rows = rows;
    const ends = (this.ends = new Float64Array(4 * lines.length));
    lines.forEach((line, id) => {
      for (let part = 0; part < 4; part++) ends[4 * id + part] = line[part] ?? 0;
    });
    // Counted first, so that each cell can be given its place and then filled from its end.
    const starts = (this.starts = new Int32Array((columns + 1) * (rows + 1) + 1));
    this.#file(undefined);
    for (let cell = 1; cell < starts.length; cell++)
      starts[cell] = (starts[cell] ?? 0) + (starts[cell - 1] ?? 0);
    this.entries = new Int32Array(starts.at(-1) ?? 0);
    this.#file(this.entries);
  }

  #file(entries: Int32Array | undefined): void {
    const { ends, starts } = this;
    for (let at = 0; at < ends.length; at += 4) {
      const count = this.#trace(ends[at] ?? 0, ends[at + 1] ?? 0, ends[at + 2] ?? 0, ends[at + 3] ?? 0);
      for (let step = 0; step < count; step++) {
        const cell = traced[step] ?? 0;
        const start = (starts[cell] = (starts[cell] ?? 0) + (entries ? -1 : 1));
        if (entries) entries[start] = at / 4;
      }
    }
  }

  /** Puts into `traced` every cell that a segment touches, and perhaps a neighbour. Returns how many. */
  #trace(x1: number, y1: number, x2: number, y2: number): number {
    const left = Math.min(x1, x2);
    const right = Math.max(x1, x2);
    const slope = x1 === x2 ? 0 : (y2 - y1) / (x2 - x1);
    // One unit more each way, for those that are only touched.
    const last = cellAt(right + 1, this.#columns);
    let count = 0;
    let enters = x1 <= x2 ? y1 : y2;
    for (let column = cellAt(left - 1, this.#columns); column <= last; column++) {
      const edge = (column + 0.5) * UNIT;
      const isEnd = column === last || edge >= right;
      const leaves = isEnd ? (x1 <= x2 ? y2 : y1) : y1 + slope * (Math.max(left, edge) - x1);
      const bottom = cellAt(Math.max(enters, leaves) + 1, this.#rows);
      for (let row = cellAt(Math.min(enters, leaves) - 1, this.#rows); row <= bottom; row++)
        traced[count++] = column * (this.#rows + 1) + row;
      if (x1 !== x2) enters = leaves;
    }
    return count;
  }

  #touches(id: number, ax: number, ay: number, bx: number, by: number): boolean {
    const { ends } = this;
    const at = 4 * id;
    return touches(ax, ay, bx, by, ends[at] ?? 0, ends[at + 1] ?? 0, ends[at + 2] ?? 0, ends[at + 3] ?? 0);
  }

  /** Whether the line from `a` to `b` meets a segment whose id passes the test. One may be tested twice. */
  meets(a: Point, b: Point, test: (id: number) => boolean = always): boolean {
    const { starts, entries } = this;
    const count = entries.length && this.#trace(a.x, a.y, b.x, b.y);
    for (let step = 0; step < count; step++) {
      const cell = traced[step] ?? 0;
      for (let entry = starts[cell] ?? 0; entry < (starts[cell + 1] ?? 0); entry++) {
        const id = entries[entry] ?? 0;
        if (this.#touches(id, a.x, a.y, b.x, b.y) && test(id)) return true;
      }
    }
    return false;
  }

  /** The steps from a square of the grid that meet a segment. */
  stepsBarred(column: number, row: number): number {
    const { starts, entries } = this;
    // Its four cells are two runs of entries.
    const west = column * (this.#rows + 1) + row;
    const east = west + this.#rows + 1;
    if (starts[west] === starts[west + 2] && starts[east] === starts[east + 2]) return 0;
    const x = (column + 0.5) * UNIT;
    const y = (row + 0.5) * UNIT;
    let barred = 0;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const cell = (across > 0 ? east : west) + (down > 0 ? 1 : 0);
        for (let entry = starts[cell] ?? 0; entry < (starts[cell + 1] ?? 0); entry++) {
          if (!this.#touches(entries[entry] ?? 0, x, y, x + across * UNIT, y + down * UNIT)) continue;
          barred |= stepBit(across, down);
          break;
        }
      }
    }
    return barred;
  }

  line(id: number): Segment {
    const { ends } = this;
    return [ends[4 * id] ?? 0, ends[4 * id + 1] ?? 0, ends[4 * id + 2] ?? 0, ends[4 * id + 3] ?? 0];
  }
}
