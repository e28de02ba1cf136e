import type { RulesContext } from '../../rules/context.js';
import { releaseExcessMemory } from '../../rules/learning/memory.js';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { who, type Character } from '../../rules/model/character.js';
import { Unreadable } from '../../rules/model/notation.js';
import {
  POOLS,
  PRIMARY_ATTRIBUTES,
  RESISTANCES,
  SECONDARY_ATTRIBUTES,
  sheetNumber,
  STATS,
} from '../../rules/model/stats.js';
import { Refusal } from '../../rules/refusal.js';
import { editSheet, FIELD_NAMES, fieldsInPlay, readField } from '../../rules/characters/fields.js';
import { sweepRetired } from '../../rules/spells/homebrew.js';
import { titleCase } from '../../rules/text.js';
import { asKey } from '../../rules/typed-values.js';
import { problemOf } from '../creature-files/lists.js';
import { readNamedValues, readOwnNumber, writeOwnNumber } from '../creature-files/number-notation.js';
import { readSpells, SpellIndex, writeSpells } from '../creature-files/spell-notation.js';
import type { Cells } from '../imports/format.js';
import { requireGm } from '../lookup/characters.js';
import { spellRefsOf } from '../lookup/creatures.js';

// A character's sheet as the fields of its forms. Each change goes through the same rule as `/character set`.

const TEXT_FIELDS = [
  ...['name', 'occupation', 'caster', 'counter-talent', 'auto-counter', 'primary', 'secondary'],
  ...['attacks', 'schools', 'groups', 'traits', 'notes'],
];
const MAIN = [
  'level',
  'max-hp',
  'max-mp',
  'defense',
  'stars',
  'spellcasting',
  'speed',
  'move',
  'size',
  'attack',
];
const ATTRIBUTES = [...PRIMARY_ATTRIBUTES, ...SECONDARY_ATTRIBUTES];
const SKILLS = STATS.filter((stat) => ['study', 'proficiencies'].includes(sheetNumber(stat).group ?? ''));
const LISTED: string[] = [...MAIN, ...ATTRIBUTES, ...SKILLS, ...RESISTANCES, 'bonus-mp'];

/** The fields that list several numbers, with those that each starts out with. Any of them takes any number. */
const NUMBER_LISTS: Record<string, readonly string[]> = {
  numbers: [...MAIN.slice(0, 5), 'primary-score', 'secondary-score', ...MAIN.slice(5)],
  attributes: ATTRIBUTES,
  skills: SKILLS,
  'other-numbers': STATS.filter((stat) => !LISTED.includes(stat)),
  resistances: RESISTANCES,
};
const SHORT_NAMES: Partial<Record<string, string>> = { 'primary-score': 'P', 'secondary-score': 'S' };

/** A field is absent if its rule is off, or if it is not the caller's to change. */
export function characterFormCells(game: RulesContext, character: Character): Cells {
  const inPlay = fieldsInPlay(game.settings);
  const cells: Cells = {};
  for (const field of TEXT_FIELDS.filter((each) => inPlay.includes(each))) {
    const text = readField(character, field);
    cells[field] = text === 'none' && field !== 'name' && field !== 'occupation' ? '' : text;
  }
  for (const [list, fields] of Object.entries(NUMBER_LISTS)) {
    cells[list] = fields
      .filter(
        (field) => inPlay.includes(field) && (list !== 'resistances' || readField(character, field) !== '0'),
      )
      .map((field) => `${SHORT_NAMES[field] ?? field.replace('resist-', '')} ${readField(character, field)}`)
      .join(', ');
  }
  return {
    ...cells,
    resistances: game.on('resistance') ? cells.resistances : undefined,
    attacks: cells.attacks?.replaceAll('; ', '\n'),
    'own-numbers': character.numbers.map(writeOwnNumber).join(', '),
    spells: game.isGm ? writeSpells(character.spells, new SpellIndex(spellRefsOf(game))) : undefined,
  };
}

function tell(game: RulesContext, character: Character, field: string, before = '', after = ''): void {
  if (before !== after)
    game.emit({
      type: 'field',
      who: who(character),
      field,
      before: before || 'none',
      after: after || 'none',
    });
}

/** Max MP counts from the attributes, and a pool must fit its maximum, so these come last. */
const LAST: string[] = ['max-mp', ...POOLS];

function setNumbers(
  game: RulesContext,
  character: Character,
  list: string,
  text: string,
  shown: string,
): void {
  const values = new Map<string, string>();
  // Only the resistances that a sheet has are listed, so one that is left out is gone.
  if (list === 'resistances') for (const { key } of readNamedValues(shown)) values.set(key, '0');
  const before = character.numbers.map(writeOwnNumber).join(', ');
  if (list === 'own-numbers') character.numbers = [];
  for (const entry of readNamedValues(text)) {
    if (TEXT_FIELDS.includes(entry.key)) throw new Unreadable(`“${entry.name}” is not a number`);
    if (FIELD_NAMES.includes(entry.key)) {
      values.set(entry.key, entry.value);
      continue;
    }
    const number = readOwnNumber(entry);
    const at = character.numbers.findIndex(({ name }) => asKey(name) === asKey(number.name));
    character.numbers[at < 0 ? character.numbers.length : at] = number;
  }
  requireWithin(
    character.numbers.length,
    LIMITS.numbersPerCharacter,
    'numbers of the table’s own',
    '/character edit',
  );
  tell(game, character, 'own-numbers', before, character.numbers.map(writeOwnNumber).join(', '));
  const changed = [...values].filter(([field, value]) => value !== readField(character, field));
  for (const [field, value] of changed.sort(([a], [b]) => LAST.indexOf(a) - LAST.indexOf(b)))
    editSheet(game, character, field, value);
}

function setSpells(game: RulesContext, character: Character, text: string): void {
  requireGm(game, 'change which spells a character knows');
  const index = new SpellIndex(spellRefsOf(game));
  const old = character.spells;
  character.spells = readSpells(text, index);
  tell(game, character, 'spells', writeSpells(old, index), writeSpells(character.spells, index));
  releaseExcessMemory(game, character);
  sweepRetired(
    game,
    old.map(({ spellId }) => spellId),
  );
}

/** Applies the fields that differ from the sheet. If any cannot be read, it refuses and names them all. */
export function fillCharacter(game: RulesContext, character: Character, entered: Cells): void {
  const shown = characterFormCells(game, character);
  const problems: string[] = [];
  game.emit({ type: 'sheet-edited', who: who(character) });
  for (const [field, text = ''] of Object.entries(entered)) {
    if (text.trim() === shown[field]) continue;
    try {
      if (field === 'spells') setSpells(game, character, text);
      else if (TEXT_FIELDS.includes(field)) editSheet(game, character, field, text);
      else setNumbers(game, character, field, text, shown[field] ?? '');
    } catch (error) {
      problems.push(`${titleCase(field)}: ${problemOf(error)}.`);
    }
  }
  if (problems.length) throw new Refusal(problems.join('\n'), '/character edit');
}
