import { LIMITS } from '../../rules/limits.js';
import { requireMapSize } from '../../rules/maps/plan.js';
import type { Point } from '../../rules/maps/segments.js';
import type { MapLayout } from '../../rules/model/map.js';
import { Refusal } from '../../rules/refusal.js';
import { isPicture, measurePicture, shrinkPicture } from './picture.js';
import { readUniversalVtt } from './universal-vtt.js';

const COMMAND = '/map import';

/** In pixels: a small map is drawn whole, this wide. A larger one is drawn in part, at about this to a square. */
const DRAWN = { width: 864, square: 44 };

export interface MapReading {
  layout: MapLayout;
  /** A WebP that covers the grid exactly. */
  picture: Uint8Array;
}

/** Reads a Universal VTT file, or a picture that is `columns` squares wide. Its content says which it is. */
export async function readMapFile(file: Uint8Array, columns: number | undefined): Promise<MapReading> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (isPicture(bytes)) return readPlainPicture(bytes, columns);
  if (!bytes.toString('utf8', 0, 100).trimStart().startsWith('{')) {
    throw new Refusal(
      'That is not a map. Attach a Universal VTT file (.dd2vtt, .uvtt or .df2vtt), or a PNG, JPEG or WebP picture.',
      COMMAND,
    );
  }
  const { layout, picture, span } = readUniversalVtt(bytes);
  return withPicture(layout, picture, span, (await measurePicture(picture, COMMAND)).width);
}

async function readPlainPicture(bytes: Buffer, columns: number | undefined): Promise<MapReading> {
  const { width, height } = await measurePicture(bytes, COMMAND);
  if (!columns)
    throw new Refusal('A picture needs its width in squares. Give that as columns.', `${COMMAND} columns:20`);
  const span = { x: columns, y: (columns * height) / width };
  const grid = { columns, rows: Math.max(1, Math.round(span.y)) };
  requireMapSize(grid, COMMAND);
  return withPicture({ ...grid, walls: [], solid: '', doors: [] }, bytes, span, width);
}

async function withPicture(
  layout: MapLayout,
  bytes: Buffer,
  span: Point,
  width: number,
): Promise<MapReading> {
  const { columns, rows } = layout;
  const wanted = Math.max(DRAWN.square, DRAWN.width / columns);
  const square = Math.min(
    Math.ceil(Math.min(wanted, width / span.x)),
    Math.floor(LIMITS.mapPictureSide / Math.max(columns, rows)),
  );
  const size = { width: columns * square, height: rows * square };
  const drawn = { width: span.x * square, height: span.y * square };
  return { layout, picture: await shrinkPicture(bytes, size, drawn, COMMAND) };
}
