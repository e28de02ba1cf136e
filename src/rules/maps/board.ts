import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { BLANK_GRID, parseSquare, squareName, type Grid, type Square } from '../model/grid.js';
import type { GameMap, MapState } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { terrainOf } from './terrain-cache.js';
import type { Terrain } from './terrain.js';
import { peekStageIn } from './stage.js';

const NOTHING_BUILT = { ...BLANK_GRID, walls: [], solid: '' };

/** A channel's map as it stands, only to read. */
export interface Board {
  map: Readonly<GameMap>;
  state: Readonly<MapState>;
  fog: boolean;
}

export function boardIn({ records }: RulesContext, channelId: string): Board | undefined {
  const scene = records.scene.peek(channelId);
  if (!scene?.mapId) return undefined;
  const [map, state] = [records.map.peek(scene.mapId), records.mapState.peek(scene.mapId)];
  return map && state && { map, state, fog: scene.fog };
}

/** Fog is a setting of the channel, and stays on when its map is put away, deleted or damaged. */
export const hasFog = ({ records }: RulesContext, channelId: string): boolean =>
  records.scene.peek(channelId)?.fog ?? false;

export const gridIn = (game: RulesContext, channelId: string): Grid =>
  boardIn(game, channelId)?.map ?? BLANK_GRID;

/** Reads a square that someone typed, and refuses one that is not on the channel's grid. */
export const requireSquare = (
  game: RulesContext,
  channelId: string,
  text: string,
  command: `/${string}`,
): Square => readSquare(gridIn(game, channelId), text, command);

export function readSquare(grid: Grid, text: string, command: `/${string}`): Square {
  const square = parseSquare(text, grid);
  if (square) return square;
  const last = squareName({ column: grid.columns - 1, row: grid.rows - 1 });
  throw new Refusal(`“${text}” is not a square. They run from A1 to ${last}.`, command);
}

/** Reads a typed list, such as `B1, H8`. */
export function readSquares(grid: Grid, text: string, command: `/${string}`): Square[] {
  const names = text.split(/[,;]|(?<=\d)\s/).filter((name) => name.trim());
  requireWithin(names.length, LIMITS.combatants, 'squares', command);
  return names.map((name) => readSquare(grid, name.trim(), command));
}

/** A map with its doors as they are now. Without one it is the blank grid. */
export const terrainOn = (game: RulesContext, mapId: string | null): Terrain =>
  terrainOf(
    game.records.map.peek(mapId ?? '') ?? NOTHING_BUILT,
    game.records.mapState.peek(mapId ?? '')?.doors ?? [],
    [],
  );

/** A channel's map with its doors and spells' walls as they are now. Without a map it is the blank grid. */
export function terrainIn(game: RulesContext, channelId: string): Terrain {
  const board = boardIn(game, channelId);
  const stage = peekStageIn(game, channelId);
  return terrainOf(board?.map ?? NOTHING_BUILT, board?.state.doors ?? [], stage?.spellWalls ?? []);
}
