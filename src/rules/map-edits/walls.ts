import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { distance, squareName, type Square } from '../model/grid.js';
import { UNIT, type Door, type EDGES, type Segment, type WALL_CHANGES } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { requireBoard } from './library.js';
import { doorAcross } from '../maps/plan.js';
import {
  boundsOf,
  boxAround,
  centrePoint,
  mayComeNear,
  overlap,
  partOf,
  pointAlong,
  stretchInside,
  type Bounds,
} from '../maps/segments.js';
import { SquareSet } from '../maps/square-set.js';

const COMMAND = '/map wall';
/** How far from a square's edge an imported wall may be and still count as on it. */
const EDGE_SLACK = UNIT / 4;

/** Nothing that is cleared is farther than this from the line between the run's first and last centres. */
const CLEARED_WITHIN = 2 * UNIT;

type Edge = (typeof EDGES)[number];
type Opening = 'door' | 'window';

/** A straight run of squares, or one edge of it. */
export interface WallLine {
  from: Square;
  to: Square;
  edge?: Edge;
}

/** One square for each step from `from` to `to`. Corners that touch stop a line, so it has no gaps. */
export function squaresAlong(from: Square, to: Square): Square[] {
  const steps = distance(from, to);
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: along(from.column, to.column, step),
    row: along(from.row, to.row, step),
  }));
}

function edgeOf(from: Square, to: Square, edge: Edge): Segment {
  const runsAcross = edge === 'north' || edge === 'south';
  if (runsAcross ? from.row !== to.row : from.column !== to.column) {
    throw new Refusal(
      `A wall on the ${edge} edge needs both squares in one ${runsAcross ? 'row' : 'column'}.`,
      COMMAND,
    );
  }
  const [a, b] = [boundsOf(from), boundsOf(to)];
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const [right, bottom] = [Math.max(a.right, b.right), Math.max(a.bottom, b.bottom)];
  const edges: Record<Edge, Segment> = {
    north: [left, top, right, top],
    east: [right, top, right, bottom],
    south: [left, bottom, right, bottom],
    west: [left, top, left, bottom],
  };
  return edges[edge];
}

/** The places that a line clears. */
function boundsAlong({ from, to, edge }: WallLine): Bounds[] {
  if (!edge) return squaresAlong(from, to).map(boundsOf);
  const [left, top, right, bottom] = edgeOf(from, to, edge);
  return top === bottom
    ? [{ left, right, top: top - EDGE_SLACK, bottom: bottom + EDGE_SLACK }]
    : [{ top, bottom, left: left - EDGE_SLACK, right: right + EDGE_SLACK }];
}

/** Whether a wall runs more along an edge than across it. One that crosses it belongs to another side of the room. */
const runsWith = ([x1, y1, x2, y2]: Segment, edge: Edge): boolean =>
  Math.abs(x2 - x1) >= Math.abs(y2 - y1) === (edge === 'north' || edge === 'south');

function without(wall: Segment, bounds: Bounds): Segment[] {
  const [from, to] = stretchInside(wall, bounds) ?? [0, 0];
  if (from === to) return [wall];
  const parts = [...partOf(wall, 0, from), ...partOf(wall, to, 1)];
  return parts.join() === wall.join() ? [wall] : parts;
}

interface Built {
  walls: Segment[];
  solid: SquareSet;
  doors: Door[];
  windows: Segment[];
}

const middleIsIn = (opening: Segment, places: readonly Bounds[]): boolean => {
  const { x, y } = pointAlong(opening, 0.5);
  return places.some((bounds) => overlap(boxAround([x, y, x, y]), bounds));
};

function clear(built: Built, line: WallLine): void {
  const { from, to, edge } = line;
  const places = boundsAlong(line);
  const [a, b] = [centrePoint(from), centrePoint(to)];
  const run: Segment = [a.x, a.y, b.x, b.y];
  const isCut = (wall: Segment): boolean =>
    (!edge || runsWith(wall, edge)) && mayComeNear(wall, run, CLEARED_WITHIN);
  const cut = (wall: Segment): Segment[] => {
    const box = boxAround(wall);
    return places
      .filter((bounds) => overlap(box, bounds))
      .reduce((parts, bounds) => parts.flatMap((part) => without(part, bounds)), [wall]);
  };
  const walls: Segment[] = [];
  built.walls.forEach((wall) => (isCut(wall) ? walls.push(...cut(wall)) : walls.push(wall)));
  built.walls = walls;
  const stays = (opening: Segment): boolean => !isCut(opening) || !middleIsIn(opening, places);
  built.doors = built.doors.filter((door) => stays(door.line));
  built.windows = built.windows.filter(stays);
  if (!edge) for (const square of squaresAlong(from, to)) built.solid.delete(square);
}

/** Takes out the doors that are to become windows, or the other way round. Each keeps its own line. */
function takeOthers(built: Built, { from, to }: WallLine, kind: Opening): Segment[] {
  const places = squaresAlong(from, to)
    .map(boundsOf)
    .map(({ left, top, right, bottom }) => ({
      left: left - EDGE_SLACK,
      top: top - EDGE_SLACK,
      right: right + EDGE_SLACK,
      bottom: bottom + EDGE_SLACK,
    }));
  const others = kind === 'door' ? built.windows : built.doors.map(({ line }) => line);
  const taken = others.filter((line) => middleIsIn(line, places));
  built.doors = built.doors.filter(({ line }) => !taken.includes(line));
  built.windows = built.windows.filter((line) => !taken.includes(line));
  return taken;
}

/** Clears the place for doors or windows, and gives their lines. */
function makeRoom(built: Built, line: WallLine, kind: Opening): Segment[] {
  const { from, to, edge } = line;
  const squares = squaresAlong(from, to);
  if (edge || squares.every((square) => built.solid.has(square))) {
    const lines = edge
      ? [edgeOf(from, to, edge)]
      : squares.map((square) => doorAcross(square, (other) => built.solid.has(other)).line);
    clear(built, line);
    return lines;
  }
  const taken = takeOthers(built, line, kind);
  if (taken.length) return taken;
  throw new Refusal(
    `A ${kind} goes into a wall of whole squares, or on an edge. Say which edge.`,
    `${COMMAND} edge:north kind:${kind}`,
  );
}

/** Whatever is left alone stays the same object. */
const isSameList = <T>(some: readonly T[], others: readonly T[]): boolean =>
  some.length === others.length && some.every((one, at) => one === others[at]);

type WallChange = (typeof WALL_CHANGES)[number];

/** Builds a wall, a door or a window on the channel's map, or removes whatever is there. */
export function changeWalls(game: RulesContext, line: WallLine, change: WallChange): void {
  const { from, to, edge = null } = line;
  if (!rebuild(game, requireBoard(game).map.id, line, change) && change === 'remove')
    throw new Refusal(`There is no wall from ${squareName(from)} to ${squareName(to)}.`, '/map show');
  game.emit({ type: 'walls-changed', change, from, to, edge });
}

/** The same on any map, with no word of it. Returns whether anything changed. */
export function rebuild(game: RulesContext, mapId: string, line: WallLine, change: WallChange): boolean {
  const [map, state] = [game.records.map.peek(mapId), game.records.mapState.peek(mapId)];
  if (!map || !state) return false;
  const { from, to, edge } = line;
  const before = map.windows ?? [];
  const built: Built = {
    walls: [...map.walls],
    solid: new SquareSet(map, map.solid),
    doors: [...state.doors],
    windows: [...before],
  };
  if (change === 'door' || change === 'window') {
    for (const opening of makeRoom(built, line, change)) {
      if (change === 'door') built.doors.push({ line: opening, state: 'closed' });
      else built.windows.push(opening);
    }
  } else if (change === 'remove' || edge) clear(built, line);
  if (change === 'wall' && edge) built.walls.push(edgeOf(from, to, edge));
  else if (change === 'wall') for (const square of squaresAlong(from, to)) built.solid.add(square);

  const { walls, doors, windows } = built;
  const solid = built.solid.toString();
  const isSame =
    solid === map.solid &&
    isSameList(walls, map.walls) &&
    isSameList(doors, state.doors) &&
    isSameList(windows, before);
  if (isSame) return false;
  requireWithin(walls.length, LIMITS.wallsPerMap, 'walls on a map', COMMAND);
  requireWithin(doors.length + windows.length, LIMITS.doorsPerMap, 'doors and windows on a map', COMMAND);
  game.records.map.put({ ...map, walls, solid, ...((map.windows ?? windows.length > 0) && { windows }) });
  game.records.mapState.put({ ...state, doors });
  return true;
}

/** For a map whose editor meant its open portals as doors. */
export function makeWindowsDoors(game: RulesContext, mapId: string): void {
  const [map, state] = [game.records.map.peek(mapId), game.records.mapState.peek(mapId)];
  if (!map?.windows?.length || !state) throw new Refusal('That map has no windows now.', '/map list');
  const doors = [...state.doors, ...map.windows.map((line): Door => ({ line, state: 'open' }))];
  requireWithin(doors.length, LIMITS.doorsPerMap, 'doors on a map', COMMAND);
  game.records.map.put({ ...map, windows: [] });
  game.records.mapState.put({ ...state, doors });
  game.emit({ type: 'windows-made-doors', count: map.windows.length });
}
