import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { isKnown, knownGround } from '../maps/known-ground.js';
import { walkFrom, type Reach } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { SquareSet } from '../maps/square-set.js';
import { sizeOf, type Character } from '../model/character.js';
import type { Stage } from '../model/encounter.js';
import { distance, footprint, gapBetween, type Square } from '../model/grid.js';
import { isDead, isDown, paceOf } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { isOpposed } from '../casting/area.js';
import { charactersOn } from '../maps/stage.js';
import { squareOf } from '../scene/encounter.js';

/** Bounds the search on a large map. */
const MOST_SEARCHED = 2000;
/** How far from its friends a character with no square is offered one. */
const ARRIVAL_STEPS = 5;

export interface MoveOptions {
  /** The free squares within one move, nearest first. */
  squares: Reach[];
  /** The best square for getting to each other combatant. `beside` if that ends next to them. */
  approaches: { other: Character; reach: Reach; beside: boolean }[];
  /** The square that is farthest from any opponent. */
  retreat: Reach | undefined;
}

/** How many squares a move is. W1: outside a fight it has no limit. */
export const reachOfMove = (mover: Character): number =>
  mover.encounterId ? Math.floor(statOf(mover, 'move') * paceOf(mover)) : Infinity;

/** Where a character can go in one move. Under fog a player is offered only what the party has seen. */
export function moveOptions(game: RulesContext, stage: Stage, mover: Character): MoveOptions {
  const [terrain, known] = [terrainIn(game, stage.channelId), knownGround(game, stage.channelId)];
  const size = sizeOf(mover);
  const others = charactersOn(game, stage)
    .filter((other) => other.id !== mover.id && !isDead(other))
    .map((other) => ({ other, covers: squaresOf(game, other), isFoe: isOpposed(game, mover, other) }))
    .filter(({ other, covers, isFoe }) => covers.length && !(isFoe && isDown(other)));
  const taken = SquareSet.of(
    terrain,
    others.flatMap(({ covers }) => covers),
  );
  const isFree = ({ square }: Reach): boolean =>
    isKnown(known, square, size) &&
    terrain.fits(square, size) &&
    !footprint(square, size).some((each) => taken.has(each));

  const own = squareOf(game, mover);
  const pace = own ? reachOfMove(mover) : ARRIVAL_STEPS;
  const start = own ?? others.find(({ isFoe }) => !isFoe)?.covers[0] ?? firstOpen();
  const searched: Reach[] = [];
  for (const reach of walkFrom(terrain, start, size, known)) if (searched.push(reach) >= MOST_SEARCHED) break;
  const squares = searched.filter(
    (reach) => reach.steps <= pace && (!own || reach.steps > 0) && isFree(reach),
  );
  const offered = new Set(squares);

  function firstOpen(): Square {
    const all = known
      ? [...known]
      : footprint({ column: 0, row: 0 }, Math.min(terrain.columns, terrain.rows));
    return all.find((square) => isFree({ square, steps: 0 })) ?? { column: 0, row: 0 };
  }

  const approaches = others.flatMap(({ other, covers }) => {
    const touches = ({ square }: Reach): boolean =>
      covers.some((to) => distance(square, to) <= size) &&
      footprint(square, size).some((from) =>
        covers.some((to) => distance(from, to) === 1 && !terrain.obstacleBetween(from, to)),
      );
    const goal = searched.find((reach) => touches(reach) && (isFree(reach) || (own && !reach.steps)));
    let reach = goal;
    // One who has no square yet may start anywhere.
    while (own && reach && !offered.has(reach)) reach = reach.previous;
    return reach ? { other, reach, beside: reach === goal } : [];
  });

  const foes = others.filter(({ isFoe }) => isFoe).flatMap(({ covers }) => covers);
  const safety = (square: Square): number => gapBetween(footprint(square, size), foes);
  const [farthest] = (own && foes.length ? squares : [])
    .map((reach) => ({ reach, gap: safety(reach.square) }))
    .sort((a, b) => b.gap - a.gap);
  return {
    squares,
    approaches,
    retreat: own && farthest && farthest.gap > safety(own) ? farthest.reach : undefined,
  };
}
