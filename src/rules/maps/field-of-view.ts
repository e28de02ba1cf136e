import type { Grid, Square } from '../model/grid.js';
import { UNIT } from '../model/map.js';
import type { LineIndex } from './line-index.js';
import { centrePoint } from './segments.js';
import { FARTHEST, Shadows } from './shadows.js';
import { SquareSet } from './square-set.js';

/** A quarter of the compass, seen from one square. */
interface Quarter {
  /** 0 if it looks along x, and 1 if along y. */
  axis: number;
  /** 1 or -1. */
  way: number;
  /** The eye's place along that axis and along the other, and the grid's size, all in squares. */
  start: number;
  side: number;
  length: number;
  width: number;
  /** How far apart the numbers of neighbouring cells are, ahead and aside. */
  nextAhead: number;
  nextAside: number;
}

const shadows = new Shadows();

/**
 * Every square whose centre has a clear line to the centre of `from`. Each quarter of the compass is swept
 * outward, a row of squares at a time, and only as wide and as far as some of it is still lit.
 */
export function fieldOfView(
  grid: Grid,
  barriers: readonly LineIndex[],
  from: Square,
  radius = FARTHEST,
): SquareSet {
  const visible = SquareSet.of(grid, [from]);
  const eye = centrePoint(from);
  const layers = barriers.filter(({ entries }) => entries.length);
  if (layers.some((lines) => lines.meets(eye, eye))) return visible;
  const { columns, rows } = grid;
  const { column, row } = from;
  for (const way of [1, -1]) {
    const quarters: Quarter[] = [
      {
        axis: 0,
        way,
        start: column,
        side: row,
        length: columns,
        width: rows,
        nextAhead: rows + 1,
        nextAside: 1,
      },
      {
        axis: 1,
        way,
        start: row,
        side: column,
        length: rows,
        width: columns,
        nextAhead: 1,
        nextAside: rows + 1,
      },
    ];
    for (const quarter of quarters) {
      const farthest = Math.min(
        radius,
        FARTHEST,
        way > 0 ? quarter.length - 1 - quarter.start : quarter.start,
      );
      shadows.clear();
      for (let ahead = 1; ahead <= farthest && shadows.lowest() <= shadows.highest(); ahead++) {
        for (const lines of layers) shadeRow(lines, quarter, ahead);
        lightRow(visible, quarter, ahead);
      }
    }
  }
  return visible;
}

const clamp = (value: number, last: number): number => Math.max(0, Math.min(last, value));

/** Casts the shadows of what lies between this row's centres and those of the row before. */
function shadeRow({ ends, starts, entries }: LineIndex, quarter: Quarter, ahead: number): void {
  const { axis, way, start, side, length, width, nextAhead, nextAside } = quarter;
  const low = shadows.lowest();
  const high = shadows.highest();
  const row = nextAhead * clamp(way > 0 ? start + ahead : start - ahead + 1, length);
  const first = clamp(side + Math.ceil(low * (low < 0 ? ahead : ahead - 1)), width);
  const last = clamp(side + Math.ceil(high * (high > 0 ? ahead : ahead - 1)), width);
  const eyeAhead = (start + 0.5) * UNIT;
  const eyeAside = (side + 0.5) * UNIT;
  for (let cell = row + first * nextAside; cell <= row + last * nextAside; cell += nextAside) {
    for (let entry = starts[cell] ?? 0, end = starts[cell + 1] ?? 0; entry < end; entry++) {
      const at = 4 * (entries[entry] ?? 0);
      const one = way * ((ends[at + axis] ?? 0) - eyeAhead);
      const other = way * ((ends[at + 2 + axis] ?? 0) - eyeAhead);
      const nearer = one <= other ? 0 : 2;
      const x1 = Math.min(one, other);
      const x2 = Math.max(one, other);
      const x = ahead * UNIT;
      if (x1 > x || x2 <= 0) continue;
      const y1 = (ends[at + nearer + 1 - axis] ?? 0) - eyeAside;
      const y2 = (ends[at + 3 - nearer - axis] ?? 0) - eyeAside;
      // The slopes to its ends, once it is cut off at the eye and at this row. Each is one exact division.
      const near = x1 > 0 ? y1 / x1 : y1 * x2 > y2 * x1 ? Infinity : -Infinity;
      const far = x2 <= x ? y2 / x2 : (y1 * (x2 - x) + y2 * (x - x1)) / ((x2 - x1) * x);
      shadows.cast(Math.min(near, far), Math.max(near, far));
    }
  }
}

function lightRow(visible: SquareSet, { axis, way, start, side, width }: Quarter, ahead: number): void {
  const row = start + way * ahead;
  const first = Math.max(-side, Math.floor(shadows.lowest() * ahead)) | 0;
  const last = Math.min(width - 1 - side, Math.ceil(shadows.highest() * ahead)) | 0;
  for (let aside = first; aside <= last; aside++) {
    if (shadows.isLit(ahead, aside)) visible.addAt(axis ? side + aside : row, axis ? row : side + aside);
  }
}
