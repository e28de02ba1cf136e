import { z } from 'zod';

export interface Grid {
  columns: number;
  rows: number;
}

/** Where there is no map: A1 to Z50. */
export const BLANK_GRID: Grid = { columns: 26, rows: 50 };

/** Counted from 0, so A1 is 0, 0. Row 1 is the north edge. */
export const squareSchema = z.object({ column: z.int(), row: z.int() });
export type Square = z.infer<typeof squareSchema>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function parseSquare(text: string, grid: Grid): Square | undefined {
  const [, first, last, number] = /^([A-Z]?)([A-Z]) ?(\d{1,3})$/.exec(text.trim().toUpperCase()) ?? [];
  if (!last) return undefined;
  const laps = first ? LETTERS.indexOf(first) + 1 : 0;
  const square = { column: laps * LETTERS.length + LETTERS.indexOf(last), row: Number(number) - 1 };
  return isOn(grid, square) ? square : undefined;
}

/** After Z come AA, AB and so on. */
export const columnName = (column: number): string =>
  LETTERS.charAt(Math.floor(column / LETTERS.length) - 1) + LETTERS.charAt(column % LETTERS.length);

export const squareName = ({ column, row }: Square): string => `${columnName(column)}${row + 1}`;

/** E3: a diagonal step is one square. */
export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));

/** The distance between the nearest squares of two groups. */
export const gapBetween = (some: readonly Square[], others: readonly Square[]): number =>
  Math.min(...some.flatMap((one) => others.map((other) => distance(one, other))));

export const isOn = ({ columns, rows }: Grid, { column, row }: Square): boolean =>
  column >= 0 && column < columns && row >= 0 && row < rows;

export const shifted = (from: Square, direction: Square, squares = 1): Square => ({
  column: from.column + direction.column * squares,
  row: from.row + direction.row * squares,
});

/** The squares that a creature covers. A large one's own square is its top left. */
export const footprint = (square: Square, size: number): Square[] =>
  Array.from({ length: size * size }, (_, index) =>
    shifted(square, { column: index % size, row: Math.floor(index / size) }),
  );

/** The squares of a grid that are at most `radius` from the centre. */
export const squaresWithin = (grid: Grid, centre: Square, radius: number): Square[] => {
  const reach = Math.min(radius, Math.max(grid.columns, grid.rows));
  return footprint(shifted(centre, { column: -1, row: -1 }, reach), 2 * reach + 1).filter((square) =>
    isOn(grid, square),
  );
};

/** From north, clockwise. */
export const DIRECTIONS = [
  { name: 'north', column: 0, row: -1 },
  { name: 'north-east', column: 1, row: -1 },
  { name: 'east', column: 1, row: 0 },
  { name: 'south-east', column: 1, row: 1 },
  { name: 'south', column: 0, row: 1 },
  { name: 'south-west', column: -1, row: 1 },
  { name: 'west', column: -1, row: 0 },
  { name: 'north-west', column: -1, row: -1 },
] as const;
