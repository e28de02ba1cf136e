import { isOn, type Grid, type Square } from '../../rules/model/grid.js';
import { MOST_GRID_HEIGHT, GRID_WIDTH } from './layout.js';
import type { Span, View } from './types.js';

interface Framing {
  /** Squares to spare around the action. */
  margin: number;
  fewest: Grid;
  /** A side this short is shown whole. */
  whole: Grid;
}

/** A map has rooms worth seeing around the fight, where the blank grid has nothing. */
export const FRAMINGS = {
  blank: { margin: 1, fewest: { columns: 8, rows: 8 }, whole: { columns: 0, rows: 0 } },
  map: { margin: 3, fewest: { columns: 20, rows: 16 }, whole: { columns: 26, rows: 26 } },
} satisfies Record<string, Framing>;

export const wholeView = ({ columns, rows }: Grid): View => ({
  columns: { first: 0, count: columns },
  rows: { first: 0, count: rows },
});

export const isInView = ({ columns, rows }: View, { column, row }: Square): boolean =>
  isOn(
    { columns: columns.count, rows: rows.count },
    { column: column - columns.first, row: row - rows.first },
  );

/** A view of all the action. `previous` is kept for as long as it holds it. */
export function frame(grid: Grid, action: readonly Square[], framing: Framing, previous?: View): View {
  if (previous && action.every((square) => isInView(previous, square))) return previous;
  const along = (axis: keyof Square, side: keyof Grid, fewest: number): Span =>
    grid[side] <= framing.whole[side]
      ? { first: 0, count: grid[side] }
      : crop(
          action.map((square) => square[axis]),
          framing.margin,
          fewest,
          grid[side],
        );
  const rows = along('row', 'rows', framing.fewest.rows);
  // A tall, narrow fight is widened with more of the grid rather than with blank space.
  const fillingWidth = Math.floor(GRID_WIDTH / Math.floor(MOST_GRID_HEIGHT / rows.count));
  return { columns: along('column', 'columns', Math.max(framing.fewest.columns, fillingWidth)), rows };
}

/** The occupied run and its margin, grown evenly to `fewest` and kept on the grid. */
function crop(occupied: number[], margin: number, fewest: number, length: number): Span {
  const positions = occupied.length ? [...new Set(occupied)] : [0];
  const low = Math.max(0, Math.min(...positions) - margin);
  const high = Math.min(length - 1, Math.max(...positions) + margin);
  const needed = high - low + 1;
  const count = Math.min(length, Math.max(fewest, needed));
  const first = low - Math.floor((count - needed) / 2);
  return { first: Math.max(0, Math.min(first, length - count)), count };
}
