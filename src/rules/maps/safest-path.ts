import { DIRECTIONS, distance, footprint, shifted, squareName, type Square } from '../model/grid.js';
import type { SquareSet } from './square-set.js';
import type { Terrain } from './terrain.js';

interface Way {
  square: Square;
  /** The dangers met so far. */
  met: ReadonlySet<SquareSet>;
  previous?: Way;
}

/** E5: of the paths that are as short as `shortest`, one that meets the fewest dangers. With `within`, it keeps to those squares. */
export function safestPath(
  terrain: Terrain,
  from: Square,
  shortest: Square[],
  { size, dangers, within }: { size: number; dangers: SquareSet[]; within?: SquareSet | undefined },
): Square[] {
  const dangersAt = (square: Square): SquareSet[] =>
    dangers.filter((danger) => footprint(square, size).some((each) => danger.has(each)));
  const usual = new Set(shortest.flatMap(dangersAt));
  const to = shortest.at(-1);
  if (!to || !usual.size) return shortest;

  const found = new Set([squareName(from)]);
  let ways: Way[] = [{ square: from, met: new Set() }];
  for (let left = shortest.length - 1; left >= 0; left--) {
    const next = new Map<string, Way>();
    for (const previous of ways) {
      for (const direction of DIRECTIONS) {
        const square = shifted(previous.square, direction);
        const name = squareName(square);
        if (
          distance(square, to) > left ||
          found.has(name) ||
          !terrain.canStep(previous.square, direction, size)
        )
          continue;
        if (within && !footprint(square, size).every((each) => within.has(each))) continue;
        const met = new Set([...previous.met, ...dangersAt(square)]);
        if (met.size < (next.get(name)?.met.size ?? Infinity)) next.set(name, { square, met, previous });
      }
    }
    for (const name of next.keys()) found.add(name);
    ways = [...next.values()];
  }

  const [best] = ways;
  if (!best || best.met.size >= usual.size) return shortest;
  const path: Square[] = [];
  for (let way = best; way.previous; way = way.previous) path.push(way.square);
  return path.reverse();
}
