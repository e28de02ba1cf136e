import { zonesToAvoid } from '../casting/zones.js';
import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { shortestPath } from '../maps/paths.js';
import { safestPath } from '../maps/safest-path.js';
import { SquareSet } from '../maps/square-set.js';
import { sizeOf, type Character } from '../model/character.js';
import type { Stage } from '../model/encounter.js';
import { distance, squaresWithin, type Square } from '../model/grid.js';
import { foundSquares, keyIn } from '../scene/map-key.js';

/**
 * The shortest open path over `known` ground, and of those the least harmful (E5). W5: outside a fight, where a
 * move has no limit, it also goes the long way round a found trap.
 */
export function routeOf(
  game: RulesContext,
  stage: Stage,
  walker: Character,
  { from, to, known }: { from: Square; to: Square; known: SquareSet | undefined },
): Square[] | undefined {
  const [terrain, size] = [terrainIn(game, stage.channelId), sizeOf(walker)];
  const traps = foundSquares(keyIn(game, stage.channelId), 'trap').filter((trap) => distance(trap, to) > 0);
  const dangers = [
    ...zonesToAvoid(game, stage, walker).map(({ squares }) => SquareSet.of(terrain, squares)),
    ...traps.map((trap) => SquareSet.of(terrain, [trap])),
  ];
  const over = (within: SquareSet | undefined): Square[] | undefined => {
    const shortest = shortestPath(terrain, from, to, size, within);
    return shortest && safestPath(terrain, from, shortest, { size, dangers, within });
  };
  const direct = over(known);
  const isTrapped = direct?.some((square) => traps.some((trap) => distance(trap, square) < size));
  if (!isTrapped || walker.encounterId) return direct;
  const safe = SquareSet.of(terrain, known ?? squaresWithin(terrain, from, Infinity));
  for (const trap of traps) safe.delete(trap);
  return over(safe) ?? direct;
}
