import { keyOf } from '../../../rules/scene/map-key.js';
import { SquareSet } from '../../../rules/maps/square-set.js';
import type { Square } from '../../../rules/model/grid.js';
import { findsIn } from '../../../rules/model/key.js';
import type { GameMap } from '../../../rules/model/map.js';
import { titleCase } from '../../../rules/text.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { MapArea, MarkKind } from '../../map/types.js';
import type { Find } from '../../../rules/model/finds.js';

export const FIND_NAMES: Record<Find, string> = {
  trap: 'trap',
  door: 'secret door',
  treasure: 'treasure',
  leyline: 'leyline',
};

export const markAt = (map: Readonly<GameMap>, square: Square, kind: MarkKind, name: string): MapArea => ({
  ...square,
  kind,
  name,
  squares: SquareSet.of(map, [square]).toString(),
});

/** For a GM, every keyed square. For a player, what a search has shown. */
export const marksOn = (game: SeenGame, map: Readonly<GameMap>): MapArea[] =>
  keyOf(game, map.id).flatMap((entry) => {
    const finds = game.isGm ? findsIn(entry) : entry.shown;
    const [first] = finds;
    const name = titleCase(finds.map((find) => FIND_NAMES[find]).join(', '));
    if (first) return markAt(map, entry.square, first, name.charAt(0) + name.slice(1).toLowerCase());
    return game.isGm ? markAt(map, entry.square, 'text', entry.text ? 'Text' : 'Note') : [];
  });
