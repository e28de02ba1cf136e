import { crc32 } from 'node:zlib';
import { createCanvas, loadImage, type Canvas, type Image } from '@napi-rs/canvas';
import { imageMeta } from 'image-meta';
import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';

type Command = `/${string}`;

export interface Size {
  width: number;
  height: number;
}

const BACKDROP = '#1e1f22';
const QUALITIES = [80, 60, 35, 10];

/** After its signature a PNG is chunks: a length, a type, the data and a checksum. */
function hasSoundChunks(png: Buffer): boolean {
  for (let start = 8, end; start + 12 <= png.length; start = end + 4) {
    end = start + 8 + png.readUInt32BE(start);
    const type = png.toString('latin1', start + 4, start + 8);
    if (end + 4 > png.length) return false;
    if (type === 'IDAT' && crc32(png.subarray(start + 4, end)) !== png.readUInt32BE(end)) return false;
    if (type === 'IEND') return true;
  }
  return false;
}

/** The decoder shows what it can of a damaged file, so each format is checked as far as it allows. */
const FORMATS = [
  {
    starts: (bytes: Buffer) => bytes.toString('latin1', 0, 4) === '\x89PNG',
    isWhole: hasSoundChunks,
  },
  {
    starts: (bytes: Buffer) => bytes.toString('hex', 0, 3) === 'ffd8ff',
    isWhole: (bytes: Buffer) => bytes.includes('ffd9', bytes.indexOf('ffda', 0, 'hex'), 'hex'),
  },
  {
    starts: (bytes: Buffer) => /^RIFF.{4}WEBP$/s.test(bytes.toString('latin1', 0, 12)),
    isWhole: (bytes: Buffer) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
];

export const isPicture = (bytes: Buffer): boolean => FORMATS.some(({ starts }) => starts(bytes));

const damaged = (command: Command): Refusal =>
  new Refusal('That picture is damaged or cut short. Export it again.', command);

/** Reads only the header, and refuses what must not be decoded. */
export function measurePicture(bytes: Buffer, command: Command): Size {
  const format = FORMATS.find(({ starts }) => starts(bytes));
  if (!format) throw new Refusal('That picture is not a PNG, JPEG or WebP.', command);
  let header;
  try {
    header = imageMeta(bytes);
  } catch {
    throw damaged(command);
  }
  const { width, height, orientation = 1 } = header;
  if (width * height > LIMITS.picturePixels) {
    throw new Refusal(
      `That picture is ${width} by ${height} pixels, and the limit is ${LIMITS.picturePixels / 1e6} million pixels. Export it smaller: 70 pixels to a square is plenty.`,
      command,
    );
  }
  if (!width || !height || !format.isWhole(bytes)) throw damaged(command);
  // From 5 up, a photograph is stored on its side.
  return orientation < 5 ? { width, height } : { width: height, height: width };
}

async function decode(bytes: Buffer, command: Command): Promise<Image> {
  return loadImage(bytes).catch(() => {
    throw damaged(command);
  });
}

function painted(image: Image, { width, height }: Size, place: Size & { x: number; y: number }): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = BACKDROP;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(image, place.x, place.y, place.width, place.height);
  return canvas;
}

/** Scales a measured picture to `drawn`, on a sheet of `size`, as a WebP within the limit on stored bytes. */
export async function shrinkPicture(
  bytes: Buffer,
  size: Size,
  drawn: Size,
  command: Command,
): Promise<Uint8Array> {
  const canvas = painted(await decode(bytes, command), size, { x: 0, y: 0, ...drawn });
  for (const quality of QUALITIES) {
    const stored = canvas.encodeSync('webp', quality);
    if (stored.length <= LIMITS.mapPictureBytes) return stored;
  }
  throw new Refusal(
    `That picture has too much fine grain to fit in ${LIMITS.mapPictureBytes / 2 ** 20} MB. Export it smaller.`,
    command,
  );
}

/** A square WebP. Of a tall picture it keeps the upper part, where the face is. */
export async function readPortrait(file: Uint8Array): Promise<Uint8Array> {
  const command = '/character portrait';
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const size = measurePicture(bytes, command);
  const side = LIMITS.portraitSide;
  const scale = side / Math.min(size.width, size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const place = { x: (side - width) / 2, y: (side - height) / 5, width, height };
  const square = { width: side, height: side };
  return painted(await decode(bytes, command), square, place).encodeSync('webp', 80);
}

/** A worker is handed plain bytes. */
export const measureBytes = (bytes: Uint8Array, command: Command): Size =>
  measurePicture(Buffer.from(bytes), command);
