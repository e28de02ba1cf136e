import { centreOf, squaresOfArea } from '../../rules/casting/area.js';
import { terrainIn } from '../../rules/maps/board.js';
import { squaresOf } from '../../rules/maps/sight.js';
import { SquareSet } from '../../rules/maps/square-set.js';
import { tokensOn, type Stage } from '../../rules/model/encounter.js';
import { DIRECTIONS, shifted, squaresWithin, type Square } from '../../rules/model/grid.js';
import type { MapArea } from '../map/types.js';
import type { SeenGame } from '../../service/viewer/index.js';

interface Shape extends Pick<MapArea, 'name' | 'kind'> {
  centre: Square | null | undefined;
  squares: Square[];
}

function shapesIn(game: SeenGame, stage: Stage): Shape[] {
  const terrain = terrainIn(game, stage.channelId);
  const around = (centre: Square, radius: number): Square[] =>
    terrain.reached(centre, squaresWithin(terrain, centre, radius));
  const pending = game.records.cast.peekAll().flatMap((cast): Shape[] => {
    const squares = cast.channelId === stage.channelId && squaresOfArea(game, cast);
    return squares ? [{ name: cast.spell.name, kind: 'pending', centre: centreOf(game, cast), squares }] : [];
  });
  const zones = stage.zones.map(({ name, cast, squares }): Shape => ({
    name,
    kind: 'zone',
    centre: cast.square,
    squares,
  }));
  const walls = stage.spellWalls.map(({ name, squares }): Shape => ({
    name,
    kind: 'wall',
    centre: squares[squares.length >> 1],
    squares,
  }));
  const auras = tokensOn(stage).flatMap(({ id }) => {
    const bearer = game.records.character.peek(id);
    const covered = bearer ? squaresOf(game, bearer) : [];
    return (bearer?.effects ?? []).flatMap(({ name, substance }): Shape[] => {
      if (substance.kind !== 'anti-magic') return [];
      const squares = covered.flatMap((square) => around(square, substance.radius));
      return [{ name, kind: 'aura', centre: covered[0], squares }];
    });
  });
  return [...pending, ...auras, ...zones, ...walls];
}

/** The spells that lie on the map. With `visible`, only the parts that are in sight. */
export function areasIn(game: SeenGame, stage: Stage, visible: SquareSet | undefined): MapArea[] {
  const terrain = terrainIn(game, stage.channelId);
  const isVisible = (square: Square): boolean => visible?.has(square) ?? true;
  // Nobody sees into a wall's squares, only up to them.
  const isFaced = (square: Square): boolean =>
    DIRECTIONS.some((direction) => isVisible(shifted(square, direction)));
  return shapesIn(game, stage).flatMap(({ name, kind, centre, squares }) => {
    const isShown = kind === 'wall' ? isFaced : isVisible;
    const shown = squares.filter(isShown);
    const named = centre && isShown(centre) ? centre : shown[0];
    if (!named || !shown.length) return [];
    return [
      { name, kind, column: named.column, row: named.row, squares: SquareSet.of(terrain, shown).toString() },
    ];
  });
}
