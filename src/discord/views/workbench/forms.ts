import { LIMITS } from '../../../rules/limits.js';
import type { SavedEncounter, SavedNpc } from '../../../rules/model/creature.js';
import { squareName } from '../../../rules/model/grid.js';
import type { Form, FormField } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { startSquares } from './cards.js';

const squaresField = (hint: string, value = ''): FormField => ({
  id: 'squares',
  label: 'Squares',
  hint,
  kind: 'line',
  value,
  maxLength: 300,
});

const nameField = { kind: 'line', value: '', maxLength: LIMITS.nameLength } as const;

export const creatureForm = ({ id }: SavedEncounter): Form => ({
  id: controlId('bench-typed-creature', { id }),
  title: 'Add a creature',
  inputs: [
    {
      ...nameField,
      id: 'creature',
      label: 'Creature',
      hint: 'From the bestiary, such as Goblin',
      required: true,
    },
    squaresField('One copy on each, such as B1, H8'),
    { ...nameField, id: 'name', label: 'Call it', hint: 'If it goes by another name, such as Stranger' },
    {
      id: 'hidden',
      label: 'Hidden',
      kind: 'select',
      most: 1,
      options: [
        { value: 'no', label: 'No', selected: true },
        { value: 'yes', label: 'Yes', description: 'Until it acts or you reveal it' },
      ],
    },
  ],
});

export const squareForm = ({ id }: SavedEncounter, { characterId, square }: SavedNpc): Form => ({
  id: controlId('bench-typed-square', { id, npc: characterId }),
  title: 'Place a creature',
  inputs: [
    {
      id: 'square',
      label: 'Square',
      hint: 'A column and a row, such as C7',
      kind: 'line',
      value: square ? squareName(square) : '',
      maxLength: 10,
      required: true,
    },
  ],
});

export const startForm = (saved: SavedEncounter): Form => ({
  id: controlId('bench-typed-start', { id: saved.id }),
  title: 'Where the party starts',
  inputs: [squaresField('Such as A1, A2. Any more members gather around the last.', startSquares(saved))],
});
