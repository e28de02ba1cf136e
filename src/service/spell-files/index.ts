export type { CellProblem, Cells, Column } from './columns.js';
export { writeEffect } from './effect-notation.js';
export { spellFromCells } from './from-cells.js';
export { spellToCells } from './to-cells.js';
