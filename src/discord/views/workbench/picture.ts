import { sizeIn } from '../../../rules/bestiary/layout.js';
import type { SavedEncounter } from '../../../rules/model/creature.js';
import { BLANK_GRID, footprint, isOn } from '../../../rules/model/grid.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Drawing } from '../../card.js';
import type { MapToken } from '../../map/types.js';
import { frame, FRAMINGS, wholeView } from '../../map/view.js';
import { tokenLabels } from '../battle-map.js';
import { marksOn } from '../exploring/marks.js';

/** As much of the blank grid as is always drawn, and offered. */
export const BLANK_CORNER = footprint({ column: 0, row: 0 }, 10);

/** The GM's picture of a saved encounter. The NPC whose id is `chosen` is ringed. */
export function workbenchPicture(
  game: SeenGame,
  saved: Pick<SavedEncounter, 'mapId' | 'party' | 'npcs' | 'creatures'>,
  chosen?: string,
): Drawing {
  const map = game.records.map.peek(saved.mapId ?? '');
  const grid = map ? { columns: map.columns, rows: map.rows } : BLANK_GRID;
  const pieces = [
    ...saved.party.map(({ side, square }, index) => ({ side, square, name: `Party ${index + 1}` })),
    ...saved.npcs.map((npc) => ({
      side: npc.side,
      square: npc.square,
      name: npc.name,
      current: npc.characterId === chosen,
      size: sizeIn(saved, npc),
      portraitId: saved.creatures[npc.creature]?.portraitId,
      unseen: npc.hidden,
    })),
  ];
  const labels = tokenLabels(pieces.map(({ name }) => name));
  const tokens = pieces.flatMap(({ square, ...piece }, index): MapToken[] =>
    square && isOn(grid, square)
      ? [{ current: false, out: false, label: labels[index] ?? '?', ...piece, ...square }]
      : [],
  );
  const inUse = [...BLANK_CORNER, ...tokens.flatMap((token) => footprint(token, token.size ?? 1))];
  return {
    grid,
    tokens,
    areas: map ? marksOn(game, map) : [],
    view: map ? wholeView(grid) : frame(grid, inUse, FRAMINGS.blank),
    ...(map && {
      floor: { pictureId: map.pictureId, walls: map.walls, solid: map.solid },
      doors: game.records.mapState.peek(map.id)?.doors ?? [],
    }),
    source: game.pictures,
  };
}
