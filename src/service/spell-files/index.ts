export { COLUMNS, type CellProblem, type Cells, type Column } from './columns.js';
export { writeEffect } from './effect-notation.js';
export { spellFromCells } from './from-cells.js';
export { readSpellFile, type SpellFileReading } from './read-file.js';
export { spellToCells } from './to-cells.js';
export { writeSpellFile } from './write-file.js';
