import { squareName } from '../../rules/model/grid.js';
import { SIDES } from '../../rules/model/encounter.js';
import { counted } from '../../rules/text.js';
import type { BattleMap, MapArea, MapToken } from './types.js';

function describeToken(token: MapToken): string {
  const notes = [SIDES[token.side], token.current && 'acting', token.out && 'down'].filter(Boolean);
  return `${token.name} (${notes.join(', ')}) at ${squareName(token)}.`;
}

const describeArea = (area: MapArea): string =>
  `${area.name} ${area.kind === 'pending' ? 'will cover' : 'covers'} ${counted(area.radius, 'square')} around ${squareName(area)}.`;

/** The map in words, for a screen reader. What matters most comes first, since the end may be cut. */
export function describeMap({ tokens, areas }: BattleMap): string {
  return [
    'Battle map.',
    ...tokens.filter(({ current }) => current).map(describeToken),
    ...areas.map(describeArea),
    ...tokens.filter(({ current }) => !current).map(describeToken),
  ].join(' ');
}
