import type { BattleMap, MapArea, Square } from './types.js';

const BOARD = { columns: 26, rows: 50 };
const FEWEST_SQUARES = 8;
const MOST_LEGEND_ENTRIES = 48;
const MOST_GRID_HEIGHT = 1600;

/** One width for every map, so that the legend is the same size on a phone whatever the crop. */
export const WIDTH = 960;
export const EDGE = 48;
export const LEGEND_LINE = 44;

/** A run of columns or rows. */
export interface Span {
  first: number;
  count: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  columns: Span;
  rows: Span;
  /** The side of a square, in pixels. */
  cell: number;
  grid: Box;
  legend: { top: number; columns: number; lines: number; entries: number };
  height: number;
}

export const columnLetter = (column: number): string => String.fromCharCode(65 + column);
export const squareName = ({ column, row }: Square): string => `${columnLetter(column)}${String(row + 1)}`;

export function layOut({ tokens, areas }: BattleMap): Layout {
  const occupied = (axis: keyof Square) => [
    ...tokens.map((token) => token[axis]),
    ...areas.flatMap((area) => [area[axis] - area.radius, area[axis] + area.radius]),
  ];
  const rows = crop(occupied('row'), FEWEST_SQUARES, BOARD.rows);
  const tallestCell = Math.floor(MOST_GRID_HEIGHT / rows.count);
  const room = WIDTH - 2 * EDGE;
  // A tall, narrow fight is widened with more of the board rather than with blank space.
  const fillingWidth = Math.max(FEWEST_SQUARES, Math.floor(room / tallestCell));
  const columns = crop(occupied('column'), fillingWidth, BOARD.columns);
  const cell = Math.min(tallestCell, Math.floor(room / columns.count));
  const width = cell * columns.count;
  const grid = { x: Math.round((WIDTH - width) / 2), y: EDGE, width, height: cell * rows.count };

  const entries = Math.min(tokens.length + areas.length, MOST_LEGEND_ENTRIES);
  const legendColumns = entries > 20 ? 3 : 2;
  const lines = Math.ceil(entries / legendColumns);
  const top = grid.y + grid.height + EDGE + 8;
  const legend = { top, columns: legendColumns, lines, entries };
  return { columns, rows, cell, grid, legend, height: top + lines * LEGEND_LINE + 12 };
}

/** The occupied run and a square either side, grown evenly to `fewest` and kept on the board. */
function crop(occupied: number[], fewest: number, boardLength: number): Span {
  const positions = occupied.length ? occupied : [0];
  const low = Math.max(0, Math.min(...positions) - 1);
  const high = Math.min(boardLength - 1, Math.max(...positions) + 1);
  const needed = high - low + 1;
  const count = Math.min(boardLength, Math.max(fewest, needed));
  const first = low - Math.floor((count - needed) / 2);
  return { first: Math.max(0, Math.min(first, boardLength - count)), count };
}

export const squareBox = ({ grid, cell, columns, rows }: Layout, { column, row }: Square): Box => ({
  x: grid.x + (column - columns.first) * cell,
  y: grid.y + (row - rows.first) * cell,
  width: cell,
  height: cell,
});

/** The part of an area that is on the board. */
export function areaBox(layout: Layout, { column, row, radius }: MapArea): Box {
  const from = squareBox(layout, { column: Math.max(0, column - radius), row: Math.max(0, row - radius) });
  const to = squareBox(layout, {
    column: Math.min(BOARD.columns, column + radius + 1),
    row: Math.min(BOARD.rows, row + radius + 1),
  });
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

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
