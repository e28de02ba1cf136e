import sharp, { type Metadata, type Sharp } from 'sharp';
import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';

type Command = `/${string}`;

export interface Size {
  width: number;
  height: number;
}

/** Behind what is transparent. Both black and white lines show on it. */
const BACKDROP = '#a39983';
const QUALITIES = [80, 60, 35, 10];
// eslint-disable-next-line no-control-regex -- these are the first bytes of a PNG, a JPEG and a WebP
const SIGNATURE = /^(?:\x89PNG\r\n\x1a|\xff\xd8\xff|RIFF.{4}WEBP)/s;
/** Other pictures shrink as they load. A progressive one is held whole, and this is a phone's 50 million pixels. */
const MOST_PROGRESSIVE_BYTES = 155_000_000;

// Each thread and cached step would hold pixels of its own.
sharp.cache(false);
sharp.concurrency(1);

export const isPicture = (bytes: Uint8Array): boolean =>
  SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'));

/** Many phones write JPEGs that draw a warning, so only an error or a missing end counts as damage. */
const open = (bytes: Uint8Array): Sharp =>
  sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels: false });

const orRefuse = <T>(reading: Promise<T>, command: Command): Promise<T> =>
  reading.catch(() => {
    throw new Refusal('That picture is damaged or cut short. Export it again.', command);
  });

function bytesPerPixel({ format, channels, depth, chromaSubsampling }: Metadata): number {
  if (format === 'jpeg') return chromaSubsampling === '4:2:0' ? 3 : 2 * channels;
  return depth === 'ushort' ? 2 * channels : channels;
}

/** Reads only the header, and refuses what must not be decoded. Gives the size with the picture upright. */
export async function measurePicture(bytes: Uint8Array, command: Command): Promise<Size> {
  if (!isPicture(bytes)) throw new Refusal('That picture is not a PNG, JPEG or WebP.', command);
  const header = await orRefuse(open(bytes).metadata(), command);
  const { width, height } = header.autoOrient;
  if (width * height > LIMITS.picturePixels) {
    throw new Refusal(
      `That picture is ${width} by ${height} pixels, and the limit is ${LIMITS.picturePixels / 1e6} million pixels. Export it smaller: 70 pixels to a square is plenty.`,
      command,
    );
  }
  const mostPixels = MOST_PROGRESSIVE_BYTES / bytesPerPixel(header);
  if (header.isProgressive && width * height > mostPixels) {
    const kind = header.format === 'jpeg' ? 'progressive' : 'interlaced';
    throw new Refusal(
      `That picture is ${kind}, and the limit for one like it is ${Math.floor(mostPixels / 1e6)} million pixels. Save it smaller, or with “${kind}” turned off.`,
      command,
    );
  }
  return { width, height };
}

/** Scales all of it, so that damage shows even in a part that is then cut off. */
async function scaled(bytes: Uint8Array, { width, height }: Size, command: Command): Promise<Sharp> {
  const whole = (pixels: number): number => Math.max(1, Math.round(pixels));
  const scaling = open(bytes)
    .resize(whole(width), whole(height), { fit: 'fill' })
    .flatten({ background: BACKDROP })
    .raw();
  const { data, info } = await orRefuse(scaling.toBuffer({ resolveWithObject: true }), command);
  return sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
}

/** Scales a measured picture to `drawn`, on a sheet of `size`, as a WebP within the limit on stored bytes. */
export async function shrinkPicture(
  bytes: Uint8Array,
  size: Size,
  drawn: Size,
  command: Command,
): Promise<Uint8Array> {
  const shown = (side: keyof Size): number => Math.max(1, Math.min(size[side], Math.round(drawn[side])));
  const [width, height] = [shown('width'), shown('height')];
  const sheet = (await scaled(bytes, drawn, command))
    .extract({ left: 0, top: 0, width, height })
    .extend({ right: size.width - width, bottom: size.height - height, background: BACKDROP });
  for (const quality of QUALITIES) {
    const stored = await sheet.webp({ quality }).toBuffer();
    if (stored.length <= LIMITS.mapPictureBytes) return stored;
  }
  throw new Refusal(
    `That picture has too much fine grain to fit in ${LIMITS.mapPictureBytes / 2 ** 20} MB. Export it smaller.`,
    command,
  );
}

/** A square WebP. Of a tall picture it keeps the upper part, where the face is. */
export async function readPortrait(bytes: Uint8Array): Promise<Uint8Array> {
  const command = '/character portrait';
  const size = await measurePicture(bytes, command);
  const side = LIMITS.portraitSide;
  const [shorter, longer] = [Math.min(size.width, size.height), Math.max(size.width, size.height)];
  const scale = Math.min(side / shorter, LIMITS.mapPictureSide / longer);
  const width = Math.max(1, Math.round(size.width * scale));
  const height = Math.max(1, Math.round(size.height * scale));
  const kept = Math.min(width, height);
  const [left, top] = [Math.floor((width - kept) / 2), Math.floor((height - kept) / 5)];
  return (await scaled(bytes, { width, height }, command))
    .extract({ left, top, width: kept, height: kept })
    .resize(side, side)
    .webp({ quality: 80 })
    .toBuffer();
}
