import { SquareSet } from '../../rules/maps/square-set.js';
import { squareName, type Grid } from '../../rules/model/grid.js';
import { SIDES } from '../../rules/model/encounter.js';
import { counted } from '../../rules/text.js';
import { isMark, type BattleMap, type MapArea, type MapToken } from './types.js';

function describeToken(token: MapToken): string {
  const { size = 1 } = token;
  const notes = [
    SIDES[token.side],
    token.current && 'acting',
    token.out && 'down',
    token.unseen && 'unseen',
    size > 1 && `${size} by ${size}`,
  ].filter(Boolean);
  return `${token.name} (${notes.join(', ')}) at ${squareName(token)}.`;
}

function describeArea(area: MapArea, grid: Grid): string {
  if (isMark(area)) return `${area.name} at ${squareName(area)}.`;
  const squares = counted([...new SquareSet(grid, area.squares)].length, 'square');
  return `${area.name} ${area.kind === 'pending' ? 'will cover' : 'covers'} ${squares} around ${squareName(area)}.`;
}

/** The map in words, for a screen reader. What matters most comes first, since the end may be cut. */
export function describeMap({ grid, tokens, areas, fog }: BattleMap): string {
  return [
    fog ? 'Battle map, as far as the party has seen it.' : 'Battle map.',
    ...tokens.filter(({ current }) => current).map(describeToken),
    ...areas.map((area) => describeArea(area, grid)),
    ...tokens.filter(({ current }) => !current).map(describeToken),
  ].join(' ');
}
