import { columnLetter, EDGE } from './layout.js';
import type { Layout } from './layout.js';
import { COLOURS, setFont } from './style.js';
import type { Pen } from './style.js';

export function drawGrid(pen: Pen, { grid, cell, columns, rows }: Layout): void {
  pen.fillStyle = COLOURS.gridLine;
  pen.fillRect(grid.x - 1, grid.y - 1, grid.width + 2, grid.height + 2);
  for (let column = 0; column < columns.count; column++) {
    for (let row = 0; row < rows.count; row++) {
      // By board position, so the pattern stays put when the crop moves.
      pen.fillStyle = COLOURS.squares[(columns.first + column + rows.first + row) % 2 ? 1 : 0];
      pen.fillRect(grid.x + column * cell + 1, grid.y + row * cell + 1, cell - 2, cell - 2);
    }
  }

  setFont(pen, Math.min(30, cell * 0.8), 'center');
  pen.fillStyle = COLOURS.quietText;
  for (let column = 0; column < columns.count; column++) {
    for (const y of [grid.y - EDGE / 2, grid.y + grid.height + EDGE / 2]) {
      pen.fillText(columnLetter(columns.first + column), grid.x + (column + 0.5) * cell, y);
    }
  }
  for (let row = 0; row < rows.count; row++) {
    for (const x of [grid.x - EDGE / 2, grid.x + grid.width + EDGE / 2]) {
      pen.fillText(String(rows.first + row + 1), x, grid.y + (row + 0.5) * cell);
    }
  }
}
