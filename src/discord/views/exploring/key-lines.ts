import { squareName } from '../../../rules/model/grid.js';
import { findsIn, type KeyDesign, type KeyEntry } from '../../../rules/model/key.js';
import { SpellIndex } from '../../../service/creature-files/spell-notation.js';
import { keyToCells, type Column } from '../../../service/key-files/cells.js';
import { spellRefsOf } from '../../../service/lookup/creatures.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { tidyLine } from '../../../rules/text.js';
import { itemLabel } from '../../../rules/items/stacks.js';
import { bold, joined, md, shorten, type Text } from '../../markdown.js';
import { FIND_NAMES } from './marks.js';

// A keyed square as its GM reads it.

const BRIEF = 60;

export const cellsOf = (game: SeenGame, design: KeyDesign): Record<Column, string> =>
  keyToCells(design, new SpellIndex(spellRefsOf(game)));

/** Plain text, for a list or a menu. */
export function entryBrief(design: KeyDesign): string {
  const finds = findsIn({ ...design, done: [], shown: [] }).map((find) => FIND_NAMES[find]);
  return [
    finds.join(', '),
    design.difficulty !== null && `difficulty ${design.difficulty}`,
    shorten(tidyLine(design.text || design.note), BRIEF),
  ]
    .filter(Boolean)
    .join(' · ');
}

function hiding({ difficulty, done, trap, door }: KeyEntry): string | undefined {
  if (done.includes('found')) return 'found by a search';
  if (difficulty !== null) return `hidden until a search reaches ${difficulty}`;
  return (trap ?? door) ? 'any search finds it' : undefined;
}

export function entryLines(game: SeenGame, entry: KeyEntry, longest = Infinity): Text[] {
  const { square, text, note, door, leyline, treasure, done } = entry;
  const state = (step: KeyEntry['done'][number], word: string): string =>
    done.includes(step) ? ` (${word})` : '';
  const things = treasure.map(({ countDice, ...item }) =>
    countDice ? `${countDice} ${item.name}` : itemLabel(item),
  );
  const rows: [string, string | false][] = [
    ['Note', note],
    [`Text${state('read', 'read out')}`, text],
    [`Trap${state('sprung', 'sprung')}`, cellsOf(game, entry).trap],
    [`Treasure${state('taken', 'taken')}`, things.join(', ')],
    ['Secret door', door !== null && (door === 'square' ? 'fills the square' : `on its ${door} edge`)],
    ['Leyline', leyline !== null && `${leyline} MP`],
  ];
  return [
    joined([bold(squareName(square)), hiding(entry)]),
    ...rows.flatMap(([label, value]) => (value ? md`${label}: ${shorten(value, longest)}` : [])),
  ];
}
