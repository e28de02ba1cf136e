import type { z } from 'zod';
import { LIMITS } from '../../rules/limits.js';
import {
  COMBAT_TYPES,
  PROGRESSIONS,
  SCHOOLS,
  SPEEDS,
  spellDesignSchema,
  type SpellDesign,
  type SpellDesignInput,
  type SpellEffect,
} from '../../rules/model/spell.js';
import type { CellProblem } from '../imports/format.js';
import { COLUMNS, type Cells, type Column } from './columns.js';
import { readEffect, splitEffects } from './effect-notation.js';
import {
  readArea,
  readBoost,
  durationCell,
  readLimit,
  starsCell,
  readTypes,
  countCell,
  readChain,
  readSquareCount,
  yesNoCell,
} from './field-notation.js';
import { readWord, Unreadable, quoted } from '../../rules/model/notation.js';
import { ownNamesIn, readDice } from '../../rules/model/formula.js';
import { idleNotation } from './idle-notation.js';

const NOTHING = /^(?:none|n\/a|[-–—])?$/i;

/** Reads cells one by one and keeps going, so that every problem is reported together. */
class CellReader {
  readonly problems: CellProblem<Column>[] = [];

  constructor(private readonly cells: Partial<Cells>) {}

  read<Value>(
    column: Column,
    reader: (text: string) => Value,
    cell = this.cells[column] ?? '',
  ): Value | undefined {
    const text = cell.trim();
    if (NOTHING.test(text)) return undefined;
    try {
      return reader(text);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.problems.push({ column, message: error.message });
      return undefined;
    }
  }

  word<Word extends string>(column: Column, words: readonly Word[]): Word | undefined {
    return this.read(column, (text) => readWord(words, text));
  }

  failed(column: Column): boolean {
    return this.problems.some((problem) => problem.column === column);
  }
}

/** Here a word such as Fire or Varies is far likelier to be prose than one of the table's own numbers. */
function readAmountCell(text: string): string {
  const dice = readDice(text);
  const [name] = ownNamesIn(dice);
  if (name === dice.trim()) throw new Unreadable(`${quoted(name)} is not dice such as 2d6+S`);
  return dice;
}

function readEffects(reader: CellReader): SpellEffect[] {
  const fromOwnColumns = [
    reader.read('damage', (text): SpellEffect => ({
      kind: 'damage',
      dice: readAmountCell(text),
      eachRound: false,
    })),
    reader.read('healing', (text): SpellEffect => ({
      kind: 'heal',
      pool: 'hp',
      dice: readAmountCell(text),
      eachRound: false,
    })),
  ].filter((effect) => effect !== undefined);
  const listed = reader.read('effects', (text) => {
    const lines = splitEffects(text);
    if (fromOwnColumns.length + lines.length <= LIMITS.effectsPerSpell) return lines;
    throw new Unreadable(
      `a spell has at most ${LIMITS.effectsPerSpell} effects, counting damage and healing`,
    );
  });
  return [
    ...fromOwnColumns,
    ...(listed ?? []).flatMap((line) => reader.read('effects', readEffect, line) ?? []),
  ];
}

/** Words the schema's bounds for a GM. Its own messages take precedence. */
function boundMessage(issue: z.core.$ZodRawIssue): string | undefined {
  const part = issue.path?.[1];
  const subject = typeof part === 'string' ? `the ${part}` : 'it';
  if (issue.code === 'too_small') return `${subject} must be at least ${issue.minimum}`;
  if (issue.code !== 'too_big') return undefined;
  if (issue.origin === 'string') return `it can have at most ${issue.maximum} characters`;
  if (issue.origin === 'array') return `it can list at most ${issue.maximum}`;
  return `${subject} must be at most ${issue.maximum}`;
}

/** The column that another is checked against. */
const RESTS_ON: Partial<Record<Column, Column>> = { 'combat-type': 'types', zone: 'area' };

/** A cell that is missing or empty takes its default. The description is kept exactly as given. */
export function spellFromCells(
  cells: Partial<Cells>,
): { spell: SpellDesign } | { problems: CellProblem<Column>[] } {
  const reader = new CellReader(cells);
  const design: SpellDesignInput = {
    name: cells.name ?? '',
    description: cells.description,
    ...(cells.reminder?.trim() && { reminder: cells.reminder }),
    mp: reader.read('mp', countCell),
    level: reader.read('level', countCell),
    cooldown: reader.read('cooldown', countCell),
    school: reader.word('school', SCHOOLS),
    types: reader.read('types', readTypes),
    combatType: reader.word('combat-type', COMBAT_TYPES),
    speed: reader.word('speed', SPEEDS),
    stars: reader.read('stars', starsCell),
    limit: reader.read('limit', readLimit),
    progression: reader.word('progression', PROGRESSIONS),
    group: cells.group?.trim() ? cells.group : null,
    ...reader.read('boost', readBoost),
    targets: reader.read('targets', countCell),
    chain: reader.read('chain', readChain),
    range: reader.read('range', readSquareCount),
    area: reader.read('area', readArea),
    zone: reader.read('zone', yesNoCell),
    concentration: reader.read('concentration', yesNoCell),
    secret: reader.read('secret', yesNoCell),
    ritual: reader.read('ritual', yesNoCell),
    duration: reader.read('duration', durationCell),
    effects: readEffects(reader),
  };
  const checked = spellDesignSchema.safeParse(design, { error: boundMessage });
  if (checked.success && reader.problems.length === 0) return { spell: checked.data };

  // An unreadable cell fell back on its default, which must not be blamed as well.
  const ruleProblems = (checked.error?.issues ?? [])
    .map(({ path, message }) => ({ column: readWord(COLUMNS, String(path[0])), message }))
    .filter(({ column }) => !reader.failed(column) && !reader.failed(RESTS_ON[column] ?? column));
  const problems = [...reader.problems, ...ruleProblems];
  return { problems: problems.sort((a, b) => COLUMNS.indexOf(a.column) - COLUMNS.indexOf(b.column)) };
}

/** For a spell that is being written, where notation that could never do anything is a problem too. */
export function spellFromForm(cells: Partial<Cells>): ReturnType<typeof spellFromCells> {
  const read = spellFromCells(cells);
  const problems = 'spell' in read ? idleNotation(read.spell) : [];
  return problems.length ? { problems } : read;
}
