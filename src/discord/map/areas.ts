import { areaBox, squareBox } from './layout.js';
import type { Box, Layout } from './layout.js';
import { COLOURS, setFont, shorten } from './style.js';
import type { Pen } from './style.js';
import type { BattleMap, MapArea } from './types.js';

/** Pink and cyan belong to no side. */
const KINDS = {
  pending: { colour: '#ff8ad8', dashes: [14, 8] },
  aura: { colour: '#5fe3e0', dashes: [] },
};

const TAG = { height: 32, font: 25, padding: 8, widths: [320, 200, 130] };

export function shadeArea(pen: Pen, kind: MapArea['kind'], { x, y, width, height }: Box): void {
  const { colour, dashes } = KINDS[kind];
  pen.fillStyle = `${colour}2e`;
  pen.fillRect(x, y, width, height);
  pen.strokeStyle = colour;
  pen.lineWidth = 4;
  pen.setLineDash(dashes);
  pen.strokeRect(x + 1, y + 1, width - 2, height - 2);
  pen.setLineDash([]);
}

export function drawAreas(pen: Pen, layout: Layout, { tokens, areas }: BattleMap): void {
  for (const area of areas) shadeArea(pen, area.kind, areaBox(layout, area));

  const taken = tokens.map((token) => squareBox(layout, token));
  setFont(pen, TAG.font, 'left');
  for (const area of areas) {
    const tag = TAG.widths
      .flatMap((widest) => {
        const name = shorten(pen, area.name, widest);
        const width = pen.measureText(name).width + 2 * TAG.padding;
        return tagPlaces(areaBox(layout, area), width, layout.grid).map((place) => ({ ...place, name }));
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
