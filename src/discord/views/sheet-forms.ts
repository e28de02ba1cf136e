import { LIMITS } from '../../rules/limits.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../../rules/model/stats.js';
import { titleCase } from '../../rules/text.js';
import { LONGEST_FIELD } from '../../service/actions/sheet-forms.js';
import type { Cells } from '../../service/imports/format.js';
import { fingerprintOf } from '../../service/forms/fingerprint.js';
import type { Button, Card, Form, FormField } from '../card.js';
import { controlId } from '../controls/index.js';
import { COLOURS } from './style.js';

// A form holds five fields, so a sheet is spread over several. Each is saved by itself.

export type SheetKind = 'character' | 'creature';
/** Which form of whose sheet. Controls carry it. */
export interface SheetPart {
  kind: SheetKind;
  id: string;
  part: string;
}
export const NEW_CREATURE = 'new';

interface Field {
  id: string;
  input: (value: string) => FormField;
}

const typed = (id: string, hint: string, maxLength = LONGEST_FIELD, label = titleCase(id)): Field => ({
  id,
  input: (value) => ({
    id,
    label,
    hint,
    kind: maxLength > LIMITS.nameLength ? 'paragraph' : 'line',
    value,
    maxLength,
    required: id === 'name',
  }),
});

const selected = (id: string, hint: string, values: readonly string[]): Field => ({
  id,
  input: (chosen) => ({
    id,
    label: titleCase(id),
    hint,
    kind: 'select',
    most: 1,
    options: values.map((value) => ({ value, label: titleCase(value), selected: value === chosen })),
  }),
});

const NAME = typed('name', 'What it is called', LIMITS.nameLength);
const ATTACKS = typed('attacks', 'One a line, as in “Bite: 1d8+2, +3 to hit, reach 2”');
const SPELLS = typed('spells', 'Separated by commas. One that you add is always ready to cast');
const PRIMARY = selected('primary', 'The casting attribute that is P', PRIMARY_ATTRIBUTES);
const SECONDARY = selected('secondary', 'The casting attribute that is S', SECONDARY_ATTRIBUTES);
const AUTO_COUNTER = typed(
  'auto-counter',
  'ask, never, always, or for spells of 5 MP or more “from 5” or “ask from 5”',
  20,
);
const RESISTANCES = typed('resistances', 'In percent, as in “ruby 50, lesser 10”');
const SCHOOLS = typed('schools', 'Separated by commas, or “all”');
const OCCUPATION = typed('occupation', 'Such as Mage or Guard', LIMITS.nameLength);
const COUNTER_TALENT = selected('counter-talent', 'Lets one who is no spellcaster counter spells', [
  'yes',
  'no',
]);
const GROUPS = typed('groups', 'Magic groups, such as Divine, separated by commas');
const TRAITS = typed('traits', 'Separated by commas');

const SHEET_FORMS: Record<SheetKind, Record<string, Field[]>> = {
  character: {
    basics: [
      NAME,
      typed('numbers', 'Change these, or add any other number of the sheet, as in “lore 5”'),
      ATTACKS,
      SPELLS,
      typed('notes', 'Shown on the sheet, to whoever can see its figures', LIMITS.descriptionLength),
    ],
    magic: [AUTO_COUNTER, RESISTANCES, PRIMARY, SECONDARY, SCHOOLS],
    numbers: [
      typed('attributes', 'Each name with its score'),
      typed('skills', 'Study and proficiencies'),
      typed('other-numbers', 'Maximums, picks and facets'),
      typed('own-numbers', 'The table’s own, as in “Athletics 4, Rages 2/3 (long)”'),
    ],
    more: [
      OCCUPATION,
      selected('caster', 'Whether they are a spellcaster', ['yes', 'no']),
      COUNTER_TALENT,
      GROUPS,
      TRAITS,
    ],
  },
  creature: {
    basics: [
      NAME,
      typed('numbers', 'Any of a sheet’s, as in “level 12, hp 90, defense 14, P 8, spellcasting 12, size 2”'),
      ATTACKS,
      SPELLS,
      typed('loot', 'One a line, as in “2d6 gold pieces”, “Tonic (restores 2d8)” or “Tome of Heal”'),
    ],
    magic: [
      AUTO_COUNTER,
      RESISTANCES,
      PRIMARY,
      SECONDARY,
      typed('caster', 'yes or no. Left empty, one with spells is a spellcaster', 10),
    ],
    more: [
      typed('description', 'Your notes on it. Players never see them', LIMITS.descriptionLength),
      OCCUPATION,
      COUNTER_TALENT,
      SCHOOLS,
      TRAITS,
    ],
  },
};

export const partsOf = (kind: SheetKind): string[] => Object.keys(SHEET_FORMS[kind]);

export const sheetFormButtons = (kind: SheetKind, id: string): Button[] =>
  partsOf(kind).map((part) => ({ id: controlId('sheet-open', { kind, id, part }), label: `Edit ${part}` }));

/** `retyped` is what was entered last time, and could not be saved. */
export function sheetForm({ kind, id, part }: SheetPart, cells: Cells, retyped: Cells = {}): Form {
  const inputs = (SHEET_FORMS[kind][part] ?? [])
    .filter((field) => id === NEW_CREATURE || cells[field.id] !== undefined)
    .map((field) => field.input(retyped[field.id] ?? cells[field.id] ?? ''))
    // Saving a value that was cut to fit would lose the rest of it.
    .filter((input) => input.kind === 'select' || input.value.length <= input.maxLength);
  const seen = fingerprintOf(
    cells,
    inputs.map((input) => input.id),
  );
  return {
    id: controlId('sheet-fill', { kind, id, part, seen }),
    title: `${titleCase(part)}: ${cells.name ?? 'a new creature'}`,
    inputs,
  };
}

/** `reopenId` is the control that opens the form again, with what was typed. */
export const unsavedFormCard = (reopenId: string, reason: string): Card => ({
  title: 'That was not saved',
  colour: COLOURS.refusal,
  lines: reason.split('\n'),
  footer: 'Nothing that you typed is lost.',
  buttons: [{ id: reopenId, label: 'Back to the form', style: 'primary' }],
  private: true,
});
