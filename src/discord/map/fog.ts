import { createCanvas, ImageData } from '@napi-rs/canvas';
import { centrePoint, meets, squaresNear, type Point } from '../../rules/maps/segments.js';
import { SquareSet } from '../../rules/maps/square-set.js';
import { DIRECTIONS, isOn, shifted, type Grid, type Square } from '../../rules/model/grid.js';
import { UNIT, type Segment } from '../../rules/model/map.js';
import type { Box } from './layout.js';
import type { Pen } from './style.js';
import type { Fog, View } from './types.js';

// The rules see whole squares, but a wall may run through one. So fog is drawn in patches of a few
// pixels, and each patch is shown with the nearest square on its own side of the wall.

export const PATCH_PIXELS = 3;

const FOG = [11, 12, 16];
const OPACITY = { visible: 0, seen: 150, unseen: 255 };
const NOBODY = -1;

export interface Patches {
  across: number;
  down: number;
  /** For each patch, the index of the square that it is shown with. */
  owners: Int16Array;
}

const indexIn = ({ columns }: Grid, { column, row }: Square): number => row * columns + column;

function linesBySquare(grid: Grid, lines: readonly Segment[]): Map<number, Segment[]> {
  const bySquare = new Map<number, Segment[]>();
  for (const line of lines) {
    for (const square of squaresNear(line).filter((each) => isOn(grid, each))) {
      const index = indexIn(grid, square);
      if (!bySquare.get(index)?.push(line)) bySquare.set(index, [line]);
    }
  }
  return bySquare;
}

/** @param lines The walls, and the doors whether open or not. */
export function cutPatches(
  grid: Grid,
  view: View,
  cell: number,
  lines: readonly Segment[],
  solid: SquareSet,
): Patches {
  const perSide = Math.ceil(cell / PATCH_PIXELS);
  const [across, down] = [view.columns.count * perSide, view.rows.count * perSide];
  const owners = new Int16Array(across * down);
  const bySquare = linesBySquare(grid, lines);

  const ownerFinder = (square: Square): ((point: Point) => number) => {
    const own = indexIn(grid, square);
    const here = bySquare.get(own);
    if (!here || solid.has(square)) return () => own;
    const centre = centrePoint(square);
    const neighbours = DIRECTIONS.map((direction) => shifted(square, direction)).filter((each) =>
      isOn(grid, each),
    );
    const nearby = [
      ...new Set([square, ...neighbours].flatMap((each) => bySquare.get(indexIn(grid, each)) ?? [])),
    ];
    const candidates = neighbours
      .filter((each) => !solid.has(each))
      .map((each) => ({ ...centrePoint(each), index: indexIn(grid, each) }));
    return (point) => {
      if (!here.some((line) => meets(point, centre, line))) return own;
      const gap = ({ x, y }: Point): number => (x - point.x) ** 2 + (y - point.y) ** 2;
      const nearest = candidates
        .toSorted((a, b) => gap(a) - gap(b))
        .find((candidate) => !nearby.some((line) => meets(point, candidate, line)));
      return nearest?.index ?? NOBODY;
    };
  };

  for (let top = 0; top < down; top += perSide) {
    for (let left = 0; left < across; left += perSide) {
      const ownerOf = ownerFinder({
        column: view.columns.first + left / perSide,
        row: view.rows.first + top / perSide,
      });
      for (let y = top; y < top + perSide; y++) {
        for (let x = left; x < left + perSide; x++) {
          owners[y * across + x] = ownerOf({
            x: (view.columns.first + (x + 0.5) / perSide) * UNIT,
            y: (view.rows.first + (y + 0.5) / perSide) * UNIT,
          });
        }
      }
    }
  }
  return { across, down, owners };
}

/** How thick the fog is on each square. Nobody sees into a solid one, so it is shown with the floor beside it. */
function opacities(grid: Grid, fog: Fog, solid: SquareSet): Uint8Array {
  const bySquare = new Uint8Array(grid.columns * grid.rows).fill(OPACITY.unseen);
  for (const state of ['seen', 'visible'] as const) {
    for (const square of new SquareSet(grid, fog[state])) {
      const faces = DIRECTIONS.map((direction) => shifted(square, direction)).filter((each) =>
        solid.has(each),
      );
      for (const shown of [square, ...faces]) bySquare[indexIn(grid, shown)] = OPACITY[state];
    }
  }
  return bySquare;
}

export function drawFog(pen: Pen, box: Box, grid: Grid, fog: Fog, solid: SquareSet, patches: Patches): void {
  const { across, down, owners } = patches;
  const bySquare = opacities(grid, fog, solid);
  const pixels = new Uint8ClampedArray(owners.length * 4);
  const [red = 0, green = 0, blue = 0] = FOG;
  for (let patch = 0; patch < owners.length; patch++) {
    pixels[patch * 4] = red;
    pixels[patch * 4 + 1] = green;
    pixels[patch * 4 + 2] = blue;
    pixels[patch * 4 + 3] = bySquare[owners[patch] ?? NOBODY] ?? OPACITY.unseen;
  }
  const veil = createCanvas(across, down);
  veil.getContext('2d').putImageData(new ImageData(pixels, across, down), 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(veil, box.x, box.y, box.width, box.height);
  pen.imageSmoothingEnabled = true;
}
