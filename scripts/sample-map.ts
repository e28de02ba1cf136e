// A made-up crypt as a Universal VTT file, for the benchmark and the previews.
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

export const SAMPLE_MAP = { columns: 48, rows: 27, walls: 450 };
const PIXELS = 64;

/** Left, top, width and height, in squares. */
type Rectangle = [number, number, number, number];

const FLOORS: Rectangle[] = [
  [1, 5, 5, 6],
  [6, 7, 2, 2],
  [8, 2, 10, 10],
  [18, 4, 2, 1],
  [20, 1, 5, 7],
  [12, 12, 2, 2],
  [5, 14, 13, 4],
  [7, 18, 1, 2],
  [2, 20, 10, 6],
  [18, 15, 4, 2],
  [22, 11, 10, 13],
  [25, 3, 7, 1],
  [32, 1, 14, 8],
  [32, 17, 4, 1],
  [36, 12, 10, 13],
  [40, 9, 2, 3],
];
const POOLS: Rectangle[] = [
  [12, 5, 2, 4],
  [26, 15, 2, 5],
  [39, 16, 4, 5],
];
const CARPETS: Rectangle[] = [
  [6, 15, 11, 2],
  [21, 2, 3, 5],
  [33, 4, 12, 2],
];
const PILLARS = [
  [10, 4],
  [16, 4],
  [10, 10],
  [16, 10],
  [24, 13],
  [30, 13],
  [24, 22],
  [30, 22],
  [38, 14],
  [44, 14],
] as const;
const TORCHES = [
  [3, 5.3],
  [13, 2.3],
  [22.5, 1.3],
  [8, 14.3],
  [16, 14.3],
  [27, 11.3],
  [39, 1.3],
  [6, 25.7],
  [41, 24.7],
] as const;
const DOORS = [
  [18, 4, 18, 5],
  [12, 12, 14, 12],
  [7, 18, 8, 18],
  [22, 15, 22, 17],
  [25, 3, 25, 4],
  [36, 17, 36, 18],
];

const isFloor = (x: number, y: number): boolean =>
  FLOORS.some(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);

const SQUARES = Array.from({ length: SAMPLE_MAP.columns * SAMPLE_MAP.rows }, (_, index) => ({
  x: index % SAMPLE_MAP.columns,
  y: Math.floor(index / SAMPLE_MAP.columns),
}));

/** One wall for each edge between floor and rock. */
const EDGES = SQUARES.flatMap(({ x, y }) => [
  ...(isFloor(x, y) === isFloor(x + 1, y) ? [] : [[x + 1, y, x + 1, y + 1]]),
  ...(isFloor(x, y) === isFloor(x, y + 1) ? [] : [[x, y + 1, x + 1, y + 1]]),
]);

const toPoints = ([x1, y1, x2, y2]: number[]) => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

function paint(pen: SKRSContext2D): void {
  let state = 1;
  const chance = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const fill = (colour: string, box: Rectangle, inset = 0): void => {
    pen.fillStyle = colour;
    pen.fillRect(box[0] + inset, box[1] + inset, box[2] - 2 * inset, box[3] - 2 * inset);
  };
  const disc = (style: SKRSContext2D['fillStyle'], x: number, y: number, radius: number): void => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  for (const { x, y } of SQUARES) {
    fill(isFloor(x, y) ? '#5b5348' : '#23211f', [x, y, 1, 1]);
    for (let stone = 0; stone < 4; stone++) {
      const lightness = (isFloor(x, y) ? 46 : 14) + chance() * 8;
      fill(
        `hsl(36, 14%, ${lightness.toFixed(0)}%)`,
        [x + (stone % 2) / 2, y + (stone >> 1) / 2, 0.5, 0.5],
        0.02,
      );
    }
    for (let speck = 0; speck < 12; speck++) fill('#00000022', [x + chance(), y + chance(), 0.06, 0.04]);
  }
  for (const pool of POOLS)
    for (const [index, colour] of ['#c9c2b2', '#1f5f78', '#2f86a0'].entries())
      fill(colour, pool, index * 0.16);
  for (const carpet of CARPETS)
    for (const [index, colour] of ['#6d1f25', '#c79a45', '#82262d'].entries())
      fill(colour, carpet, 0.15 + index * 0.08);
  for (const [x, y] of TORCHES) {
    const glow = pen.createRadialGradient(x, y, 0, x, y, 3);
    glow.addColorStop(0, '#ffb34788');
    glow.addColorStop(1, '#ffb34700');
    disc(glow, x, y, 3);
    disc('#ffe9a8', x, y, 0.12);
  }
  for (const [x, y] of PILLARS) disc('#3a3631', x, y, 0.48);
  for (const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] of EDGES) fill('#3a3631', [x1, y1, x2 - x1, y2 - y1], -0.12);
}

export function sampleMap(): Buffer {
  const canvas = createCanvas(SAMPLE_MAP.columns * PIXELS, SAMPLE_MAP.rows * PIXELS);
  const pen = canvas.getContext('2d');
  pen.scale(PIXELS, PIXELS);
  paint(pen);
  // The pillars share out the rest of the walls as their sides.
  const spare = SAMPLE_MAP.walls - EDGES.length;
  const pillars = PILLARS.map(([x, y], index) => {
    const sides = Math.floor((spare + index) / PILLARS.length);
    return Array.from({ length: sides + 1 }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / sides;
      return { x: x + 0.3 * Math.cos(angle), y: y + 0.3 * Math.sin(angle) };
    });
  });
  const size = { x: SAMPLE_MAP.columns, y: SAMPLE_MAP.rows };
  return Buffer.from(
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: { x: 0, y: 0 }, map_size: size, pixels_per_grid: PIXELS },
      line_of_sight: EDGES.map(toPoints),
      objects_line_of_sight: pillars,
      portals: DOORS.map((door) => ({ bounds: toPoints(door), closed: true })),
      image: canvas.encodeSync('jpeg', 92).toString('base64'),
    }),
  );
}
