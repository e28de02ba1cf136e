import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../rules/limits.js';
import { AREA_REACH, MOST_AREA_RANGE } from '../../rules/model/area.js';
import { findWord } from '../../rules/model/notation.js';
import { SCHOOLS, type SpellDesign } from '../../rules/model/spell.js';
import { tidyLine } from '../../rules/text.js';
import { DAMAGE_TYPE, DICE } from '../imports/amounts.js';
import type { Draft } from '../imports/draft.js';
import type { Cells, ColumnSpec } from '../imports/format.js';
import { cut } from '../imports/kept-text.js';
import { LONGEST_CELL } from '../imports/read-row.js';
import { firstLength } from '../imports/units.js';
import {
  adaptArea,
  adaptDuration,
  adaptLevel,
  adaptRange,
  adaptTargets,
  moveRange,
  nearestSchool,
} from './as-written.js';
import { readOpeningAmount } from './damage-text.js';
import { readDescription, type Described } from './description.js';
import { effectCells, type Effect } from './effect-cells.js';
import { baseText, givesDice, mentions } from './prose.js';
import { spellFromCells } from './from-cells.js';
import { priceOf } from './price.js';
import { readSave, type Save } from './saves.js';

// Makes a spell act, from what its row's columns say together, or else from its description.

export const SCHOOL_WORDS: NonNullable<ColumnSpec['words']> = { all: SCHOOLS, guess: nearestSchool };

const KINDS = ['damage', 'healing'] as const;
const SAYS_NO_SCHOOL = /^(?:bludgeoning|piercing|slashing|physical|magic(?:al)?)$/i;
/** A description this long would give the spell's own dice, if it had any. */
const LONG_PROSE = 800;
const SELF = /^(?:self|personal|you)$/i;
const EACH_ROUND = /^ ?(?:per|each|every|a|\/) ?(?:round|turn|rnd)\.?$/i;

const read = (cells: Cells): SpellDesign | undefined => {
  const reading = spellFromCells({ name: 'x', ...cells });
  return 'spell' in reading ? reading.spell : undefined;
};

/** Undefined for a cell that is not just an amount, which is left to be read or refused as it stands. */
function fromColumn(draft: Draft, kind: Effect['kind']): Effect | undefined {
  const text = tidyLine(draft.text(kind).slice(0, LONGEST_CELL));
  if (!text) return undefined;
  if (read({ [kind]: text }) && !/\bmod\b/i.test(text)) return { kind, dice: text };
  const amount = readOpeningAmount(text);
  const eachRound = EACH_ROUND.test(amount?.rest ?? '');
  const save = readSave(amount?.rest ?? '');
  if (!amount || !(eachRound || save?.leaves || /^\.?$/.test(amount.rest))) return undefined;
  if (!draft.nested.has(kind)) draft.reworded(kind, text, `${amount.dice}${eachRound ? ' each round' : ''}`);
  if (amount.type && !draft.nested.has(kind)) draft.keep(kind);
  return { ...amount, kind, eachRound, save };
}

/** Lists with no column of descriptions often call it Effect. */
const proseOf = (draft: Draft): string =>
  draft.text('description') ||
  (draft.kept.find((line) => /^effects?: /i.test(line))?.replace(/^\w+: /, '') ?? '');

/** The area that the row's own cells give, in this notation. Null when they give one that cannot be read. */
function areaOf(draft: Draft): string | null | undefined {
  const text = tidyLine(draft.text('area'));
  const range = tidyLine(draft.text('range'));
  if (!text) return adaptRange(range)?.implies?.area;
  // Beside "cone-shaped burst", the range is the cone's length.
  const shape = /^(?:cone|line)\b\D*$/i.test(text) ? text.slice(0, 4) : undefined;
  const area = read({ area: text }) ? text : adaptArea(shape ? `${range} ${shape}` : text)?.text;
  return area && read({ area }) ? area : null;
}

/** A listed save that negates may be against something else, if the description or the cell says more of it. */
const isPlainSave = (draft: Draft, { leaves }: Save, { mentionsSave }: Described): boolean =>
  leaves === 'half' || (leaves === 'none' && !mentionsSave && /^\w+ \w+$/.test(draft.text('save').trim()));

/** Where the description's reading can stand beside the row's other cells, this is the area that it needs. */
function fitsRow(draft: Draft, described: Described): { area?: string } | undefined {
  const given = areaOf(draft);
  const save = readSave(draft.text('save'));
  const isSaveUnclear = described.save
    ? !described.save.name && !save
    : described.kind === 'damage' && save !== undefined && !isPlainSave(draft, save, described);
  if (isSaveUnclear) return undefined;
  // A nested area is often only the largest length in the description.
  if (given === null && !draft.nested.has('area')) return undefined;
  const isOverruled = draft.nested.has('area') && described.isForAll && described.area !== undefined;
  const listed = tidyLine(draft.text('targets'));
  const isForListed = !described.area && Number(adaptTargets(listed)?.text) > 1;
  const isCounted = isForListed || Boolean(given ?? described.area ?? described.targets);
  if (!isCounted && /\bcreatures\b|\/level/i.test(listed)) return undefined;
  if (!isOverruled && (given || !described.isForAll || isForListed)) return {};
  const around = described.isAllInRange && firstLength(draft.text('range'));
  const area = described.area ?? (around ? `radius ${around}, range 0` : undefined);
  if (!area || !read({ area })) return undefined;
  // With no range, a radius would burst on the caster.
  const isAdrift =
    described.isAimed && /^radius \d+$/.test(area) && /^(?:self\b|0?$)/i.test(draft.text('range'));
  if (!isAdrift) return { area };
  return draft.file.has('range') ? undefined : { area: `${area}, range ${MOST_AREA_RANGE}` };
}

interface Found {
  effect: Omit<Effect, 'riders'>;
  described?: Described;
  /** A description that has dice, and could not be read as the column's. */
  unread?: string;
}

function findEffect(draft: Draft): Found | undefined {
  const filled = KINDS.filter((kind) => draft.text(kind));
  const [own] = filled.map((kind) => fromColumn(draft, kind));
  if (draft.text('effects') || (filled.length && !own)) return undefined;
  const { readsProse, has } = draft.file;
  const prose = proseOf(draft);
  const reading = readDescription(prose);
  const plain = reading === 'unclear' ? undefined : reading;
  const fit = plain && fitsRow(draft, plain);
  const described = plain && fit && readsProse ? { ...plain, area: fit.area } : undefined;
  if (!own) return described && { effect: described, described };
  // Other games' lists give a figure for any spell that mentions dice, whatever they are for.
  const isAtOdds = !plain && givesDice(prose) && !mentions(prose, own.dice);
  const isDoubted =
    draft.nested.has(own.kind) || (readsProse && (reading !== undefined || isAtOdds) && !has('mp'));
  const isOfSomethingElse =
    isAtOdds || mentions(prose, own.dice) || (reading === 'unclear' && prose.length > LONG_PROSE);
  if (isDoubted && !fit && isOfSomethingElse) {
    if (!draft.nested.has(own.kind)) draft.prose = { reading: 'only a description', source: baseText(prose) };
    draft.keep(own.kind, draft.take(own.kind));
    return undefined;
  }
  const agrees = described?.kind === own.kind && mentions(described.sentence, own.dice);
  if (!agrees)
    return {
      effect: own,
      unread: readsProse && new RegExp(DICE, 'i').test(baseText(prose)) ? baseText(prose) : undefined,
    };
  // A column often has only the first dice of "1d8 + your modifier".
  const dice = draft.nested.has(own.kind) || !has('mp') ? described.dice : own.dice;
  const { trait, against, halfOnMiss, feedsCaster } = described;
  return {
    effect: { ...own, dice, type: own.type ?? described.type, trait, against, halfOnMiss, feedsCaster },
    described,
  };
}

function saveOf(draft: Draft, effect: Effect, described: Described | undefined): Save | undefined {
  const listed = effect.save?.name ? effect.save : readSave(draft.text('save'));
  // A listed save may be against something else that the spell does.
  if (described?.save?.leaves === 'all') return undefined;
  if (described?.save) return { ...described.save, name: described.save.name ?? listed?.name };
  return effect.kind === 'damage' && listed?.leaves ? listed : undefined;
}

/** A radius with no range would burst on the caster, so one that is only "in sight" reaches as far as any can. */
function placeArea(draft: Draft, area: string): void {
  const typed = tidyLine(draft.text('range'));
  const range = /^\d+$/.test(typed) ? typed : adaptRange(typed)?.text;
  const isAnywhere = range === undefined && typed !== '';
  const moved = moveRange({ area, range: isAnywhere ? String(MOST_AREA_RANGE) : range });
  draft.cells.area = moved?.cells.area ?? area;
  if (moved) draft.changes.push({ cause: moved.cause, example: moved.example });
  if (!moved || isAnywhere) draft.keep('range');
  if (draft.cells.range !== undefined) draft.cells.range = '';
}

/** Keeps an area to one side, unless the row says whom it reaches. Returns whether it did. */
function takeSide(draft: Draft, side: string): boolean {
  const area = areaOf(draft);
  if (!area || AREA_REACH.some((reach) => area.toLowerCase().includes(reach))) return false;
  if (area !== tidyLine(draft.text('area'))) {
    draft.keep('area');
    placeArea(draft, area);
  }
  draft.cells.area = `${draft.text('area')}, ${side}`;
  return true;
}

/** A radius around the caster in which targets are picked is a range. */
function dropArea(draft: Draft): void {
  const radius = /^radius (\d+)/.exec(areaOf(draft) ?? '')?.[1];
  if (!radius || read({ area: draft.text('area') })?.area) return;
  draft.keep('area', draft.take('area'));
  if (!/^(?:self|$)/i.test(draft.text('range'))) return;
  draft.keep('range');
  draft.cells.range = radius;
}

/** Other games give a range of Self to a spell that arms the caster's hand. Returns whether it is one. */
function reachByTouch(draft: Draft, squares: number): boolean {
  if (!SELF.test(tidyLine(draft.text('range'))) || areaOf(draft)) return false;
  draft.keep('range');
  draft.cells.range = String(squares);
  return true;
}

/** The kind of damage says more than another game's school does: an Evocation may be Fire or Water. */
function interpretSchool(draft: Draft, type: string | undefined): void {
  const named =
    new RegExp(`^${DAMAGE_TYPE}\\b`, 'i').exec(draft.text('damage-type'))?.[0] ??
    findWord(SCHOOLS, draft.text('damage-type')) ??
    type;
  if (!named || SAYS_NO_SCHOOL.test(named) || findWord(SCHOOLS, draft.text('school'))) return;
  const school =
    findWord(SCHOOLS, named) ??
    draft.file.wordFor({ name: 'school', words: SCHOOL_WORDS }, named.toLowerCase());
  if (school === undefined) return;
  draft.keep('school');
  draft.cells.school = school;
}

/** Undefined if the row's area or duration would make them something else than the sentence says. */
function ridersOf(draft: Draft, { riders, area }: Described): string[] | undefined {
  const duration = tidyLine(draft.text('duration'));
  const isBrief = /^(?:1(?: round)?)?$/.test(adaptDuration(duration)?.text ?? duration);
  // Ours push away from the centre of a radius, and theirs from the caster.
  const isBurst =
    /^radius(?!.*range 0)/.test(area ?? areaOf(draft) ?? '') && !/^(?:self|$)/i.test(draft.text('range'));
  const fit = riders?.every(
    (rider) => (isBrief || !rider.isBrief) && !(isBurst && rider.effect.startsWith('push')),
  );
  return fit ? riders?.map(({ effect }) => effect) : undefined;
}

const healsCaster = (draft: Draft, { kind, touch, targets, isForAll, isForOne }: Described): boolean =>
  kind === 'healing' &&
  SELF.test(tidyLine(draft.text('range'))) &&
  !(touch ?? targets ?? areaOf(draft)) &&
  !isForAll &&
  !isForOne;

function remind(draft: Draft, text: string): void {
  draft.cells.reminder = cut(tidyLine(text), LIMITS.reminderLength);
  draft.changes.push({
    cause: 'The text says more than is applied, so the table is shown the rest when the spell lands',
    example: tidyLine(draft.text('name')).slice(0, 50),
  });
}

/** Returns the dice, if it made the spell act. */
function interpretEffect(draft: Draft, old: SpellDesign | undefined): Effect | undefined {
  const found = findEffect(draft);
  if (!found) return undefined;
  const { described } = found;
  const riders = described && ridersOf(draft, described);
  const effect = { ...found.effect, riders, onCaster: described && healsCaster(draft, described) };
  const isOwn = draft.text(effect.kind) !== '';
  const save = saveOf(draft, effect, described);
  const cells = effectCells(draft, effect, save);
  const made = cells && read(cells);
  // A description does not overrule what a GM has since made of the spell.
  if (!made || (!isOwn && old?.effects.length && !isDeepStrictEqual(old.effects, made.effects)))
    return undefined;
  Object.assign(draft.cells, cells);
  const left = described
    ? [...(riders ? [] : [described.remainder]), ...described.left].join(' ')
    : found.unread;
  // What a GM has written there, or taken out, stays so.
  if (left && !draft.text('reminder') && !old?.effects.length) remind(draft, left);
  if (!described) return effect;

  const { area, jumps, isForAll, isForOne, rollsToHit, side, touch, sentence } = described;
  const targets = jumps && !jumps.within ? jumps.count + 1 : described.targets;
  // An area may be only where the chosen few must stand, or how much of an object is hit.
  if (!isForAll && draft.nested.has('area')) draft.keep('area', draft.take('area'));
  else if (!isForAll && (targets ?? isForOne)) dropArea(draft);
  const hasArea = Boolean(area ?? areaOf(draft));
  if (area) placeArea(draft, area);
  const isSided = side !== undefined && takeSide(draft, side);
  const isTouch = touch !== undefined && reachByTouch(draft, touch);
  if (targets && !hasArea && !draft.text('targets')) draft.cells.targets = String(targets);
  if (jumps?.within && !hasArea && !draft.text('targets') && !draft.text('chain'))
    draft.cells.chain = `${jumps.count} within ${jumps.within}`;
  if (rollsToHit && !save && !draft.text('types')) draft.cells.types = 'physical';
  if (
    !isOwn ||
    area ||
    isSided ||
    isTouch ||
    effect.trait ||
    effect.against ||
    effect.riders?.length ||
    effect.halfOnMiss ||
    effect.feedsCaster ||
    left ||
    (save && !draft.text('save'))
  ) {
    const reading = [
      cells.effects ?? `${effect.kind} ${effect.dice}`,
      draft.cells.area && area,
      isSided && `only ${side}`,
      isTouch && `range ${touch}`,
    ]
      .filter(Boolean)
      .join('; ');
    draft.prose = { reading, source: sentence };
  }
  return effect;
}

function interpretCost(draft: Draft, dice: string | undefined, old: SpellDesign | undefined): void {
  // One that was imported before it could act still has the default.
  if (draft.file.has('mp') || (old && (old.effects.length > 0 || old.mp !== 1))) return;
  const typed = tidyLine(draft.text('level'));
  const level = read({ level: typed })?.level ?? Number(adaptLevel(typed)?.text ?? 0);
  const mp = priceOf(level, dice, Boolean(areaOf(draft)) || Number(draft.text('targets')) > 1);
  if (mp === 1) return;
  draft.cells.mp = String(mp);
  const cause = 'The file has no costs, so spells are priced by level and dice, like the starters';
  draft.changes.push({
    kind: 'note',
    cause,
    example: `${tidyLine(draft.text('name')).slice(0, 50)} ${mp} MP`,
  });
}

export function interpretSpell(draft: Draft, old: SpellDesign | undefined): void {
  const effect = interpretEffect(draft, old);
  interpretSchool(draft, effect?.kind === 'healing' && draft.text('school') ? 'life' : effect?.type);
  const area = areaOf(draft);
  if (area && draft.text('range') && !/range/i.test(area) && !read({ area: draft.text('area') })?.area) {
    draft.keep('area');
    placeArea(draft, area);
  }
  interpretCost(draft, effect?.dice, old);
}
