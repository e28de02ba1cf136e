import { LIMITS } from '../../rules/limits.js';
import type { CreatureDesign } from '../../rules/model/creature.js';
import { MAX_LEVEL } from '../../rules/model/stats.js';
import type { Adapted, CellProblem, Cells, ColumnSpec, Format } from '../imports/format.js';
import { adaptStars, adaptTick, FEET_IN_SQUARE, starsDoubts } from '../spell-files/as-written.js';
import { COLUMNS, creatureFromCells, creatureToCells, figureOf, type Column } from './cells.js';
import { problemOf } from './lists.js';
import { readNamedValues } from './number-notation.js';
import { SpellIndex, type SpellRef } from './spell-notation.js';

/** No sheet's Speed comes near it, and the slowest walk in feet does. */
const SUSPECT_SPEED = 15;
const SIZES: Partial<Record<string, string>> = {
  ...{ tiny: '1', small: '1', medium: '1' },
  ...{ large: '2', huge: '3', gargantuan: '3', colossal: '3' },
};

/** `6.0`, `22 (4d8+4)`, `15 HP`, `1,200` or an accountant's `(1)`. Not `1.000`, which could be 1. */
function adaptFigure(typed: string): Adapted | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/^(\d)(?: |[.,](?!000))(\d{3})$/, '$1$2')
    .replace(/^(?:\((\d+)\)|(\d+)-)$/, '-$1$2');
  const [, figure, rest] = /^([+−-]?\d+)(?:[.,]00?)?(?: ?[hm]p)?(?: ?(\(.*\)))?$/i.exec(text) ?? [];
  if (figure !== undefined) return { text: figure, partly: rest !== undefined };
  return /^\d(?:\.\d+)?e\+?\d+$/i.test(text) ? { text: String(Number(text)) } : undefined;
}

/** Other games rate a creature from a fraction up to 30. */
function adaptLevel(text: string): Adapted | undefined {
  const bare = text.replace(/^(?:level|lvl|lv|cr)\.? ?/i, '');
  if (/^(?:0|0?[.,]\d+|1\/\d+|[⅛¼½])(?: \(.*\))?$/.test(bare)) return { text: '1', partly: true };
  const adapted = adaptFigure(bare);
  return Number(adapted?.text) > MAX_LEVEL ? { text: String(MAX_LEVEL), partly: true } : adapted;
}

function adaptMove(text: string): Adapted | undefined {
  const [, feet, rest] = /^(\d+) ?(?:ft\b\.?|feet|')(.*)$/i.exec(text) ?? [];
  if (feet === undefined) return adaptFigure(text.replace(/ squares?$/i, ''));
  return { text: String(Math.floor(Number(feet) / FEET_IN_SQUARE)), partly: Boolean(rest) };
}

/** Here Speed is for initiative. A speed in feet is the move. */
function adaptSpeed(text: string): Adapted | undefined {
  const figure = adaptFigure(text);
  const move = figure ? undefined : adaptMove(text);
  return move ? { text: '', partly: true, implies: { move: move.text } } : figure;
}

function adaptSize(text: string): Adapted | undefined {
  const size = SIZES[text.toLowerCase()];
  return size === undefined ? adaptFigure(text) : { text: size };
}

const adaptNothing = (text: string): Adapted | undefined =>
  /^(?:[-–—]|n\/a)$/i.test(text) ? { text: '' } : undefined;

/** How other people's lists differ from an export, column by column. */
const AS_KEPT: Record<Column, Omit<ColumnSpec, 'name'>> = {
  name: { aliases: ['creature', 'monster', 'monster name', 'npc', 'npc name', 'enemy', 'title'] },
  level: { aliases: ['lvl', 'lv', 'cr', 'challenge', 'challenge rating', 'tier'], adapt: adaptLevel },
  hp: { aliases: ['max hp', 'hit points', 'health', 'life'], adapt: adaptFigure },
  defense: { aliases: ['defence', 'def', 'ac', 'armor class', 'armour class', 'armor'], adapt: adaptFigure },
  attacks: { aliases: ['attack', 'weapons', 'weapon', 'actions'], joiner: '; ', adapt: adaptNothing },
  spells: { aliases: ['spell', 'spell list', 'powers'], adapt: adaptNothing },
  resistances: { aliases: ['resistance', 'resists', 'resist'], adapt: adaptNothing, descriptive: true },
  loot: { aliases: ['treasure', 'items', 'inventory', 'gear', 'drops'], joiner: '; ', anyText: true },
  speed: { aliases: ['initiative', 'init'], adapt: adaptSpeed, descriptive: true },
  move: { aliases: ['movement'], adapt: adaptMove, descriptive: true },
  size: { adapt: adaptSize, descriptive: true },
  stars: { aliases: ['star', 'star defense'], adapt: adaptStars },
  mp: { aliases: ['max mp', 'mana', 'magic points'], adapt: adaptFigure },
  caster: { aliases: ['spellcaster'], adapt: adaptTick },
  primary: {},
  secondary: {},
  'auto-counter': { aliases: ['counters'] },
  'counter-talent': { adapt: adaptTick },
  numbers: { aliases: ['stats', 'skills'], adapt: adaptNothing },
  schools: { aliases: ['school'] },
  groups: { aliases: ['magic groups'], anyText: true },
  traits: { aliases: ['tags'], anyText: true, descriptive: true },
  occupation: { aliases: ['class', 'role', 'type', 'kind'], anyText: true, descriptive: true },
  description: {
    aliases: ['notes', 'note', 'desc', 'text', 'details', 'tactics'],
    joiner: '\n\n',
    anyText: true,
  },
};

/** Cells that change an entry. A figure among the numbers takes the place of its old column. */
function mergeCells(old: Cells, given: Cells): Cells {
  const cleared: Cells = {};
  try {
    for (const column of readNamedValues(given.numbers ?? '').flatMap((entry) => figureOf(entry) ?? []))
      cleared[column] = '';
  } catch (error) {
    // Reading the row reports it.
    problemOf(error);
  }
  return { ...old, ...cleared, ...given };
}

function doubts(cells: Cells): CellProblem[] {
  return [
    ...starsDoubts(cells),
    Number(cells.speed) >= SUSPECT_SPEED && {
      column: 'speed',
      message: 'it is added to initiative; how far a creature walks is its move, in squares',
    },
  ].filter((doubt) => doubt !== false);
}

/** A row may name any of these spells. */
export function creatureFormat(spells: readonly SpellRef[]): Format<CreatureDesign> {
  const index = new SpellIndex(spells);
  return {
    noun: 'creature',
    command: '/bestiary export starters:True',
    columns: COLUMNS.map((name) => ({ name, ...AS_KEPT[name] })),
    mostRows: LIMITS.creaturesInFile,
    read: (cells) => creatureFromCells(cells, index),
    write: (design) => creatureToCells(design, index),
    merge: (old, given) => mergeCells(creatureToCells(old, index), given),
    doubts,
  };
}
