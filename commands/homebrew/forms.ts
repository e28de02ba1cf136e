import type { Form, FormField } from '../../src/discord/card.js';
import { controlId } from '../../src/discord/controls/index.js';
import { LIMITS } from '../../src/rules/limits.js';
import {
  COMBAT_TYPES,
  PROGRESSIONS,
  SCHOOLS,
  SPEEDS,
  SPELL_TYPES,
  type SpellDesign,
} from '../../src/rules/model/spell.js';
import { titleCase } from '../../src/rules/text.js';
import { readList } from '../../src/rules/typed-values.js';
import type { Draft } from '../../src/service/state/records.js';
import { spellToCells, writeEffect, type Column } from '../../src/service/spell-files/index.js';
import { LONGEST_FIELD } from '../../src/service/actions/sheet-forms.js';

// A form holds five fields, so a spell is written on four of them, around a private preview.

export const NEW_DRAFT = 'new';

type Field = (cells: Draft['cells']) => FormField;

const typed =
  (
    id: Column,
    label: string,
    hint: string,
    { maxLength = 100, kind = 'line' }: { maxLength?: number; kind?: 'line' | 'paragraph' } = {},
  ): Field =>
  (cells) => ({ id, label, hint, kind, maxLength, value: cells[id] ?? '', required: id === 'name' });

/** `fallback` is what an empty cell means. */
const selected =
  (id: Column, label: string, values: readonly string[], fallback: string, most = 1): Field =>
  (cells) => {
    const current = readList(cells[id]?.toLowerCase() ?? '');
    const chosen = current.length ? current : [fallback];
    return {
      id,
      label,
      kind: 'select',
      most,
      options: values.map((value) => ({ value, label: titleCase(value), selected: chosen.includes(value) })),
    };
  };

export const FORMS: { label: string; fields: Field[] }[] = [
  {
    label: 'Basics',
    fields: [
      typed('name', 'Name', 'What players will type', { maxLength: LIMITS.nameLength }),
      typed(
        'effects',
        'Effects',
        'Leave empty to pick them from a menu next. Or one a line: damage 2d6+S, condition prone',
        { kind: 'paragraph', maxLength: LONGEST_FIELD },
      ),
      selected('school', 'School', SCHOOLS, 'force'),
      selected('types', 'Types', SPELL_TYPES, 'effect', SPELL_TYPES.length),
      typed('description', 'Description', 'A sentence or two', {
        kind: 'paragraph',
        maxLength: LIMITS.descriptionLength,
      }),
    ],
  },
  {
    label: 'Casting',
    fields: [
      typed('mp', 'MP', '1 if left empty'),
      typed('level', 'Minimum level', '0 to 24'),
      typed('cooldown', 'Cooldown', 'In rounds'),
      typed('stars', 'Stars', 'A number, 00 for infinite, or empty for none'),
      selected('speed', 'Speed', SPEEDS, 'fast'),
    ],
  },
  {
    label: 'Reach',
    fields: [
      typed('area', 'Area', 'Such as: radius 2, range 10, opponents. Empty for one target'),
      typed('duration', 'Duration', 'Such as: 3 rounds, 10 minutes'),
      typed('limit', 'Limit', 'Such as: 3 per day, 1 per week'),
      selected('combat-type', 'Combat type', ['none', ...COMBAT_TYPES], 'none'),
      typed('reminder', 'Reminder', 'Rules for the table to apply, shown when the spell lands', {
        kind: 'paragraph',
        maxLength: LIMITS.reminderLength,
      }),
    ],
  },
  {
    label: 'Learning',
    fields: [
      selected('progression', 'Progression', ['none', ...PROGRESSIONS], 'none'),
      typed('group', 'Magic group', 'Such as Divine or Nature, which makes it a Spell Power', {
        maxLength: LIMITS.nameLength,
      }),
    ],
  },
];

/** The forms have one field for all effects, where a file has columns for damage and healing too. */
export const cellsForForms = (spell: SpellDesign): Draft['cells'] => ({
  ...spellToCells(spell),
  damage: '',
  healing: '',
  effects: spell.effects.map(writeEffect).join('\n'),
});

export function formFor(draftId: string, index: number, cells: Draft['cells']): Form {
  const { label = '', fields = [] } = FORMS[index] ?? FORMS[0] ?? {};
  return {
    id: controlId('draft-fill', { draftId, form: index }),
    title: `Spell: ${label}`,
    inputs: fields.map((field) => field(cells)),
  };
}
