import type { Square } from '../model/grid.js';

// K4: large creatures are measured from their nearest squares, alike in every direction.

/** Along one axis, the pairs of places that face each other: the two near edges, or the middle of what both span. */
function facingOn(
  axis: keyof Square,
  some: readonly Square[],
  others: readonly Square[],
): [number, number][] {
  const [a, b] = [some.map((square) => square[axis]), others.map((square) => square[axis])];
  const start = Math.max(Math.min(...a), Math.min(...b));
  const end = Math.min(Math.max(...a), Math.max(...b));
  if (start > end) return [a.includes(end) ? [end, start] : [start, end]];
  const middles = new Set([Math.floor((start + end) / 2), Math.ceil((start + end) / 2)]);
  return [...middles].map((middle) => [middle, middle]);
}

/** The nearest squares of two footprints. Where they face each other along two squares, both pairs count. */
export function facingSquares(
  some: readonly Square[],
  others: readonly Square[],
): { from: Square; to: Square }[] {
  if (!some.length || !others.length) return [];
  return facingOn('column', some, others).flatMap(([fromColumn, toColumn]) =>
    facingOn('row', some, others).map(([fromRow, toRow]) => ({
      from: { column: fromColumn, row: fromRow },
      to: { column: toColumn, row: toRow },
    })),
  );
}
