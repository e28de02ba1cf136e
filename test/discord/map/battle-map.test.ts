import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { layOut, spotIn, squareBox } from '../../../src/discord/map/layout.js';
import { readable } from '../../../src/discord/map/lettering.js';
import { paintMap } from '../../../src/discord/map/paint.js';
import { setFont, shorten } from '../../../src/discord/map/style.js';
import { frame, FRAMINGS, wholeView } from '../../../src/discord/map/view.js';
import { SquareSet } from '../../../src/rules/maps/square-set.js';
import { Terrain } from '../../../src/rules/maps/terrain.js';
import { BLANK_GRID, squaresWithin } from '../../../src/rules/model/grid.js';
import { countPixels } from '../../support/pictures.js';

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
const area = (column, row, radius, kind = 'pending') => {
  const squares = SquareSet.of(BLANK_GRID, squaresWithin(BLANK_GRID, { column, row }, radius)).toString();
  return { name: 'Fireball', column, row, squares, kind };
};

function onBlankGrid({ tokens, areas }) {
  const action = [...tokens, ...areas.flatMap(({ squares }) => [...new SquareSet(BLANK_GRID, squares)])];
  return { grid: BLANK_GRID, view: frame(BLANK_GRID, action, FRAMINGS.blank), tokens, areas };
}
const drawBattleMap = (contents) => paintMap(onBlankGrid(contents));

/** The colours in one square of the finished picture. */
async function coloursAt(map, column, row) {
  const image = await loadImage(await drawBattleMap(map));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { x, y, width, height } = squareBox(layOut(onBlankGrid(map)), { column, row });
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
    const { columns, rows } = onBlankGrid({ tokens, areas }).view;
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

  test('a large creature covers its squares', async () => {
    const map = { tokens: [token(2, 2, { size: 3, side: 1 }), token(7, 7)], areas: [] };
    const isRed = async (column, row) => (await coloursAt(map, column, row)).has(SIDE_COLOURS[1]);
    expect([await isRed(4, 4), await isRed(5, 4)]).toEqual([true, false]);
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

  test('a long name is cut to fit and keeps its number', () => {
    const pen = createCanvas(1, 1).getContext('2d');
    setFont(pen, 25, 'left');
    const shown = shorten(pen, 'Skeletal Champion of the Barrow 12', 220);
    expect(shown).toMatch(/^Skeletal.*… 12$/);
    expect(pen.measureText(shown).width).toBeLessThanOrEqual(220);
    expect(shorten(pen, 'Imp 2', 220)).toBe('Imp 2');
  });
});

test('letters that the font lacks are spelled out, and the rest are kept', () => {
  expect(['李明 2', 'さくら', '🐉 Smaug', '🐉', 'Иван Ξένος Zoë'].map(readable)).toEqual([
    'LiMing 2',
    'sakura',
    'Smaug',
    ':dragon:',
    'Иван Ξένος Zoë',
  ]);
  expect(readable('Imp\u{10FFFD}')).toBe('Imp');
});

describe('a map with a picture', () => {
  function floored(grid, paint, walls = []) {
    const canvas = createCanvas(grid.columns * 40, grid.rows * 40);
    paint(canvas.getContext('2d'));
    const pictureId = JSON.stringify(grid);
    const map = {
      grid,
      view: wholeView(grid),
      tokens: [],
      areas: [],
      floor: { pictureId, walls, solid: '' },
    };
    return (more) => paintMap({ ...map, ...more }, new Map([[pictureId, canvas.encodeSync('webp', 90)]]));
  }

  test('fog follows a wall that runs through squares', async () => {
    const grid = { columns: 8, rows: 6 };
    const walls = [[2800, 0, 5300, 6000]];
    const beyondTheWall = (pen) => {
      pen.fillStyle = '#00c000';
      pen.fillRect(0, 0, 320, 240);
      pen.fillStyle = '#ff00ff';
      for (const [x, y] of [
        [114, 0],
        [320, 0],
        [320, 240],
        [214, 240],
      ])
        pen.lineTo(x, y);
      pen.fill();
    };
    const draw = floored(grid, beyondTheWall, walls);
    const visible = new Terrain({ ...grid, walls }).visibleFrom({ column: 0, row: 3 }).toString();
    const colours = { near: [0, 192, 0], far: [255, 0, 255] };
    const [bare, fogged] = [
      await countPixels(await draw({}), colours),
      await countPixels(await draw({ fog: { visible, seen: visible } }), colours),
    ];
    expect(bare.far).toBeGreaterThan(200_000);
    expect(fogged.far).toBe(0);
    expect(fogged.near / bare.near).toBeGreaterThan(0.98);
  });

  test('a door that is out of sight looks the same open as closed', async () => {
    const grid = { columns: 9, rows: 2 };
    const draw = floored(grid, (pen) => pen.fillRect(0, 0, 360, 80));
    const seen = SquareSet.of(grid, squaresWithin(grid, { column: 0, row: 0 }, 9)).toString();
    const differs = async (column) => {
      const fog = { seen, visible: SquareSet.of(grid, [{ column, row: 0 }]).toString() };
      const withDoor = (state) => draw({ fog, doors: [{ line: [6000, 0, 6000, 1000], state }] });
      return Buffer.compare(await withDoor('open'), await withDoor('closed')) !== 0;
    };
    expect([await differs(0), await differs(5), await differs(6)]).toEqual([false, true, true]);
  });

  test('even one of pure noise is sent in under 500 kB', async () => {
    const noise = (pen) => {
      const image = pen.createImageData(1200, 1200);
      for (let at = 0, state = 1; at < image.data.length; at++)
        image.data[at] = at % 4 === 3 ? 255 : (state = (state * 48271) % 2147483647) % 256;
      pen.putImageData(image, 0, 0);
    };
    expect((await floored({ columns: 30, rows: 30 }, noise)({})).length).toBeLessThan(500_000);
  });
});
