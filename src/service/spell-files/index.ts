export type { Cells, Column } from './columns.js';
export { writeEffect } from './effect-notation.js';
export { spellFromCells, spellFromForm } from './from-cells.js';
export { spellToCells } from './to-cells.js';
