import type { RulesContext } from '../context.js';
import { BLANK_GRID, parseSquare, squareName, type Grid, type Square } from '../model/grid.js';
import type { Door, GameMap, MapState, Segment } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { SquareSet } from './square-set.js';
import { Terrain } from './terrain.js';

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

export const gridIn = (game: RulesContext, channelId: string): Grid =>
  boardIn(game, channelId)?.map ?? BLANK_GRID;

/** Reads a square that someone typed, and refuses one that is not on the channel's grid. */
export function requireSquare(
  game: RulesContext,
  channelId: string,
  text: string,
  command: `/${string}`,
): Square {
  const grid = gridIn(game, channelId);
  const square = parseSquare(text, grid);
  if (square) return square;
  const last = squareName({ column: grid.columns - 1, row: grid.rows - 1 });
  throw new Refusal(`“${text}” is not a square. They run from A1 to ${last}.`, command);
}

/** What was last worked out for a map, and from what. */
interface Worked {
  base: Terrain;
  doors: readonly Door[] | undefined;
  /** As JSON, since they are edited in place. */
  spellWalls: string;
  terrain: Terrain;
}

/** By map record, which is replaced and never edited in place. So is a list of doors. */
const worked = new WeakMap<Grid, Worked>();

const isSameLine = (a: Segment, b: Segment | undefined): boolean =>
  a[0] === b?.[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];

const areSameDoors = (some: readonly Door[] = [], others: readonly Door[] = []): boolean =>
  some === others ||
  (some.length === others.length &&
    some.every(({ state, line }, at) => state === others[at]?.state && isSameLine(line, others[at].line)));

/** A channel's map with its doors and spells' walls as they are now. Without a map it is the blank grid. */
export function terrainIn(game: RulesContext, channelId: string): Terrain {
  const board = boardIn(game, channelId);
  const grid = board?.map ?? BLANK_GRID;
  const { spellWalls } = game.records.encounter.peekAll().find((each) => each.channelId === channelId) ?? {};
  const [doors, key] = [board?.state.doors, JSON.stringify(spellWalls ?? [])];
  const last = worked.get(grid);
  const base = last?.base ?? new Terrain({ ...grid, solid: new SquareSet(grid, board?.map.solid) });
  const terrain =
    last?.spellWalls === key && areSameDoors(last.doors, doors)
      ? last.terrain
      : new Terrain({ columns: grid.columns, rows: grid.rows, doors, spellWalls, base });
  worked.set(grid, { base, doors, spellWalls: key, terrain });
  return terrain;
}
