import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { drawBattleMap } from '../../../src/discord/map/battle-map.js';
import { layOut, spotIn, squareBox } from '../../../src/discord/map/layout.js';
import { setFont, shorten } from '../../../src/discord/map/style.js';

const SIDE_COLOURS = ['5aa9ff', 'ff6b6b', '57d98a', 'ffe14d', 'c792ff', 'ffa040'];

const token = (column, row, more = {}) => ({
  label: 'i',
  name: 'Imp',
  side: 0,
  column,
  row,
  current: false,
  out: false,
  ...more,
});
const area = (column, row, radius, kind = 'pending') => ({ name: 'Fireball', column, row, radius, kind });

/** The colours in one square of the finished picture. */
async function coloursAt(map, column, row) {
  const image = await loadImage(await drawBattleMap(map));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { x, y, width, height } = squareBox(layOut(map), { column, row });
  const pixels = Buffer.from(pen.getImageData(x + 4, y + 4, width - 8, height - 8).data).toString('hex');
  return new Set(pixels.match(/.{8}/g).map((pixel) => pixel.slice(0, 6)));
}

describe('the crop', () => {
  test.each([
    ['an empty map', [], [], [0, 8, 0, 8]],
    ['one token', [token(12, 20)], [], [9, 8, 17, 8]],
    ['the far corner', [token(25, 49)], [], [18, 8, 42, 8]],
    ['a spread-out fight', [token(3, 4), token(14, 13)], [], [2, 14, 3, 12]],
    ['an area', [token(12, 20)], [area(12, 20, 6)], [5, 15, 13, 15]],
    ['an area past every edge', [], [area(0, 0, 99)], [0, 26, 0, 50]],
  ])('of %s', (_, tokens, areas, expected) => {
    const { columns, rows } = layOut({ tokens, areas });
    expect([columns.first, columns.count, rows.first, rows.count]).toEqual(expected);
  });
});

describe('the picture', () => {
  test('each side has its colour, on its own square', async () => {
    const map = { tokens: SIDE_COLOURS.map((_, side) => token(side, 2, { side })), areas: [] };
    for (const [side, colour] of SIDE_COLOURS.entries()) {
      const seen = await coloursAt(map, side, 2);
      expect(SIDE_COLOURS.filter((any) => seen.has(any))).toEqual([colour]);
    }
  });

  test.each([2, 6])('%i tokens on one square all show', async (sharing) => {
    const colours = SIDE_COLOURS.slice(0, sharing);
    const seen = await coloursAt(
      { tokens: colours.map((_, side) => token(3, 3, { side })), areas: [] },
      3,
      3,
    );
    expect(colours.filter((colour) => !seen.has(colour))).toEqual([]);
  });

  test('even 40 tokens on one square get a spot each inside it', () => {
    const spots = Array.from({ length: 40 }, (_, index) =>
      spotIn({ x: 0, y: 0, width: 70, height: 70 }, index, 40),
    );
    expect(new Set(spots.map(({ x, y }) => `${x},${y}`)).size).toBe(40);
    expect(spots.every(({ x, y }) => Math.min(x, y) >= 5 && Math.max(x, y) <= 65)).toBe(true);
  });

  test('an area shades its corners and nothing beyond', async () => {
    const tokens = [token(0, 0), token(7, 7)];
    const [plain, shaded] = [[], [area(4, 4, 1)]].map((areas) => ({ tokens, areas }));
    expect(await coloursAt(shaded, 5, 5)).not.toEqual(await coloursAt(plain, 5, 5));
    expect(await coloursAt(shaded, 6, 5)).toEqual(await coloursAt(plain, 6, 5));
  });

  test.each(['current', 'out'])('a token that is %s looks different', async (state) => {
    const draw = (more) => drawBattleMap({ tokens: [token(1, 1, more)], areas: [] });
    expect((await draw({ [state]: true })).equals(await draw({}))).toBe(false);
  });

  test('the fullest map is a PNG of bounded size', async () => {
    const png = await drawBattleMap({
      tokens: Array.from({ length: 40 }, (_, index) => token(index % 26, index, { name: 'W'.repeat(50) })),
      areas: Array.from({ length: 30 }, (_, index) => area(index % 26, 49 - index, index, 'aura')),
    });
    expect(png.toString('ascii', 1, 4)).toBe('PNG');
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([960, 2420]);
    expect(png.length).toBeLessThan(1_000_000);
  });

  test('a long name is cut to fit and keeps its number', async () => {
    await drawBattleMap({ tokens: [], areas: [] });
    const pen = createCanvas(1, 1).getContext('2d');
    setFont(pen, 25, 'left');
    const shown = shorten(pen, 'Skeletal Champion of the Barrow 12', 220);
    expect(shown).toMatch(/^Skeletal.*… 12$/);
    expect(pen.measureText(shown).width).toBeLessThanOrEqual(220);
    expect(shorten(pen, 'Imp 2', 220)).toBe('Imp 2');
  });
});
