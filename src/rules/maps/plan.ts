import { LIMITS, requireWithin } from '../limits.js';
import { DIRECTIONS, shifted, squareName, type Square } from '../model/grid.js';
import { UNIT, type Door, type MapLayout } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { centrePoint } from './segments.js';
import { SquareSet } from './square-set.js';

const WALL = '#';
const DOOR = '+';
const FLOOR = /^[ ._·\u00a0]$/;

/** The ways that a door can span its square, the likeliest first. */
const SPANS = [DIRECTIONS[2], DIRECTIONS[4], DIRECTIONS[3], DIRECTIONS[1]];

/** Reads a map typed with one character for each square. Short lines end in floor. */
export function readPlan(text: string): MapLayout {
  const lines = text.split(/\r?\n/).filter((line) => !line.startsWith('```'));
  const typed = lines.map((line) => line.trim() !== '');
  const marks = lines
    .slice(typed.indexOf(true), typed.lastIndexOf(true) + 1)
    .map((line) => Array.from(line.trimEnd()));
  const grid = { columns: Math.max(0, ...marks.map((line) => line.length)), rows: marks.length };
  if (!grid.columns)
    throw new Refusal('The plan is empty. Type # for a wall, + for a door and . for floor.', '/map draw');
  requireMapSize(grid, '/map draw');

  const markAt = ({ column, row }: Square): string => marks[row]?.[column] ?? ' ';
  const squares = marks.flatMap((line, row) => line.map((_, column) => ({ column, row })));
  const stray = squares.find(
    (square) => ![WALL, DOOR].includes(markAt(square)) && !FLOOR.test(markAt(square)),
  );
  if (stray) {
    throw new Refusal(
      `The plan has “${markAt(stray).replace('\t', 'a tab')}” at ${squareName(stray)}. Use # for a wall, + for a door, and . or a space for floor.`,
      '/map draw',
    );
  }
  const marked = (mark: string): Square[] => squares.filter((square) => markAt(square) === mark);
  requireWithin(marked(DOOR).length, LIMITS.doorsPerMap, 'doors on a map', '/map draw');
  const isBuilt = (square: Square): boolean => [WALL, DOOR].includes(markAt(square));
  return {
    ...grid,
    walls: [],
    solid: SquareSet.of(grid, marked(WALL)).toString(),
    doors: marked(DOOR).map((square) => doorAcross(square, isBuilt)),
  };
}

/** A closed door through the middle of a square, turned to join what is built on either side. */
export function doorAcross(square: Square, isBuilt: (square: Square) => boolean): Door {
  const hinges = (span: Square): number =>
    [1, -1].filter((way) => isBuilt(shifted(square, span, way))).length;
  const span = SPANS.reduce((best, each) => (hinges(each) > hinges(best) ? each : best));
  const { x, y } = centrePoint(square);
  const [dx, dy] = [(span.column * UNIT) / 2, (span.row * UNIT) / 2];
  return { line: [x - dx, y - dy, x + dx, y + dy], state: 'closed' };
}

export function requireMapSize(
  { columns, rows }: { columns: number; rows: number },
  command: `/${string}`,
): void {
  if (Math.max(columns, rows) <= LIMITS.mapSide) return;
  throw new Refusal(
    `That map is ${columns} by ${rows} squares, and the limit is ${LIMITS.mapSide} by ${LIMITS.mapSide}.`,
    command,
  );
}
