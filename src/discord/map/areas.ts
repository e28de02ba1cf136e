import { SquareSet } from '../../rules/maps/square-set.js';
import { shifted, type Square } from '../../rules/model/grid.js';
import { squareBox, type Box, type Layout } from './layout.js';
import { readable } from './lettering.js';
import { COLOURS, setFont, shorten, type Pen } from './style.js';
import type { BattleMap, MapArea } from './types.js';
import { isInView } from './view.js';

/** These colours belong to no side. `tint` is the fill's opacity. */
const KINDS: Record<MapArea['kind'], { colour: string; tint: string; dashes: number[]; sign?: string }> = {
  pending: { colour: '#ff8ad8', tint: '2e', dashes: [14, 8] },
  aura: { colour: '#5fe3e0', tint: '2e', dashes: [] },
  zone: { colour: '#d4f75b', tint: '40', dashes: [4, 6] },
  wall: { colour: '#d9d2ff', tint: 'c0', dashes: [] },
  trap: { colour: '#ff6b5e', tint: 'd0', dashes: [], sign: '!' },
  door: { colour: '#c79bff', tint: 'd0', dashes: [], sign: 'S' },
  treasure: { colour: '#ffd54a', tint: 'd0', dashes: [], sign: '$' },
  leyline: { colour: '#6ec1ff', tint: 'd0', dashes: [], sign: 'L' },
  text: { colour: '#f2f3f5', tint: 'd0', dashes: [], sign: 'i' },
};

const TAG = { height: 32, font: 25, padding: 8, widths: [320, 200, 130] };

function shade(pen: Pen, kind: MapArea['kind'], boxes: Box[], outline: () => void): void {
  const { colour, tint, dashes, sign } = KINDS[kind];
  pen.fillStyle = colour + tint;
  pen.beginPath();
  for (const { x, y, width, height } of boxes) pen.rect(x, y, width, height);
  pen.fill();
  pen.beginPath();
  outline();
  pen.strokeStyle = colour;
  pen.lineWidth = 4;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
  const [box] = boxes;
  if (!sign || !box) return;
  // A mark is told by its sign as well as its colour.
  pen.save();
  setFont(pen, 0.75 * box.height, 'center');
  pen.fillStyle = COLOURS.ink;
  pen.fillText(sign, box.x + box.width / 2, box.y + box.height / 2);
  pen.restore();
}

export function drawSwatch(pen: Pen, kind: MapArea['kind'], box: Box): void {
  shade(pen, kind, [box], () => {
    pen.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
  });
}

/** Each longest run of neighbours, in one direction, among the squares that pass the test. */
function runsOf(
  layout: Layout,
  squares: Square[],
  direction: Square,
  test: (square: Square) => boolean,
): Box[] {
  return squares
    .filter((square) => test(square) && !test(shifted(square, direction, -1)))
    .map((first) => {
      let last = first;
      while (test(shifted(last, direction))) last = shifted(last, direction);
      return around([squareBox(layout, first), squareBox(layout, last)]);
    });
}

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

const [EAST, SOUTH] = [
  { column: 1, row: 0 },
  { column: 0, row: 1 },
];

/** Shades the squares that are in view and outlines their shape. Gives the box around them, if there are any. */
function drawArea(pen: Pen, layout: Layout, kind: MapArea['kind'], all: SquareSet): Box | undefined {
  const has = (square: Square): boolean => all.has(square) && isInView(layout, square);
  const squares = [...all].filter(has);
  if (!squares.length) return undefined;
  const rows = runsOf(layout, squares, EAST, has);
  shade(pen, kind, rows, () => {
    for (const [along, across] of [
      [EAST, SOUTH],
      [SOUTH, EAST],
    ] as const) {
      for (const far of [0, 1]) {
        const isEdge = (square: Square): boolean => has(square) && !has(shifted(square, across, far || -1));
        for (const { x, y, width, height } of runsOf(layout, squares, along, isEdge)) {
          const [left, top] = [x + far * across.column * width, y + far * across.row * height];
          pen.moveTo(left, top);
          pen.lineTo(left + along.column * width, top + along.row * height);
        }
      }
    }
  });
  return around(rows);
}

export function drawAreas(pen: Pen, layout: Layout, { grid, tokens, areas }: BattleMap): void {
  const boxes = areas.map(({ kind, squares }) => drawArea(pen, layout, kind, new SquareSet(grid, squares)));

  const taken = tokens.map((token) => squareBox(layout, token, token.size));
  setFont(pen, TAG.font, 'left');
  for (const [index, area] of areas.entries()) {
    const box = boxes[index];
    // A wall is too thin to carry its name.
    if (!box || area.kind === 'wall' || KINDS[area.kind].sign) continue;
    const tag = TAG.widths
      .flatMap((widest) => {
        const name = shorten(pen, readable(area.name), widest);
        const width = pen.measureText(name).width + 2 * TAG.padding;
        return tagPlaces(box, width, layout.grid).map((place) => ({ ...place, name }));
      })
      .find((place) => !taken.some((box) => overlap(place, box)));
    // In a crowd the legend alone names the area.
    if (!tag) continue;
    taken.push(tag);
    // Dark, so that a name wider than its area is not taken for part of it.
    pen.fillStyle = `${COLOURS.ink}99`;
    pen.fillRect(tag.x, tag.y, tag.width, tag.height);
    pen.fillStyle = KINDS[area.kind].colour;
    pen.fillText(tag.name, tag.x + TAG.padding, tag.y + tag.height / 2);
  }
}

/** The area's corners, inside first and then just outside, as far as they are on the grid. */
function tagPlaces(area: Box, width: number, grid: Box): Box[] {
  const { height } = TAG;
  const bottom = area.y + area.height;
  const lefts = [area.x, area.x + area.width - width].map((x) =>
    Math.max(grid.x, Math.min(x, grid.x + grid.width - width)),
  );
  return [area.y, bottom - height, area.y - height, bottom]
    .filter((y) => y >= grid.y && y + height <= grid.y + grid.height)
    .flatMap((y) => lefts.map((x) => ({ x, y, width, height })));
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
