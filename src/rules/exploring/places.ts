import type { RulesContext } from '../context.js';
import { boardIn, terrainIn, type Board } from '../maps/board.js';
import { doorsInReach, isInSight } from '../maps/door-reach.js';
import { squareOfDoor } from '../map-edits/doors.js';
import { partySight } from '../maps/fog.js';
import { isKnown, knownGround } from '../maps/known-ground.js';
import { walkFrom, type Reach } from '../maps/paths.js';
import { centrePoint, gapTo, mayComeNear, pointAlong } from '../maps/segments.js';
import { SquareSet } from '../maps/square-set.js';
import type { Terrain } from '../maps/terrain.js';
import { DIRECTIONS, distance, shifted, squaresWithin, type Square } from '../model/grid.js';
import { UNIT, type Door } from '../model/map.js';
import { touches } from './arrival.js';
import { foundSquares, keyIn } from '../scene/map-key.js';
import { leylineSquare } from '../scene/leyline.js';

// Where one might want to go, so that nobody has to read coordinates. Given a player's view of the game, it
// rests on nothing but what the party has seen.

export interface Destination {
  kind: 'treasure' | 'door' | 'passed-door' | 'opening' | 'leyline' | 'text' | 'room' | 'ground';
  /** The square to stand on. */
  reach: Reach;
  /** The thing itself, which that square may only be beside. */
  at: Square;
  /** What was read out there. */
  text?: string;
}

/** Bounds the search on a large map. */
const MOST_SEARCHED = 2500;
const MOST_OF_A_KIND = 8;
/** Ground that is farther than this from every place gets one of its own. */
const SPACING = 5;
const RANKS: Record<Destination['kind'], number> = {
  treasure: 0,
  door: 1,
  opening: 1,
  leyline: 2,
  text: 2,
  room: 2,
  'passed-door': 3,
  ground: 4,
};
const STRAIGHT = DIRECTIONS.filter(({ column, row }) => !column || !row);

/** The squares that can be walked to, nearest first. */
class Walk {
  readonly reaches: Reach[] = [];
  readonly #byIndex: (Reach | undefined)[] = [];

  constructor(
    readonly terrain: Terrain,
    from: Square,
    size: number,
    readonly known: SquareSet | undefined,
  ) {
    for (const reach of walkFrom(terrain, from, size, known)) {
      this.#byIndex[reach.square.row * terrain.columns + reach.square.column] = reach;
      if (this.reaches.push(reach) >= MOST_SEARCHED) break;
    }
  }

  near(square: Square, radius = 1): Reach[] {
    return squaresWithin(this.terrain, square, radius)
      .flatMap(({ column, row }) => this.#byIndex[row * this.terrain.columns + column] ?? [])
      .sort((a, b) => a.steps - b.steps);
  }

  /** The squares that pass the test, in groups of neighbours. Each group is nearest first, and so is their order. */
  groups(test: (square: Square) => boolean): Reach[][] {
    const passing = this.reaches.filter(({ square }) => test(square));
    const left = new Set(passing);
    const groups: Reach[][] = [];
    for (const first of passing) {
      if (!left.delete(first)) continue;
      const group = [first];
      for (const { square } of group) {
        for (const direction of DIRECTIONS) {
          const { column, row } = shifted(square, direction);
          const next = this.#byIndex[row * this.terrain.columns + column];
          if (next && left.has(next) && this.terrain.canStep(square, direction)) {
            left.delete(next);
            group.push(next);
          }
        }
      }
      if (groups.push(group.sort((a, b) => a.steps - b.steps)) >= MOST_OF_A_KIND) break;
    }
    return groups;
  }
}

/** The squares in front of a door and behind it. */
function sidesOf({ line }: Door): Square[] {
  const [x1, y1, x2, y2] = line;
  const { x, y } = pointAlong(line, 0.5);
  const scale = (0.75 * UNIT) / (Math.hypot(x2 - x1, y2 - y1) || 1);
  return [scale, -scale].map((out) => ({
    column: Math.floor((x + (y2 - y1) * out) / UNIT),
    row: Math.floor((y - (x2 - x1) * out) / UNIT),
  }));
}

/** Squarely in front of it, so as to see in when it opens. */
function frontOf(map: Board['map'], door: Door, near: Reach[]): Reach | undefined {
  const walls = map.walls.filter((wall) => mayComeNear(wall, door.line, 3 * UNIT));
  return near
    .map((reach) => ({ reach, gap: Math.round(gapTo(door.line, centrePoint(reach.square))) }))
    .filter(({ gap }) => gap > 0 && gap < 2 * UNIT)
    .sort((a, b) => a.gap - b.gap)
    .find(({ reach }) => doorsInReach(walls, [door], [reach.square]).length > 0)?.reach;
}

/** S1: one that is out of sight is offered whether or not it is shut, which the party cannot know. */
function doors(walk: Walk, { map, state }: Board, sight: SquareSet | undefined): Destination[] {
  return state.doors
    .map((door) => ({ door, at: squareOfDoor(door), near: walk.near(squareOfDoor(door), 2) }))
    .filter(({ near }) => near.length)
    .sort((a, b) => (a.near[0]?.steps ?? 0) - (b.near[0]?.steps ?? 0))
    .slice(0, 2 * MOST_OF_A_KIND)
    .flatMap(({ door, at, near }): Destination[] => {
      const isSeen = !sight || isInSight(map, sight, door);
      const reach = isSeen && door.state === 'open' ? undefined : frontOf(map, door, near);
      const isPassed = !isSeen && sidesOf(door).every((side) => isKnown(walk.known, side));
      return reach ? [{ kind: isPassed ? 'passed-door' : 'door', reach, at }] : [];
    });
}

const middleOf = (kind: Destination['kind'], group: Reach[]): Destination[] => {
  const mean = (axis: keyof Square): number =>
    group.reduce((sum, { square }) => sum + square[axis], 0) / group.length;
  const [column, row] = [mean('column'), mean('row')];
  const offCentre = ({ square }: Reach): number => Math.hypot(square.column - column, square.row - row);
  const reach = group.reduce((best, each) => (offCentre(each) < offCentre(best) ? each : best));
  return [{ kind, reach, at: reach.square }];
};

/** The edges of what has been seen, where a step leads on. A door that is offered stands for the ground at it. */
function openings(walk: Walk, doorways: Destination[]): Destination[] {
  const { terrain, known } = walk;
  const leadsOn = (square: Square): boolean =>
    STRAIGHT.some((way) => !isKnown(known, shifted(square, way)) && terrain.canStep(square, way)) &&
    doorways.every(({ at }) => distance(at, square) > 1);
  return known ? walk.groups(leadsOn).flatMap((group) => middleOf('opening', group)) : [];
}

/** Floor at least three squares across, apart from the one that is being stood in. */
function rooms(walk: Walk, from: Square): Destination[] {
  const isRoomy = (square: Square): boolean => {
    const corner = shifted(square, { column: -1, row: -1 });
    return walk.terrain.fits(corner, 3) && isKnown(walk.known, corner, 3);
  };
  return walk
    .groups(isRoomy)
    .flatMap((group) => middleOf('room', group))
    .filter(({ at }) => distance(at, from) > 1);
}

function things(game: RulesContext, channelId: string, walk: Walk): Destination[] {
  const key = keyIn(game, channelId);
  const beside = (kind: Destination['kind'], at: Square | undefined, text?: string): Destination[] => {
    const reach =
      at && isKnownOrFaced(walk, at) && walk.near(at).find(({ square }) => touches(walk.terrain, square, at));
    return at && reach ? [{ kind, reach, at, text }] : [];
  };
  return [
    ...foundSquares(key, 'treasure').flatMap((at) => beside('treasure', at)),
    ...[...foundSquares(key, 'leyline'), leylineSquare(game, channelId)].flatMap((at) =>
      beside('leyline', at),
    ),
    ...key
      .filter(({ text, done }) => text && done.includes('read'))
      .flatMap(({ square, text }) => beside('text', square, text))
      .sort((a, b) => a.reach.steps - b.reach.steps)
      .slice(0, MOST_OF_A_KIND),
  ];
}

const isKnownOrFaced = ({ known, terrain }: Walk, at: Square): boolean =>
  isKnown(known, at) || !terrain.fits(at);

/** Fills the gaps, so that corridors, caves and great halls can be walked too. */
function ground(walk: Walk, others: Destination[], from: Square): Destination[] {
  const served = new SquareSet(walk.terrain);
  const serve = (centre: Square): void => {
    for (const square of squaresWithin(walk.terrain, centre, SPACING - 1)) served.add(square);
  };
  for (const square of [from, ...others.map(({ reach }) => reach.square)]) serve(square);
  const places: Destination[] = [];
  for (const reach of walk.reaches) {
    if (served.has(reach.square)) continue;
    serve(reach.square);
    if (places.push({ kind: 'ground', reach, at: reach.square }) >= MOST_OF_A_KIND) break;
  }
  return places;
}

/** What is new comes first, and then the way back. None without a map. */
export function placesFrom(game: RulesContext, channelId: string, from: Square, size = 1): Destination[] {
  const board = boardIn(game, channelId);
  if (!board) return [];
  const walk = new Walk(terrainIn(game, channelId), from, size, knownGround(game, channelId));
  const found = things(game, channelId, walk);
  const doorways = doors(walk, board, game.isGm ? undefined : partySight(game, channelId));
  const places = [...found, ...doorways, ...openings(walk, doorways), ...rooms(walk, from)]
    .filter(({ kind, reach }) => reach.steps > 0 || kind === 'door' || kind === 'treasure')
    .sort((a, b) => RANKS[a.kind] - RANKS[b.kind] || a.reach.steps - b.reach.steps);
  return [...places, ...ground(walk, places, from)];
}
