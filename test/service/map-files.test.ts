import { crc32 } from 'node:zlib';
import { imageMeta } from 'image-meta';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/rules/refusal.js';
import { readPortrait } from '../../src/service/map-files/picture.js';
import { readMapFile } from '../../src/service/map-files/read-map.js';
import { countPixels, stripes, twoRooms } from '../support/pictures.js';

const read = (file, columns?) => readMapFile(Buffer.from(file), columns);
const point = (x, y) => ({ x, y });
const plain = (format = 'png') => stripes(['red', 'blue'], 300, 200, format);

test('a Universal VTT file is moved to its origin and cut at its edge', async () => {
  const { layout, picture } = await read(
    `\uFEFF${twoRooms({ objects_line_of_sight: [[point(11, 21), point(11.5, 21.25), point(11.5, 21.25)]] })}`,
  );
  expect(layout).toEqual({
    columns: 8,
    rows: 4,
    walls: [
      [4000, 0, 4000, 1000],
      [4000, 2000, 4000, 4000],
      [1000, 1000, 1500, 1250],
    ],
    solid: '',
    doors: [{ line: [4000, 1000, 4000, 2000], state: 'closed' }],
  });
  expect(imageMeta(picture)).toMatchObject({ type: 'webp', width: 640, height: 320 });
});

test('curves are thinned when there are too many walls, and keep their ends', async () => {
  const curve = Array.from({ length: 6001 }, (_, step) => point(10 + step / 1000, 21 + (step % 2) / 100));
  const { walls } = (await read(twoRooms({ line_of_sight: [curve] }))).layout;
  expect([walls.length, walls[0].slice(0, 2), walls.at(-1).slice(2)]).toEqual([20, [0, 1000], [6000, 1000]]);
});

test.each(['png', 'jpeg', 'webp'])(
  'a %s gets its rows from its shape, and is refused when cut short',
  async (format) => {
    const file = plain(format);
    expect((await read(file, 30)).layout).toMatchObject({ columns: 30, rows: 20 });
    await expect(read(file.subarray(0, file.length - 30), 30)).rejects.toThrow(/damaged or cut short/);
  },
);

test('a picture is stored no larger than it is drawn, and a portrait as a square', async () => {
  const large = stripes(['red'], 2400, 240);
  expect(imageMeta((await read(large, 30)).picture)).toMatchObject({ width: 1320, height: 132 });
  expect(imageMeta(await readPortrait(large))).toMatchObject({ width: 256, height: 256 });
});

test.each(['jpeg', 'webp'])('a %s that is stored on its side is turned upright', async (format) => {
  const file = await sharp(plain()).withMetadata({ orientation: 6 }).toFormat(format).toBuffer();
  const { layout, picture } = await read(file, 20);
  expect(layout).toMatchObject({ columns: 20, rows: 30 });
  const top = await sharp(picture).extract({ left: 0, top: 0, width: 200, height: 100 }).png().toBuffer();
  expect(await countPixels(top, { red: [255, 0, 0] })).toEqual({ red: 20_000 });
});

test('a JPEG is refused when cut short, even with an end mark in its thumbnail', async () => {
  const [photo, thumbnail] = [plain('jpeg'), stripes(['red'], 8, 8, 'jpeg')];
  const marker = Buffer.from([0xff, 0xe9, (thumbnail.length + 2) >> 8, (thumbnail.length + 2) & 255]);
  const file = Buffer.concat([photo.subarray(0, 2), marker, thumbnail, photo.subarray(2)]);
  expect((await read(file, 30)).layout).toMatchObject({ rows: 20 });
  await expect(read(file.subarray(0, -100), 30)).rejects.toThrow(/cut short/);
  await expect(readPortrait(file.subarray(0, -100))).rejects.toThrow(/cut short/);
});

test('black lines show on a transparent picture', async () => {
  const lines = await sharp({ create: { width: 150, height: 200, channels: 4, background: 'black' } })
    .extend({ right: 150, background: '#0000' })
    .png()
    .toBuffer();
  const { picture } = await read(lines, 30);
  const { black, backdrop } = await countPixels(picture, { black: [0, 0, 0], backdrop: [163, 153, 131] });
  expect(Math.min(black, backdrop)).toBeGreaterThan(29_000);
});

/** Only its header says that it is large, so decoding it would fail in another way. */
function claimingToBe(width, height, interlaced = 0) {
  const png = plain();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png[28] = interlaced;
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}
const many = (count, make) => Array.from({ length: count }, make);
const wall = () => [point(11, 21), point(12, 21)];

test.each([
  ['a text', () => 'hello', /not a map/],
  ['an empty file', () => '', /not a map/],
  ['a drawing in SVG', () => '<svg width="9" height="9"/>', /not a map/],
  ['half a file', () => twoRooms().slice(0, 200), /not valid JSON/],
  ['other JSON', () => '{"spells":[]}', /“resolution” is missing/],
  ['a wall without numbers', () => twoRooms({ line_of_sight: [[point('a', 1)]] }), /line_of_sight.0.0.x/],
  ['no picture', () => twoRooms({ image: '' }), /no picture/],
  ['a picture of another kind', () => twoRooms({ image: btoa('GIF89a') }), /not a PNG, JPEG or WebP/],
  ['too many squares', () => twoRooms({ resolution: { map_size: point(101, 4) } }), /101 by 4 squares/],
  [
    'too many walls',
    () => twoRooms({ line_of_sight: many(5001, wall) }),
    /5001 walls, and the limit is 5000/,
  ],
  ['too many doors', () => twoRooms({ portals: many(501, () => ({ bounds: wall() })) }), /501 doors/],
  ['endless brackets', () => `{"a":${'['.repeat(400_000)}`, /far too many walls/],
  ['too many pixels', () => claimingToBe(30_000, 30_000), /30000 by 30000 pixels/],
  ['too many interlaced pixels', () => claimingToBe(8000, 8000, 1), /interlaced.* 38 million pixels/],
  [
    'a path for a picture',
    () => twoRooms({ image: 'maps/crypt.png' }),
    /only points to its picture, “maps\/crypt.png”/,
  ],
  ['too many rows', () => claimingToBe(10, 200), /10 by 200 squares/],
  ['scrambled pixels', () => plain().fill(0, 150, 200), /damaged/],
])('%s is refused', async (_, file, cause) => {
  const refusal = await read(file(), 10).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toMatch(cause);
});

test('a picture without its width is refused', async () => {
  await expect(read(plain())).rejects.toThrow(/width in squares/);
});
