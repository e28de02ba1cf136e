import { LIMITS } from '../../rules/limits.js';
import { squareName, type Grid } from '../../rules/model/grid.js';
import { isEmpty, type KeyDesign } from '../../rules/model/key.js';
import { SpellIndex } from '../creature-files/spell-notation.js';
import type { SpellRef } from '../lookup/creatures.js';
import type { ColumnSpec, Format } from '../imports/format.js';
import { COLUMNS, keyFromCells, keyToCells, type Column } from './cells.js';

/** An importer knows a row by its name, which here is its square. */
export type KeyRow = KeyDesign & { name: string };

/** What a row is read against. */
export interface KeyTerms {
  grid: Grid;
  spells: SpellRef[];
}

const AS_KEPT: Record<Column, Omit<ColumnSpec, 'name'>> = {
  name: { aliases: ['square', 'cell', 'coordinate', 'coordinates', 'grid', 'location', 'position'] },
  text: { aliases: ['read aloud', 'read out', 'boxed text', 'description'], joiner: '\n', anyText: true },
  note: { aliases: ['notes', 'gm note', 'gm notes', 'dm notes', 'secret'], joiner: '\n', anyText: true },
  trap: { aliases: ['traps', 'hazard'], joiner: '; ' },
  treasure: { aliases: ['loot', 'items', 'contents'], joiner: '; ', anyText: true },
  difficulty: { aliases: ['dc', 'search', 'search dc'] },
  'secret-door': { aliases: ['door'] },
  leyline: { aliases: ['leyline mp'] },
};

export function keyFormat({ grid, spells }: KeyTerms): Format<KeyRow> {
  const index = new SpellIndex(spells);
  return {
    noun: 'square',
    command: '/map export-key',
    columns: COLUMNS.map((name) => ({ name, ...AS_KEPT[name] })),
    extras: [],
    mostRows: LIMITS.keyedSquares,
    interpret: () => undefined,
    acts: (row) => !isEmpty({ ...row, note: '' }),
    read(cells) {
      const read = keyFromCells(cells, grid, index);
      if ('problems' in read) return read;
      return { item: { ...read.design, name: squareName(read.design.square) } };
    },
    write: (row) => keyToCells(row, index),
  };
}
