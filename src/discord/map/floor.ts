import { createHash } from 'node:crypto';
import { createCanvas, type ImageData } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../rules/limits.js';
import { isInSight } from '../../rules/maps/door-reach.js';
import { pointAlong } from '../../rules/maps/segments.js';
import { SquareSet } from '../../rules/maps/square-set.js';
import { UNIT, type Segment } from '../../rules/model/map.js';
import { cutPatches, drawFog, PATCH_PIXELS, type Patches } from './fog.js';
import { inPixels, type Layout } from './layout.js';
import { decodeStored } from './stored-picture.js';
import { COLOURS, type Pen } from './style.js';
import type { BattleMap, Floor, View } from './types.js';

/** Wide enough to cover a patch of fog that lies across it. */
const WALL_PIXELS = PATCH_PIXELS * 1.6;

/** The part of a picture that stays the same from move to move. */
export interface Backdrop {
  pixels: ImageData;
  /** Cut when fog is first drawn on it. */
  patches?: Patches;
}

export const backdrops = new LRUCache<string, Backdrop>({
  maxSize: 48 * 2 ** 20,
  sizeCalculation: ({ pixels }) => pixels.data.length,
});

export const backdropKey = ({ grid, view, floor, doors = [] }: BattleMap): string =>
  createHash('sha1')
    .update(JSON.stringify([grid, view, floor, doors.map(({ line }) => line)]))
    .digest('base64');

/** From here on, the pen draws in the units of walls. */
function useMapUnits(pen: Pen, { columns, rows }: View, cell: number): void {
  pen.scale(cell / UNIT, cell / UNIT);
  pen.translate(-columns.first * UNIT, -rows.first * UNIT);
}

function strokeLines(pen: Pen, lines: readonly Segment[], colour: string, width: number): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export async function paintBackdrop(
  { grid, view }: BattleMap,
  floor: Floor,
  layout: Layout,
  picture: Uint8Array | undefined,
): Promise<Backdrop> {
  const { width, height, cell } = inPixels(layout);
  const pen = createCanvas(width, height).getContext('2d');
  useMapUnits(pen, view, cell);
  const image = await decodeStored(picture, LIMITS.mapPictureSide);
  if (image) {
    pen.fillStyle = COLOURS.background;
    pen.fillRect(0, 0, grid.columns * UNIT, grid.rows * UNIT);
    pen.drawImage(image, 0, 0, grid.columns * UNIT, grid.rows * UNIT);
  } else {
    for (let row = view.rows.first; row < view.rows.first + view.rows.count; row++) {
      for (let column = view.columns.first; column < view.columns.first + view.columns.count; column++) {
        pen.fillStyle = COLOURS.paving[(column + row) % 2 ? 1 : 0];
        pen.fillRect(column * UNIT, row * UNIT, UNIT, UNIT);
      }
    }
  }
  pen.fillStyle = COLOURS.solid;
  for (const { column, row } of new SquareSet(grid, floor.solid))
    pen.fillRect(column * UNIT, row * UNIT, UNIT, UNIT);
  pen.lineCap = 'round';
  const thickness = (WALL_PIXELS * UNIT) / cell;
  const { walls, windows = [] } = floor;
  strokeLines(pen, walls, COLOURS.wall, thickness);
  if (image) strokeLines(pen, walls, COLOURS.wallCore, thickness / 3);
  pen.lineCap = 'butt';
  strokeLines(pen, windows, COLOURS.ink, 2 * thickness);
  strokeLines(pen, windows, COLOURS.window, 1.3 * thickness);
  return { pixels: pen.getImageData(0, 0, width, height) };
}

interface ShownDoor {
  line: Segment;
  state: keyof typeof COLOURS.doors;
}

/** Anyone may have worked a door that the party does not see now. */
function shownDoors({ grid, doors = [], fog }: BattleMap, { walls }: Floor): ShownDoor[] {
  if (!fog) return doors;
  const sight = new SquareSet(grid, fog.visible);
  return doors.map((door) =>
    isInSight({ ...grid, walls }, sight, door) ? door : { ...door, state: 'unknown' },
  );
}

/** An open door is its two ends, with the way clear between them. */
function leavesOf({ line, state }: ShownDoor): Segment[] {
  if (state !== 'open') return [line];
  const part = (from: number, to: number): Segment => {
    const [a, b] = [pointAlong(line, from), pointAlong(line, to)];
    return [a.x, a.y, b.x, b.y];
  };
  return [part(0, 0.2), part(0.8, 1)];
}

/** Fog goes on last, so that nothing under it can show. */
export function drawFloor(pen: Pen, layout: Layout, map: BattleMap, floor: Floor, backdrop: Backdrop): void {
  const { grid, view, fog } = map;
  const doors = shownDoors(map, floor);
  const box = inPixels(layout);
  pen.putImageData(backdrop.pixels, box.x, box.y);

  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  pen.translate(box.x, box.y);
  useMapUnits(pen, view, box.cell);
  const pixel = UNIT / box.cell;
  const thickness = Math.max(8 * pixel, Math.min(0.3 * UNIT, 16 * pixel));
  strokeLines(pen, doors.flatMap(leavesOf), COLOURS.ink, thickness + 3 * pixel);
  for (const [state, colour] of Object.entries(COLOURS.doors))
    strokeLines(pen, doors.filter((door) => door.state === state).flatMap(leavesOf), colour, thickness);
  pen.restore();

  if (!fog) return;
  const solid = new SquareSet(grid, floor.solid);
  backdrop.patches ??= cutPatches(
    grid,
    view,
    box.cell,
    [...floor.walls, ...(floor.windows ?? []), ...doors.map(({ line }) => line)],
    solid,
  );
  drawFog(pen, box, grid, fog, solid, backdrop.patches);
}
