import { squareOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { fogOverEnemy } from '../maps/fog.js';
import { rayFrom } from '../maps/shapes.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, who, type Character } from '../model/character.js';
import {
  distance,
  footprint,
  gapBetween,
  isOn,
  shifted,
  squareName,
  squaresWithin,
  type Square,
} from '../model/grid.js';
import { centresOf } from './area.js';
import type { Activation } from './activation.js';
import { facingSquares } from '../maps/facing.js';
import type { Terrain } from '../maps/terrain.js';
import { isInTheOpen } from '../secrecy.js';
import { charactersOn, onSameStage, peekStageOf, tokenOf } from '../maps/stage.js';

/** Whether the character would stand on nobody there. S3: a hidden NPC's square counts as empty. */
function roomFor(game: RulesContext, mover: Character): (square: Square) => boolean {
  const stage = peekStageOf(game, mover);
  const others = stage
    ? charactersOn(game, stage).filter((other) => other.id !== mover.id && isInTheOpen(other))
    : [];
  const taken = new Set(others.flatMap((other) => squaresOf(game, other)).map(squareName));
  return (square) => footprint(square, sizeOf(mover)).every((each) => !taken.has(squareName(each)));
}

/** Away from the centre of an area, or else from the caster. For someone standing on it, the other of the two. */
function originOf(game: RulesContext, { cast, caster }: Activation, target: Character): Square[] | undefined {
  const aimedAt = game.records.character.get(cast.targets[0]?.id ?? '');
  const there = (character: Character | undefined): Square[] =>
    character && onSameStage(game, character, target) ? squaresOf(game, character) : [];
  const centres = cast.spell.area ? centresOf(game, cast) : [];
  return [centres, there(caster), cast.square ? [cast.square] : [], there(aimedAt)].find(
    (squares) => squares.length && gapBetween(squares, squaresOf(game, target)) > 0,
  );
}

/** Moves the target in a straight line, which a wall, a creature or the edge of the map cuts short. */
export function shove(
  game: RulesContext,
  activation: Activation,
  target: Character,
  how: 'pushed' | 'pulled',
  squares: number,
): void {
  if (squares < 1) return;
  const [stage, token] = [peekStageOf(game, target), tokenOf(game, target)];
  const from = token?.square;
  const [line] = facingSquares(originOf(game, activation, target) ?? [], squaresOf(game, target));
  if (!stage || !from || !line) {
    game.emit({ type: 'displaced', who: who(target), how, squares, from: null, to: null });
    return;
  }
  const terrain = terrainIn(game, stage.channelId);
  const isFree = roomFor(game, target);
  const away = { column: line.to.column - line.from.column, row: line.to.row - line.from.row };
  const length = Math.min(
    squares,
    how === 'pulled' ? distance(line.from, line.to) : terrain.columns + terrain.rows,
  );
  let to = from;
  for (const next of rayFrom(from, shifted(from, away, how === 'pulled' ? -1 : 1), length)) {
    const step = { column: next.column - to.column, row: next.row - to.row };
    if (!terrain.canStep(to, step, sizeOf(target)) || !isFree(next)) break;
    to = next;
  }
  token.square = to;
  game.emit({
    type: 'displaced',
    who: who(target),
    how,
    squares,
    from,
    to,
    ...fogOverEnemy(game, target, [from, to]),
  });
}

/** The free squares in reach and in a clear line, nearest first and so starting with the mover's own. */
export function teleportSquares(game: RulesContext, mover: Character, squares: number): Square[] {
  const [stage, from] = [peekStageOf(game, mover), squareOf(game, mover)];
  if (!stage || !from) return [];
  const terrain = terrainIn(game, stage.channelId);
  const isFree = roomFor(game, mover);
  const near = squaresWithin(terrain, from, Math.max(0, squares));
  // A large creature may go wherever one of its squares has a clear line to its own new place.
  const inLine = footprint({ column: 0, row: 0 }, sizeOf(mover)).flatMap((offset) =>
    terrain
      .reached(
        shifted(from, offset),
        near.map((square) => shifted(square, offset)),
      )
      .map((square) => squareName(shifted(square, offset, -1))),
  );
  const isInLine = new Set(inLine);
  return near
    .filter((square) => isInLine.has(squareName(square)))
    .filter(
      (square) => distance(square, from) === 0 || (isFree(square) && terrain.fits(square, sizeOf(mover))),
    )
    .sort((a, b) => distance(a, from) - distance(b, from));
}

/** Things may have changed since the square was chosen, so the mover arrives as near to it as can be. */
export function teleport(
  game: RulesContext,
  mover: Character,
  destination: Square | null,
  squares: number,
): void {
  if (squares < 1) return;
  const token = tokenOf(game, mover);
  const from = destination && (token?.square ?? null);
  const gap = ({ column, row }: Square): number =>
    destination ? Math.hypot(column - destination.column, row - destination.row) : 0;
  const [to = null] = from ? teleportSquares(game, mover, squares).sort((a, b) => gap(a) - gap(b)) : [];
  if (token && to) token.square = to;
  game.emit({
    type: 'displaced',
    who: who(mover),
    how: 'teleported',
    squares,
    from,
    to,
    ...fogOverEnemy(game, mover, [from, to]),
  });
}

/** O3 row 3: walls do not stop it, and the map's edge does. Inside a wall, the nearest floor is taken. */
export function flingTo(
  terrain: Terrain,
  from: Square,
  direction: Square,
  squares: number,
  size: number,
): { to: Square; stoppedAtEdge: boolean } {
  const isOnMap = (square: Square): boolean => footprint(square, size).every((each) => isOn(terrain, each));
  const end = rayFrom(from, shifted(from, direction), squares).findLast(isOnMap) ?? from;
  const gap = (a: Square, b: Square): number => (a.column - b.column) ** 2 + (a.row - b.row) ** 2;
  const [to = from] = squaresWithin(terrain, end, terrain.fits(end, size) ? 0 : 2 * distance(from, end))
    .filter((square) => terrain.fits(square, size))
    .sort((a, b) => gap(a, end) - gap(b, end) || gap(a, from) - gap(b, from));
  return { to, stoppedAtEdge: distance(from, end) < squares && distance(to, end) === 0 };
}
