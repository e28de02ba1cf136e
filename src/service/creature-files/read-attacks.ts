import { LIMITS } from '../../rules/limits.js';
import { attackSchema, REACH, type Attack } from '../../rules/model/attack.js';
import { quoted } from '../../rules/model/notation.js';
import { readAttacks, writeAttacks } from '../../rules/sheet/attack-notation.js';
import { nameKey, tidyLine } from '../../rules/text.js';
import type { Draft } from '../imports/draft.js';
import { withoutMarkup } from '../imports/markup.js';
import { LONGEST_CELL } from '../imports/read-row.js';
import { firstLength } from '../imports/units.js';
import { problemOf } from './lists.js';
import { readShortAttack, splitShortAttacks } from './short-attacks.js';
import { isStatBlock, readStatBlockAttack, splitStatBlock, type FoundAttack } from './stat-block.js';

// Gathers a creature's attacks from wherever its row has them. What is not understood leads its notes.

/** What follows `attack`, `to-hit`, `damage` and `reach` in the columns of a creature's first, second and third attack. */
export const SLOTS = ['', '-2', '-3'] as const;

/** A longer line is prose, however many dice it has. */
const LONGEST_LIST = 250;
const PROSE_WORD = /\b(?:the|an?|is|its?|can|if|must|takes?|makes?|recharges?)\b/i;

interface Found {
  attacks: FoundAttack[];
  notes: string[];
  /** The stat-block sentences that were read. */
  sentences: string[];
}

/** `Bite +3 1d8` would read too, as an attack called "Bite +3". */
function isOwnNotation(text: string): boolean {
  try {
    return readAttacks(text, '/bestiary edit').every(
      ({ name, damage }) => !/ [+-]\d|[:(]/.test(name) && !/^[+-]/.test(damage),
    );
  } catch (error) {
    problemOf(error);
    return false;
  }
}

function readLines(found: Found, text: string, readsProse: boolean): void {
  const lines = splitStatBlock(withoutMarkup(text.slice(0, LONGEST_CELL)))
    .split('\n')
    .map(tidyLine);
  for (const line of lines.filter(Boolean)) {
    if (isStatBlock(line)) {
      const attack = readsProse ? readStatBlockAttack(line) : undefined;
      if (attack) found.sentences.push(line);
      if (attack) found.attacks.push(attack);
      else found.notes.push(line);
      continue;
    }
    const isList = line.length <= LONGEST_LIST && !PROSE_WORD.test(line.split(/\dd\d/)[0] ?? '');
    const entries = isList ? splitShortAttacks(line) : [];
    const attacks = entries.map((entry, at) =>
      at && PROSE_WORD.test(entry) ? undefined : readShortAttack(entry),
    );
    found.attacks.push(...attacks.filter((attack) => attack !== undefined));
    found.notes.push(...(attacks.some(Boolean) ? entries.filter((_, at) => !attacks[at]) : [line]));
  }
}

/** One attack's columns. Each may list several, as `Bite/Claw` beside `1d8/1d4` does. */
function readSlot(found: Found, draft: Draft, slot: string): void {
  const [named, toHit, damage] = [slot ? `attack${slot}` : 'attacks', `to-hit${slot}`, `damage${slot}`];
  const text = draft.take(named);
  const [own, rolled]: [Found, Found] = [
    { attacks: [], notes: [], sentences: found.sentences },
    { attacks: [], notes: [], sentences: [] },
  ];
  readLines(own, text, draft.file.readsProse);
  if (!own.attacks.length) readLines(rolled, draft.text(damage), false);
  const names = text.split(/[,;/\n]| and | or /).map(tidyLine);
  const areNames =
    rolled.attacks.length > 0 && text.length <= LIMITS.nameLength * names.length && !/[.:]/.test(text);
  if (rolled.attacks.length) {
    if (!rolled.notes.length) draft.take(damage);
    const isPaired = names.length === rolled.attacks.length;
    for (const [at, attack] of rolled.attacks.entries())
      attack.name ||= areNames && (isPaired || !at) ? (names[at] ?? '').replace(/^\d+$/, '') : '';
    if (areNames && isPaired && !/\d/.test(text)) own.notes = [];
  }
  const attacks = [...own.attacks, ...rolled.attacks];
  const bonuses =
    draft
      .text(toHit)
      .replaceAll('−', '-')
      .match(/[+-]?\d+/g) ?? [];
  const reach = draft.text(`reach${slot}`);
  const squares = /^\d+$/.test(reach) ? Number(reach) : firstLength(reach);
  for (const [at, attack] of attacks.entries()) {
    const bonus = bonuses.length === attacks.length ? bonuses[at] : bonuses[0];
    attack.bonus ??= bonus === undefined ? undefined : Number(bonus);
    attack.reach ??= squares;
  }
  if (attacks.length && bonuses.length) draft.take(toHit);
  if (attacks.length && squares !== undefined) draft.take(`reach${slot}`);
  found.attacks.push(...attacks);
  found.notes.push(...own.notes);
}

/** Names those that have none, and tells apart those that share one. What cannot be an attack goes in the notes. */
function settle({ attacks: given, notes }: Found): Attack[] {
  const attacks: Attack[] = [];
  for (const { name: typed, damage, bonus = 0, reach = 1, note } of given) {
    const bare =
      tidyLine(typed.replace(/[;:]/g, ' ')).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) || 'Attack';
    let name = bare;
    for (let copy = 2; attacks.some((other) => nameKey(other.name) === nameKey(name)); copy++)
      name = `${bare} ${copy}`;
    const attack = attackSchema.safeParse({
      name,
      damage,
      bonus,
      reach: Math.min(Math.max(reach, 1), REACH[1]),
    }).data;
    if (attack && attacks.length < LIMITS.attacksPerCharacter) attacks.push(attack);
    else notes.push(`${bare}: ${damage}`);
    if (note) notes.push(note);
  }
  return attacks;
}

export function interpretAttacks(draft: Draft): void {
  const typed = draft.text('attacks');
  const others = SLOTS.flatMap((slot) => [`attack${slot}`, `to-hit${slot}`, `damage${slot}`]);
  const hasOthers = others.some((column) => draft.text(column));
  if (typed && !hasOthers && isOwnNotation(typed)) return;
  const hadColumn = draft.cells.attacks !== undefined;
  const found: Found = { attacks: [], notes: [], sentences: [] };
  for (const slot of SLOTS) readSlot(found, draft, slot);
  const description = draft.text('description');
  if (!found.attacks.length && isStatBlock(description)) {
    const inProse: Found = { attacks: [], notes: [], sentences: found.sentences };
    const lines = splitStatBlock(withoutMarkup(description)).split('\n').filter(isStatBlock);
    readLines(inProse, lines.join('\n'), draft.file.readsProse);
    found.attacks = inProse.attacks.map((attack) => ({ ...attack, note: undefined }));
  }

  const isPartly = found.notes.length > 0;
  const written = writeAttacks(settle(found));
  if (written || hadColumn) draft.cells.attacks = written;
  draft.lead.push(...found.notes);
  if (found.sentences.length) draft.prose = { reading: written, source: found.sentences.join('\n') };
  else if (written && typed && !hasOthers && !draft.nested.has('attacks'))
    draft.reworded('attacks', typed, written);
  if (isPartly) {
    const cause = 'What is not a plain attack goes in the notes';
    draft.changes.push({ cause, example: quoted(found.notes[0]?.split('. ')[0] ?? '') });
  }
}
