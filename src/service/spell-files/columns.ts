export const COLUMNS = [
  'name',
  'mp',
  'level',
  'school',
  'types',
  'speed',
  'stars',
  'cooldown',
  'damage',
  'healing',
  'effects',
  'duration',
  'area',
  'range',
  'targets',
  'chain',
  'zone',
  'concentration',
  'boost',
  'ritual',
  'limit',
  'combat-type',
  'progression',
  'group',
  'secret',
  'description',
] as const;
export type Column = (typeof COLUMNS)[number];
export type Cells = Record<Column, string>;

export interface CellProblem {
  column: Column;
  /** A lower-case clause, which may quote the user's text. */
  message: string;
}
