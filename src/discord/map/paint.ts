import { createCanvas, type Canvas, type Image } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../rules/limits.js';
import { drawAreas } from './areas.js';
import { backdropKey, backdrops, drawFloor, paintBackdrop } from './floor.js';
import { drawBlankGrid, drawGridLines, drawSquareNames } from './grid.js';
import { layOut, WIDTH } from './layout.js';
import { drawLegend } from './legend.js';
import { unpack, type PackedMap } from './packing.js';
import { decodeStored } from './stored-picture.js';
import { COLOURS } from './style.js';
import { drawTokens, type Portraits } from './tokens.js';
import type { BattleMap } from './types.js';

// Runs in a worker, which keeps what it has decoded for the next picture.

const MOST_BYTES = 480_000;
const QUALITIES = [82, 68, 50, 30, 15];

/** Null for a picture that is no longer stored. */
const portraits = new LRUCache<string, { image: Image | null }>({ max: 120 });

async function loadPortraits(ids: string[], pictures: StoredPictures | undefined): Promise<Portraits> {
  const loaded = new Map<string, Image>();
  for (const id of ids) {
    const { image } = portraits.get(id) ?? {
      image: await decodeStored(pictures?.get(id), LIMITS.portraitSide),
    };
    portraits.set(id, { image });
    if (image) loaded.set(id, image);
  }
  return loaded;
}

export type StoredPictures = ReadonlyMap<string, Uint8Array | undefined>;

/** Gives a JPEG of a map with a picture, and a PNG of any other. Gives nothing if it needs `pictures` and has none. */
export async function paintMap(map: BattleMap, pictures?: StoredPictures): Promise<Uint8Array | undefined> {
  const { floor, tokens } = map;
  const key = backdropKey(map);
  const portraitIds = [...new Set(tokens.flatMap(({ portraitId }) => portraitId ?? []))];
  const lacksPicture = floor?.pictureId && !backdrops.has(key);
  if (!pictures && (lacksPicture || portraitIds.some((id) => !portraits.has(id)))) return undefined;

  const layout = layOut(map);
  const canvas = createCanvas(Math.round(WIDTH * layout.scale), Math.round(layout.height * layout.scale));
  const pen = canvas.getContext('2d');
  pen.fillStyle = COLOURS.background;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  if (floor) {
    const backdrop =
      backdrops.get(key) ?? (await paintBackdrop(map, floor, layout, pictures?.get(floor.pictureId ?? '')));
    backdrops.set(key, backdrop);
    drawFloor(pen, layout, map, floor, backdrop);
  }
  pen.scale(layout.scale, layout.scale);
  (floor ? drawGridLines : drawBlankGrid)(pen, layout);
  drawSquareNames(pen, layout);
  drawAreas(pen, layout, map);
  const faces = await loadPortraits(portraitIds, pictures);
  drawTokens(pen, layout, tokens, faces);
  drawLegend(pen, layout, map, faces);
  return floor?.pictureId ? smallJpeg(canvas) : canvas.encodeSync('png');
}

export const paintPacked = (packed: PackedMap, pictures?: StoredPictures): Promise<Uint8Array | undefined> =>
  paintMap(unpack(packed), pictures);

function smallJpeg(canvas: Canvas, [quality = 1, ...lower] = QUALITIES): Uint8Array {
  const jpeg = canvas.encodeSync('jpeg', quality);
  return jpeg.length > MOST_BYTES && lower.length ? smallJpeg(canvas, lower) : jpeg;
}
