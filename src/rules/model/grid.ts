import { z } from 'zod';

export const COLUMNS = 26;
export const ROWS = 50;

/** Counted from 0, so A1 is 0, 0. Row 1 is the north edge. */
export const squareSchema = z.object({ column: z.int(), row: z.int() });
export type Square = z.infer<typeof squareSchema>;

const LETTER_A = 65;

export function parseSquare(text: string): Square | undefined {
  const [, letter, number] = /^([A-Z]) ?(\d{1,2})$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letter) return undefined;
  const square = { column: letter.charCodeAt(0) - LETTER_A, row: Number(number) - 1 };
  return isOnGrid(square) ? square : undefined;
}

export const squareName = ({ column, row }: Square): string =>
  `${String.fromCharCode(LETTER_A + column)}${row + 1}`;

/** E3: a diagonal step is one square. */
export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));

const isOnGrid = ({ column, row }: Square): boolean =>
  column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;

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

/** Goes in a straight line, and stops at the edge of the grid. */
export function travel(from: Square, direction: Square, squares: number): Square {
  const next = { column: from.column + direction.column, row: from.row + direction.row };
  return squares > 0 && isOnGrid(next) ? travel(next, direction, squares - 1) : from;
}

/** The free squares nearest to `centre`, adjacent ones first. */
export function freeSquaresAround(centre: Square, taken: readonly Square[], count: number): Square[] {
  const all = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
    column: index % COLUMNS,
    row: Math.floor(index / COLUMNS),
  }));
  return all
    .filter((square) => [centre, ...taken].every((other) => distance(square, other) > 0))
    .sort((a, b) => distance(a, centre) - distance(b, centre))
    .slice(0, count);
}
