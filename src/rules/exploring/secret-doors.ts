import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { terrainOn } from '../maps/board.js';
import { SquareSet } from '../maps/square-set.js';
import { rebuild, type WallLine } from '../map-edits/walls.js';
import { DIRECTIONS, shifted, type Square } from '../model/grid.js';
import type { KeyDesign } from '../model/key.js';

// W5: a secret door is a wall of the map like any other, and only the key knows better.

type DoorPlace = Pick<KeyDesign, 'square' | 'door'>;

const lineOf = ({ square, door }: DoorPlace): WallLine => ({
  from: square,
  to: square,
  ...(door && door !== 'square' && { edge: door }),
});

/** For a door on an edge, the square on its other side. */
export function squareBeyond({ square, door }: DoorPlace): Square | undefined {
  const direction = DIRECTIONS.find(({ name }) => name === door);
  return direction && shifted(square, direction);
}

export function isWalledUp(game: RulesContext, mapId: string, place: DoorPlace): boolean {
  const [map, beyond] = [game.records.map.peek(mapId), squareBeyond(place)];
  if (beyond) return terrainOn(game, mapId).obstacleBetween(place.square, beyond)?.kind === 'wall';
  return map !== undefined && new SquareSet(map, map.solid).has(place.square);
}

/** A wall that is there already is left as it is, so that the players' picture does not change. */
export function wallUp(game: RulesContext, mapId: string, place: DoorPlace): void {
  if (isWalledUp(game, mapId, place)) return;
  rebuild(game, mapId, lineOf(place), 'remove');
  rebuild(game, mapId, lineOf(place), 'wall');
}

/** Hangs a closed door in its place. Returns false if the wall has gone, or the map can hold no more. */
export function openSecretDoor(game: RulesContext, mapId: string, place: DoorPlace): boolean {
  const [map, state] = [game.records.map.peek(mapId), game.records.mapState.peek(mapId)];
  if (!map || !state || !isWalledUp(game, mapId, place)) return false;
  const hasRoom =
    state.doors.length + (map.windows?.length ?? 0) < LIMITS.doorsPerMap &&
    map.walls.length < LIMITS.wallsPerMap;
  return hasRoom && rebuild(game, mapId, lineOf(place), 'door');
}
