import { walkFrom } from '../maps/paths.js';
import type { Terrain } from '../maps/terrain.js';
import type { SavedEncounter, SavedNpc } from '../model/creature.js';
import { distance, footprint, isOn, squareName, type Square } from '../model/grid.js';
import { Refusal } from '../refusal.js';

// Where there is room in a saved encounter.

type Layout = Readonly<Pick<SavedEncounter, 'creatures' | 'npcs' | 'party'>>;

export const sizeIn = ({ creatures }: Layout, { creature }: SavedNpc): number =>
  creatures[creature]?.stats.size ?? 1;

/** What stands on each square, by the square's name. */
function occupants(layout: Layout): Map<string, string> {
  const taken = new Map<string, string>();
  for (const { square } of layout.party) if (square) taken.set(squareName(square), 'the party’s start');
  for (const npc of layout.npcs)
    for (const square of npc.square ? footprint(npc.square, sizeIn(layout, npc)) : [])
      taken.set(squareName(square), npc.name);
  return taken;
}

export function requireRoom(terrain: Terrain, layout: Layout, square: Square, size: number): void {
  const [covered, taken] = [footprint(square, size), occupants(layout)];
  const occupant = covered.map((each) => taken.get(squareName(each))).find(Boolean);
  const edge = covered.every((each) => isOn(terrain, each)) ? undefined : 'the edge of the map';
  const obstacle = edge ?? (terrain.fits(square, size) ? occupant : 'a wall or a door');
  if (obstacle)
    throw new Refusal(
      `There is no room at ${squareName(square)}: ${obstacle} is in the way.`,
      '/encounter edit',
    );
}

export function hasRoom(terrain: Terrain, layout: Layout, size: number): (square: Square) => boolean {
  const taken = occupants(layout);
  return (square) =>
    terrain.fits(square, size) && footprint(square, size).every((each) => !taken.has(squareName(each)));
}

/** Up to `count` free squares, nearest on foot first. */
export function freeAround(
  terrain: Terrain,
  centre: Square,
  isFree: (square: Square) => boolean,
  count: number,
): Square[] {
  const free: Square[] = [];
  for (const { square } of walkFrom(terrain, centre)) if (isFree(square) && free.push(square) >= count) break;
  return free;
}

/** One free square in each part of the map, which is cut into `parts` by `parts`. */
export function freeAcross(terrain: Terrain, isFree: (square: Square) => boolean, parts: number): Square[] {
  const [width, height] = [Math.ceil(terrain.columns / parts), Math.ceil(terrain.rows / parts)];
  return footprint({ column: 0, row: 0 }, parts).flatMap((part) => {
    const corner = { column: part.column * width, row: part.row * height };
    const middle = { column: corner.column + (width >> 1), row: corner.row + (height >> 1) };
    return (
      footprint(corner, Math.max(width, height))
        .filter(({ column, row }) => column < corner.column + width && row < corner.row + height)
        .sort((a, b) => distance(a, middle) - distance(b, middle))
        .find(isFree) ?? []
    );
  });
}
