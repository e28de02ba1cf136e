import type { Square } from '../model/grid.js';
import { UNIT, type Segment } from '../model/map.js';

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const centrePoint = ({ column, row }: Square): Point => ({
  x: (column + 0.5) * UNIT,
  y: (row + 0.5) * UNIT,
});

export const boundsOf = ({ column, row }: Square): Bounds => ({
  left: column * UNIT,
  top: row * UNIT,
  right: (column + 1) * UNIT,
  bottom: (row + 1) * UNIT,
});

/** Whether the line from `a` to `b` crosses or touches the segment. Touching counts, or corners would leak. */
export const meets = (a: Point, b: Point, segment: Segment): boolean =>
  touches(a.x, a.y, b.x, b.y, segment[0], segment[1], segment[2], segment[3]);

/** The same in bare numbers, for the innermost loops. */
export function touches(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): boolean {
  if (Math.max(x1, x2) < Math.min(ax, bx) || Math.min(x1, x2) > Math.max(ax, bx)) return false;
  if (Math.max(y1, y2) < Math.min(ay, by) || Math.min(y1, y2) > Math.max(ay, by)) return false;
  const dx = bx - ax;
  const dy = by - ay;
  if ((dx * (y1 - ay) - dy * (x1 - ax)) * (dx * (y2 - ay) - dy * (x2 - ax)) > 0) return false;
  const sx = x2 - x1;
  const sy = y2 - y1;
  return (sx * (ay - y1) - sy * (ax - x1)) * (sx * (by - y1) - sy * (bx - x1)) <= 0;
}

export const pointAlong = ([x1, y1, x2, y2]: Segment, share: number): Point => ({
  x: x1 + (x2 - x1) * share,
  y: y1 + (y2 - y1) * share,
});

export function nearestPoint(segment: Segment, to: Point): Point {
  const [x1, y1, x2, y2] = segment;
  const share = ((to.x - x1) * (x2 - x1) + (to.y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  return pointAlong(segment, Math.max(0, Math.min(1, share)));
}

export function gapTo(segment: Segment, point: Point): number {
  const { x, y } = nearestPoint(segment, point);
  return Math.sqrt((x - point.x) ** 2 + (y - point.y) ** 2);
}

/** The shares of its length between which a segment is inside the bounds or on their edge. */
export function stretchInside([x1, y1, x2, y2]: Segment, bounds: Bounds): [number, number] | undefined {
  const across = stretchBetween(x1, x2, bounds.left, bounds.right);
  const down = stretchBetween(y1, y2, bounds.top, bounds.bottom);
  const from = Math.max(0, across[0], down[0]);
  const to = Math.min(1, across[1], down[1]);
  return from <= to ? [from, to] : undefined;
}

function stretchBetween(start: number, end: number, low: number, high: number): [number, number] {
  if (start === end) return start >= low && start <= high ? [0, 1] : [1, 0];
  const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)];
  return a < b ? [a, b] : [b, a];
}

export const boxAround = (segment: Segment, margin = 0): Bounds => ({
  left: Math.min(segment[0], segment[2]) - margin,
  top: Math.min(segment[1], segment[3]) - margin,
  right: Math.max(segment[0], segment[2]) + margin,
  bottom: Math.max(segment[1], segment[3]) + margin,
});

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.right >= b.left && a.left <= b.right && a.bottom >= b.top && a.top <= b.bottom;

/** False only if two segments are farther apart than `gap`. It rules most out cheaply. */
export function mayComeNear(segment: Segment, other: Segment, gap: number): boolean {
  const x = other[0];
  const y = other[1];
  const dx = other[2] - x;
  const dy = other[3] - y;
  const one = dx * (segment[1] - y) - dy * (segment[0] - x);
  const two = dx * (segment[3] - y) - dy * (segment[2] - x);
  const aside = gap * Math.sqrt(dx * dx + dy * dy);
  if (Math.min(one, two) > aside || Math.max(one, two) < -aside) return false;
  return overlap(boxAround(segment), boxAround(other, gap));
}

/** A part of a segment, in whole units. Nothing if it is too short to have two ends. */
export function partOf(segment: Segment, from: number, to: number): Segment[] {
  const [a, b] = [pointAlong(segment, from), pointAlong(segment, to)];
  // Adding 0 turns -0 into 0, as storing it would.
  const part = [a.x, a.y, b.x, b.y].map((value) => Math.round(value) + 0) as Segment;
  return part[0] === part[2] && part[1] === part[3] ? [] : [part];
}

/** A line between centres touches a square exactly when it touches one of the square's diagonals. */
export function diagonalsOf(square: Square): Segment[] {
  const { left, top, right, bottom } = boundsOf(square);
  return [
    [left, top, right, bottom],
    [left, bottom, right, top],
  ];
}

/** Every square that the segment touches, and perhaps a neighbour. Some may be off the map. */
export function squaresNear([x1, y1, x2, y2]: Segment): Square[] {
  const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
  const yAt = (x: number): number => y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
  const squares: Square[] = [];
  for (let column = Math.floor((left - 1) / UNIT); column * UNIT <= right; column++) {
    const a = x1 === x2 ? y1 : yAt(Math.max(left, column * UNIT));
    const b = x1 === x2 ? y2 : yAt(Math.min(right, (column + 1) * UNIT));
    for (let row = Math.floor((Math.min(a, b) - 1) / UNIT); row * UNIT <= Math.max(a, b) + 1; row++)
      squares.push({ column, row });
  }
  return squares;
}
