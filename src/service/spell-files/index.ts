export { COLUMNS, type CellProblem, type Cells, type Column } from './columns.js';
export { writeEffect } from './effect-notation.js';
export { spellFromCells } from './from-cells.js';
export { spellToCells } from './to-cells.js';
