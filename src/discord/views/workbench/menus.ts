import { freeAcross, freeAround, hasRoom } from '../../../rules/bestiary/layout.js';
import { terrainOn } from '../../../rules/maps/board.js';
import type { SavedEncounter } from '../../../rules/model/creature.js';
import { footprint, squareName, type Square } from '../../../rules/model/grid.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Menu } from '../../card.js';
import { DISCORD } from '../../limits.js';
import { BLANK_CORNER } from './picture.js';

/** A message has five rows, and one is for the buttons. */
const MOST_MENUS = 4;
export const MOST_OPTIONS = MOST_MENUS * DISCORD.menuOptions;
/** A map with a longer side is never offered whole. */
const SMALL_SIDE = 20;
/** Five by five parts of a map fill one menu. */
const PARTS = 5;

/** As many menus as the options need. Where there are several, each says which run of them it holds. */
export function menusOf(options: Menu['options'], prompt: string, idFor: (row: number) => string): Menu[] {
  const rows = Math.ceil(options.length / DISCORD.menuOptions);
  return Array.from({ length: rows }, (_, row) => {
    const run = options.slice(row * DISCORD.menuOptions, (row + 1) * DISCORD.menuOptions);
    const ends = new Set([run[0]?.label, run.at(-1)?.label]);
    return {
      id: idFor(row),
      placeholder: rows > 1 ? `${prompt}: ${[...ends].join(' to ')}` : prompt,
      options: run,
    };
  });
}

const squareOptions = (squares: readonly Square[]): Menu['options'] =>
  squares
    .toSorted((a, b) => a.column - b.column || a.row - b.row)
    .map((square) => ({ value: squareName(square), label: squareName(square) }));

interface Placing {
  size: number;
  /** Where to look first on a large map. */
  near: Square | null | undefined;
  /** `far` marks the menu of the map's other parts. */
  idFor: (row: number, far: boolean) => string;
}

/** Every free square of a small map. Of a large one, those nearby and one in each other part. */
export function squareMenus(game: SeenGame, layout: SavedEncounter, { size, near, idFor }: Placing): Menu[] {
  const terrain = terrainOn(game, layout.mapId);
  const isFree = hasRoom(terrain, layout, size);
  const nearMenus = (squares: Square[]): Menu[] =>
    menusOf(squareOptions(squares), 'Square', (row) => idFor(row, false));
  if (!game.records.map.peek(layout.mapId ?? '')) return nearMenus(BLANK_CORNER.filter(isFree));
  const side = Math.max(terrain.columns, terrain.rows);
  const all = side <= SMALL_SIDE ? footprint({ column: 0, row: 0 }, side).filter(isFree) : undefined;
  if (all && all.length <= MOST_OPTIONS) return nearMenus(all);

  const across = freeAcross(terrain, isFree, PARTS);
  const centre = near ?? across[across.length >> 1];
  return [
    ...nearMenus(centre ? freeAround(terrain, centre, isFree, MOST_OPTIONS - DISCORD.menuOptions) : []),
    ...menusOf(squareOptions(across), 'Another part of the map', (row) => idFor(row, true)),
  ];
}
