import { spendTurn } from '../scene/turn-budget.js';
import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { squareName, type Square } from '../model/grid.js';
import { UNIT, type Door, type DoorState } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { incapacity, requireAble } from '../sheet/conditions.js';
import type { Board } from '../maps/board.js';
import { doorsInReach, isInSight } from '../maps/door-reach.js';
import { partySight } from '../maps/fog.js';
import { knownGround } from '../maps/known-ground.js';
import { requireBoard } from './library.js';
import { centrePoint, gapTo, meets, pointAlong } from '../maps/segments.js';
import { squaresOf } from '../maps/sight.js';
import { peekStageIn, peekStageOf, piecesOn } from '../maps/stage.js';

const COMMAND = '/map door';
/** How far its door may be from the centre of the square that was named. */
const SEARCH = 3 * UNIT;

/** The doors that a character stands beside. */
export function doorsBeside(game: RulesContext, { map, state }: Board, character: Character): Door[] {
  return doorsInReach(map.walls, state.doors, squaresOf(game, character));
}

export function squareOfDoor({ line }: Door): Square {
  const { x, y } = pointAlong(line, 0.5);
  // One on the map's far edge belongs to the square before it.
  const before = (position: number): number => Math.max(0, Math.ceil(position / UNIT) - 1);
  return { column: before(x), row: before(y) };
}

/** Nearest first. */
function doorsNear(doors: readonly Door[], square: Square): Door[] {
  const centre = centrePoint(square);
  const gap = ({ line }: Door): number => gapTo(line, centre);
  return doors.filter((door) => gap(door) <= SEARCH).sort((a, b) => gap(a) - gap(b));
}

/** A GM opens, closes or locks any door. Without `wanted` it is opened if shut, and closed if open. */
export function setDoor(game: RulesContext, square: Square, wanted?: DoorState): DoorState {
  const board = requireBoard(game);
  const [door] = doorsNear(board.state.doors, square);
  if (!door) throw new Refusal(`There is no door at or near ${squareName(square)}.`, '/map show');
  return swing(game, board, door, square, wanted, null);
}

/** A character opens or closes a door that they stand beside. */
export function workDoor(
  game: RulesContext,
  character: Character,
  square: Square,
  wanted?: 'open' | 'closed',
): DoorState {
  const board = requireBoard(game);
  if (peekStageOf(game, character)?.channelId !== game.channelId || !squaresOf(game, character).length)
    throw new Refusal(`${character.name} is not on this map.`, '/encounter move');
  requireAble(character, 'move');
  const beside = doorsBeside(game, board, character);
  const known = knownGround(game, game.channelId);
  const isKnownDoor = (each: Door): boolean =>
    !known || beside.includes(each) || isInSight(board.map, known, each);
  const door = doorsNear(board.state.doors, square).find(isKnownDoor);
  // One answer whether or not there is a door, so that nobody can search the fog for them.
  if (!door || !beside.includes(door))
    throw new Refusal(`${character.name} is not beside a door at ${squareName(square)}.`, '/encounter move');
  if (door.state === 'locked') throw new Refusal('That door is locked. A GM can unlock it.', COMMAND);
  const state = swing(game, board, door, square, wanted, character);
  spendTurn(game, character);
  return state;
}

function swing(
  game: RulesContext,
  board: Board,
  door: Door,
  at: Square,
  wanted: DoorState | undefined,
  by: Character | null,
): DoorState {
  const state = wanted ?? (door.state === 'open' ? 'closed' : 'open');
  if (state === door.state) throw new Refusal(`That door is already ${state}.`, COMMAND);
  const stage = peekStageIn(game, game.channelId);
  const inDoorway = (stage ? piecesOn(game, stage) : [])
    .filter(({ character }) => game.isGm || !character.hidden)
    .flatMap(({ character }) => squaresOf(game, character).map(centrePoint))
    .some((centre) => meets(centre, centre, door.line));
  if (door.state === 'open' && inDoorway)
    throw new Refusal('Someone is standing in that doorway.', '/encounter move');
  const sight = partySight(game, game.channelId);
  const isOutOfSight = sight !== undefined && !isInSight(board.map, sight, door);
  // A lock cannot be seen.
  const unseen = isOutOfSight || (state !== 'open' && door.state !== 'open');
  const swung = { line: door.line, state, ...(isOutOfSight && { lastSeen: door.lastSeen ?? door.state }) };
  const doors = board.state.doors.map((each) => (each === door ? swung : each));
  game.records.mapState.put({ ...board.state, doors });
  game.emit({ type: 'door', who: by && who(by), at, before: door.state, after: state, unseen });
  return state;
}

/** For a move that ends at a door. A refusal would take the walk back too, so a lock is told instead. */
export function tryToOpen(game: RulesContext, characters: Character[], square: Square): void {
  const board = requireBoard(game);
  const [door] = doorsNear(board.state.doors, square);
  const opener = characters.find(
    (each) => door && !incapacity(each, 'move') && doorsBeside(game, board, each).includes(door),
  );
  if (!door || !opener || door.state === 'open') return;
  if (door.state === 'locked') game.emit({ type: 'door-locked', who: who(opener), at: square });
  else swing(game, board, door, square, 'open', opener);
}
