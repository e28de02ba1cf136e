import { centreOf } from '../../rules/casting/area.js';
import type { RulesContext } from '../../rules/context.js';
import { terrainIn } from '../../rules/maps/board.js';
import { squaresOf } from '../../rules/maps/sight.js';
import { SquareSet } from '../../rules/maps/square-set.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { squaresWithin, type Square } from '../../rules/model/grid.js';
import type { MapArea } from '../map/types.js';

interface Shape extends Pick<MapArea, 'name' | 'kind'> {
  centre: Square | undefined;
  squares: Square[];
}

function shapesIn(game: RulesContext, encounter: Encounter): Shape[] {
  const terrain = terrainIn(game, encounter.channelId);
  const around = (centre: Square, radius: number): Square[] =>
    terrain.reached(centre, squaresWithin(terrain, centre, radius));
  const pending = game.records.cast.peekAll().flatMap((cast): Shape[] => {
    const { name, area } = cast.spell;
    const centre = cast.encounterId === encounter.id && area && centreOf(game, cast);
    return centre ? [{ name, kind: 'pending', centre, squares: around(centre, area.radius) }] : [];
  });
  const auras = encounter.combatants.flatMap(({ id }) => {
    const bearer = game.records.character.peek(id);
    const covered = bearer ? squaresOf(game, bearer) : [];
    return (bearer?.effects ?? []).flatMap(({ name, substance }): Shape[] => {
      if (substance.kind !== 'anti-magic') return [];
      const squares = covered.flatMap((square) => around(square, substance.radius));
      return [{ name, kind: 'aura', centre: covered[0], squares }];
    });
  });
  return [...pending, ...auras];
}

/** The spells that lie on the map. With `visible`, only the parts that are in sight. */
export function areasIn(game: RulesContext, encounter: Encounter, visible: SquareSet | undefined): MapArea[] {
  const terrain = terrainIn(game, encounter.channelId);
  const isShown = (square: Square): boolean => visible?.has(square) ?? true;
  return shapesIn(game, encounter).flatMap(({ name, kind, centre, squares }) => {
    const shown = squares.filter(isShown);
    const named = centre && isShown(centre) ? centre : shown[0];
    if (!named || !shown.length) return [];
    return [
      { name, kind, column: named.column, row: named.row, squares: SquareSet.of(terrain, shown).toString() },
    ];
  });
}
