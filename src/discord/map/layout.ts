import type { Square } from '../../rules/model/grid.js';
import type { BattleMap, View } from './types.js';

const MOST_LEGEND_ENTRIES = 48;
/** On a map, squares smaller than this get more pixels, so that zooming in shows more. */
const SHARP_CELL = 26;
const MOST_SCALE = 2;

/** One width for every map, so that the legend is the same size on a phone whatever the view. */
export const WIDTH = 960;
export const EDGE = 48;
export const GRID_WIDTH = WIDTH - 2 * EDGE;
export const MOST_GRID_HEIGHT = 1600;
export const LEGEND_LINE = 44;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Measured in points, of which the picture is always `WIDTH` across. */
export interface Layout extends View {
  /** The side of a square. */
  cell: number;
  grid: Box;
  legend: { top: number; columns: number; lines: number; entries: number };
  height: number;
  /** Pixels to a point. A square is a whole number of both. */
  scale: number;
}

export function layOut({ view, tokens, areas, floor }: BattleMap): Layout {
  const { columns, rows } = view;
  const cell = Math.floor(Math.min(MOST_GRID_HEIGHT / rows.count, GRID_WIDTH / columns.count));
  const width = cell * columns.count;
  const grid = { x: Math.round((WIDTH - width) / 2), y: EDGE, width, height: cell * rows.count };
  const scale = floor ? Math.max(1, Math.min(MOST_SCALE, SHARP_CELL / cell)) : 1;

  const entries = Math.min(tokens.length + areas.length, MOST_LEGEND_ENTRIES);
  const legendColumns = entries > 20 ? 3 : 2;
  const lines = Math.ceil(entries / legendColumns);
  const top = grid.y + grid.height + EDGE + 8;
  const legend = { top, columns: legendColumns, lines, entries };
  return { columns, rows, cell, grid, legend, height: top + lines * LEGEND_LINE + 12, scale };
}

/** The grid's place in whole pixels, and the side of a square in them. */
export function inPixels({ grid, cell, scale, columns, rows }: Layout): Box & { cell: number } {
  const side = Math.round(cell * scale);
  const [x, y] = [Math.round(grid.x * scale), Math.round(grid.y * scale)];
  return { x, y, width: side * columns.count, height: side * rows.count, cell: side };
}

export const squareBox = ({ grid, cell, columns, rows }: Layout, { column, row }: Square, size = 1): Box => ({
  x: grid.x + (column - columns.first) * cell,
  y: grid.y + (row - rows.first) * cell,
  width: cell * size,
  height: cell * size,
});

export interface Spot {
  x: number;
  y: number;
  size: number;
}

/** Where the `index`th of `sharing` tokens on one square is centred, and how large it can be. */
export function spotIn(square: Box, index: number, sharing: number): Spot {
  if (sharing === 2) {
    const offset = square.width * (index ? 0.71 : 0.29);
    return { x: square.x + offset, y: square.y + offset, size: square.width * 0.58 };
  }
  const across = Math.ceil(Math.sqrt(sharing));
  const size = square.width / across;
  const spareLines = across - Math.ceil(sharing / across);
  return {
    x: square.x + ((index % across) + 0.5) * size,
    y: square.y + (Math.floor(index / across) + 0.5 + spareLines / 2) * size,
    size,
  };
}
