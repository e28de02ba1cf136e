import { distance, squaresWithin, type Grid, type Square } from '../model/grid.js';

/** Halves go away from 0, so that a line is the same in every direction. */
const rounded = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

/** The next `length` squares on the straight line from one square through another. Some may be off the grid. */
export function rayFrom(from: Square, through: Square, length: number): Square[] {
  const span = distance(from, through);
  return Array.from({ length: span && length }, (_, index) => ({
    column: from.column + rounded(((through.column - from.column) * (index + 1)) / span),
    row: from.row + rounded(((through.row - from.row) * (index + 1)) / span),
  }));
}

/** The squares up to `length` away that lie within 45° of the line from one square through another. */
export function coneFrom(grid: Grid, from: Square, through: Square, length: number): Square[] {
  const [x, y] = [through.column - from.column, through.row - from.row];
  return squaresWithin(grid, from, length).filter(({ column, row }) => {
    const [dx, dy] = [column - from.column, row - from.row];
    const ahead = dx * x + dy * y;
    return ahead > 0 && ahead >= Math.abs(dx * y - dy * x);
  });
}
