import { squaresWithin, type Grid, type Square } from '../model/grid.js';
import { UNIT, type Door, type Segment } from '../model/map.js';
import { centrePoint, gapTo, mayComeNear, meets, nearestPoint, pointAlong, squaresNear } from './segments.js';
import type { SquareSet } from './square-set.js';

/** How far a hand reaches from the centre of a square: to a door in or on the edge of a neighbour. */
const REACH = 1.25 * UNIT;

function canTouch(walls: readonly Segment[], square: Square, { line }: Door): boolean {
  const centre = centrePoint(square);
  if (gapTo(line, centre) > REACH) return false;
  // A door touches the walls that it hangs in, so the hand stays clear of its ends and its face.
  const [start, end] = [pointAlong(line, 0.1), pointAlong(line, 0.9)];
  const handle = nearestPoint([start.x, start.y, end.x, end.y], centre);
  const hand = pointAlong([centre.x, centre.y, handle.x, handle.y], 0.95);
  return !walls.some((wall) => meets(centre, hand, wall));
}

/** The doors that can be touched from any square that one creature covers. */
export function doorsInReach(
  walls: readonly Segment[],
  doors: readonly Door[],
  covered: readonly Square[],
): Door[] {
  const [corner] = covered;
  if (!corner) return [];
  const { x, y } = centrePoint(corner);
  const span = 2 * UNIT * Math.sqrt(covered.length);
  const isNear = (line: Segment): boolean => mayComeNear(line, [x, y, x, y], span);
  const near = walls.filter(isNear);
  return doors.filter((door) => isNear(door.line) && covered.some((square) => canTouch(near, square, door)));
}

/** Whether a door could be touched from a square that is in sight. */
export function isInSight(map: Grid & { walls: readonly Segment[] }, sight: SquareSet, door: Door): boolean {
  const squares = squaresNear(door.line)
    .flatMap((square) => squaresWithin(map, square, 1))
    .filter((square) => sight.has(square));
  const near = squares.length ? map.walls.filter((wall) => mayComeNear(wall, door.line, REACH + 1)) : [];
  return squares.some((square) => canTouch(near, square, door));
}
