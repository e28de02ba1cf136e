import { needsCaster } from '../../rules/casting/gm-notation.js';
import { LIMITS } from '../../rules/limits.js';
import { parseSquare, squareName, type Grid } from '../../rules/model/grid.js';
import { DIFFICULTIES, DOOR_PLACES, LEYLINE_MP, type KeyDesign } from '../../rules/model/key.js';
import { quoted, readWord, Unreadable } from '../../rules/model/notation.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { problemOf } from '../creature-files/lists.js';
import { readLoot, writeLoot } from '../creature-files/loot-notation.js';
import type { SpellIndex } from '../creature-files/spell-notation.js';
import type { CellProblem, Cells } from '../imports/format.js';
import { writeEffect } from '../spell-files/effect-notation.js';
import { spellFromForm } from '../spell-files/from-cells.js';
import { usesVariables } from '../../rules/dice/index.js';
import { EFFECT_RULES } from '../../rules/model/spell-effects.js';

// A keyed square as text: a spreadsheet's row, a form's fields and the options of /map key.

/** `name` is the square, as every importer's first column is called. */
export const COLUMNS = [
  'name',
  'text',
  'note',
  'trap',
  'treasure',
  'difficulty',
  'secret-door',
  'leyline',
] as const;
export type Column = (typeof COLUMNS)[number];

/** How long a trap's conditions and penalties last, unless it says. */
const TRAP_ROUNDS = 10;
const FOR_ROUNDS = /[;,]?\s*\bfor (\d{1,6}) rounds?$/i;
const WRITTEN = /^(?:tome|scroll|talisman) of /i;
const NOTHING = /^(?:none|no|false|[-–—])?$/i;

function readTrap(text: string): SpellDesign {
  const rounds = Number(FOR_ROUNDS.exec(text)?.[1] ?? TRAP_ROUNDS);
  if (rounds < 1) throw new Unreadable('it must last at least 1 round');
  const read = spellFromForm({ name: 'Trap', effects: text.replace(FOR_ROUNDS, ''), speed: 'weave' });
  if ('problems' in read) throw new Unreadable(read.problems[0]?.message ?? '');
  if (!read.spell.effects.length) throw new Unreadable('it needs an effect, such as damage 2d6');
  if (
    read.spell.effects.some(
      (effect) => needsCaster(effect) || ('dice' in effect && usesVariables(effect.dice)),
    )
  )
    throw new Unreadable('a trap has no caster, so it takes plain dice, such as damage 2d6');
  const lasts = read.spell.effects.some((effect) => EFFECT_RULES[effect.kind].lasts(effect));
  return { ...read.spell, speed: 'fast', duration: lasts ? rounds : null };
}

const writeTrap = ({ effects, duration }: SpellDesign): string =>
  [
    ...effects.map(writeEffect),
    ...(duration === null || duration === TRAP_ROUNDS ? [] : [`for ${duration} rounds`]),
  ].join('; ');

function readNumber(text: string, [lowest, highest]: readonly [number, number]): number {
  const number = Number(/^(?:dc ?)?(\d{1,6})(?: ?mp)?$/i.exec(text)?.[1]);
  if (number >= lowest && number <= highest) return number;
  throw new Unreadable(`${quoted(text)} is not a whole number from ${lowest} to ${highest}`);
}

function readProse(text: string): string {
  if (text.length <= LIMITS.keyTextLength) return text;
  throw new Unreadable(`it can have at most ${LIMITS.keyTextLength} characters`);
}

function readTreasure(text: string, index: SpellIndex): KeyDesign['treasure'] {
  const items = readLoot(text, index).map((item) => ({ ...item, carried: 'pack' as const }));
  // A slip in a spell's name must not turn a tome into a paperweight.
  for (const { kind, name } of /\bplain\b/i.test(text) ? [] : items)
    if (kind === 'plain' && WRITTEN.test(name)) index.require(name.replace(WRITTEN, ''));
  if (items.length <= LIMITS.itemsInTreasure) return items;
  throw new Unreadable(`one square holds at most ${LIMITS.itemsInTreasure} things`);
}

const readDoor = (text: string): KeyDesign['door'] =>
  /^(?:yes|true|x)$/i.test(text) ? 'square' : readWord(DOOR_PLACES, text);

export function keyFromCells(
  cells: Cells,
  grid: Grid,
  index: SpellIndex,
): { design: KeyDesign } | { problems: CellProblem[] } {
  const problems: CellProblem[] = [];
  function read<Value>(column: Column, reader: (text: string) => Value): Value | undefined {
    const text = cells[column]?.trim() ?? '';
    try {
      return NOTHING.test(text) ? undefined : reader(text);
    } catch (error) {
      problems.push({ column, message: problemOf(error) });
      return undefined;
    }
  }
  const square = parseSquare(cells.name ?? '', grid);
  const last = squareName({ column: grid.columns - 1, row: grid.rows - 1 });
  if (!square)
    return {
      problems: [
        { column: 'name', message: `${quoted(cells.name ?? '')} is not a square from A1 to ${last}` },
      ],
    };
  const design = {
    square,
    text: read('text', readProse) ?? '',
    note: read('note', readProse) ?? '',
    trap: read('trap', readTrap) ?? null,
    treasure: read('treasure', (text) => readTreasure(text, index)) ?? [],
    leyline: read('leyline', (text) => readNumber(text, LEYLINE_MP)) ?? null,
    door: read('secret-door', readDoor) ?? null,
    difficulty: read('difficulty', (text) => readNumber(text, DIFFICULTIES)) ?? null,
  };
  return problems.length ? { problems } : { design };
}

export const keyToCells = (design: KeyDesign, index: SpellIndex): Record<Column, string> => ({
  name: squareName(design.square),
  text: design.text,
  note: design.note,
  trap: design.trap ? writeTrap(design.trap) : '',
  treasure: writeLoot(design.treasure, index),
  difficulty: String(design.difficulty ?? ''),
  'secret-door': design.door ?? '',
  leyline: String(design.leyline ?? ''),
});
