import type { Grid, Square } from '../model/grid.js';
import type { Segment } from '../model/map.js';
import { centrePoint, gapTo, meets, type Point } from './segments.js';
import { SquareSet } from './square-set.js';

const SECTORS = 256;

/** Which slice of the compass a point is in. The slices are uneven, which spares the trigonometry. */
function sectorOf(eye: Point, x: number, y: number): number {
  const slope = (x - eye.x) / (Math.abs(x - eye.x) + Math.abs(y - eye.y) || 1);
  return Math.floor(((y < eye.y ? 3 + slope : 1 - slope) * SECTORS) / 4) % SECTORS;
}

/**
 * Every square whose centre has a clear line to the centre of `from`. Barriers are sorted by direction and
 * nearness, so that each square is tested against only the few that could hide it.
 * @param among The only squares to consider.
 */
export function fieldOfView(
  grid: Grid,
  barriers: readonly Segment[],
  from: Square,
  among?: SquareSet,
): SquareSet {
  const visible = new SquareSet(grid);
  const eye = centrePoint(from);
  if (barriers.some((line) => meets(eye, eye, line))) return SquareSet.of(grid, [from]);

  const nearestFirst = barriers
    .map((line) => ({ line, gap: gapTo(line, eye) }))
    .sort((a, b) => a.gap - b.gap);
  const sectors = Array.from({ length: SECTORS }, (): typeof nearestFirst => []);
  for (const barrier of nearestFirst) {
    const [x1, y1, x2, y2] = barrier.line;
    const [one, other] = [sectorOf(eye, x1, y1), sectorOf(eye, x2, y2)];
    const clockwise = (x1 - eye.x) * (y2 - eye.y) > (y1 - eye.y) * (x2 - eye.x);
    const [first, last] = clockwise ? [one, other] : [other, one];
    const count = (last - first + SECTORS) % SECTORS;
    for (let step = 0; step <= count; step++) sectors[(first + step) % SECTORS]?.push(barrier);
  }

  const isClear = (target: Point): boolean => {
    // One unit more, against rounding.
    const reach = Math.sqrt((target.x - eye.x) ** 2 + (target.y - eye.y) ** 2) + 1;
    for (const { line, gap } of sectors[sectorOf(eye, target.x, target.y)] ?? []) {
      if (gap > reach) return true;
      if (meets(eye, target, line)) return false;
    }
    return true;
  };
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const square = { column, row };
      if ((among?.has(square) ?? true) && isClear(centrePoint(square))) visible.add(square);
    }
  }
  return visible;
}
