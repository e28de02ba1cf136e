import { columnName } from '../../rules/model/grid.js';
import { EDGE, type Layout } from './layout.js';
import { COLOURS, setFont, type Pen } from './style.js';
import type { Span } from './types.js';

/** The smallest lettering that a phone shows readably, and the room that a name needs at that size. */
const LEAST = { font: 25, oneLetter: 24, twoLetters: 40, row: 28 };
const TICK = 7;

export function drawBlankGrid(pen: Pen, { grid, cell, columns, rows }: Layout): void {
  pen.fillStyle = COLOURS.gridLine;
  pen.fillRect(grid.x - 1, grid.y - 1, grid.width + 2, grid.height + 2);
  for (let column = 0; column < columns.count; column++) {
    for (let row = 0; row < rows.count; row++) {
      // By board position, so the pattern stays put when the view moves.
      pen.fillStyle = COLOURS.squares[(columns.first + column + rows.first + row) % 2 ? 1 : 0];
      pen.fillRect(grid.x + column * cell + 1, grid.y + row * cell + 1, cell - 2, cell - 2);
    }
  }
}

/** Grey, so that they show on a light picture, a dark one and fog. */
export function drawGridLines(pen: Pen, { grid, cell, columns, rows, scale }: Layout): void {
  pen.fillStyle = '#80808048';
  const thickness = (cell < 30 ? 1 : 2) / scale;
  for (let column = 0; column <= columns.count; column++)
    pen.fillRect(grid.x + column * cell - thickness / 2, grid.y, thickness, grid.height);
  for (let row = 0; row <= rows.count; row++)
    pen.fillRect(grid.x, grid.y + row * cell - thickness / 2, grid.width, thickness);
}

/** Where squares are too small to name each one, every second or third is named and has a tick. */
export function drawSquareNames(pen: Pen, { grid, cell, columns, rows }: Layout): void {
  const named = ({ first, count }: Span, room: number) => {
    const step = Math.ceil(room / cell);
    return Array.from({ length: count }, (_, index) => ({
      position: first + index,
      offset: (index + 0.5) * cell,
      step,
    })).filter(({ position }) => position % step === 0);
  };
  const hasTwoLetters = columnName(columns.first + columns.count - 1).length > 1;
  const [right, bottom] = [grid.x + grid.width, grid.y + grid.height];

  setFont(pen, cell < LEAST.row ? 28 : Math.max(LEAST.font, Math.min(30, cell * 0.8)), 'center');
  pen.fillStyle = COLOURS.quietText;
  for (const { position, offset, step } of named(
    columns,
    hasTwoLetters ? LEAST.twoLetters : LEAST.oneLetter,
  )) {
    const x = grid.x + offset;
    for (const y of [grid.y - EDGE / 2, bottom + EDGE / 2])
      pen.fillText(columnName(position), x, y, step * cell - (hasTwoLetters ? 9 : 0));
    if (step > 1) for (const y of [grid.y - TICK, bottom]) pen.fillRect(x - 1.5, y, 3, TICK);
  }
  for (const { position, offset, step } of named(rows, LEAST.row)) {
    const y = grid.y + offset;
    for (const x of [grid.x - EDGE / 2, right + EDGE / 2]) pen.fillText(String(position + 1), x, y, EDGE - 8);
    if (step > 1) for (const x of [grid.x - TICK + 2, right]) pen.fillRect(x, y - 1.5, TICK - 2, 3);
  }
}
