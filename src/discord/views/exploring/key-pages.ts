import { designAt } from '../../../rules/exploring/key-edits.js';
import { entryAt, keyOf } from '../../../rules/scene/map-key.js';
import { LIMITS } from '../../../rules/limits.js';
import { readSquare } from '../../../rules/maps/board.js';
import { squareName } from '../../../rules/model/grid.js';
import { blankEntry, DOOR_PLACES, isEmpty } from '../../../rules/model/key.js';
import type { GameMap } from '../../../rules/model/map.js';
import { requireGm } from '../../../service/lookup/characters.js';
import { findMap } from '../../../service/lookup/maps.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Card, Form, Menu } from '../../card.js';
import { controlId, type ControlArgs } from '../../controls/index.js';
import { DISCORD } from '../../limits.js';
import { bold, code, md, subtext, type Text } from '../../markdown.js';
import { COLOURS, paged } from '../style.js';
import { workbenchPicture } from '../workbench/picture.js';
import { cellsOf, entryBrief, entryLines } from './key-lines.js';

// A map's key as pages of the workbench. They also open without one, from the GM's notes and /map key.

export type KeyPlace = Pick<ControlArgs<'key'>, 'mapId' | 'bench'>;

const LINES_PER_PAGE = 12;
const USUAL_DIFFICULTIES = [5, 8, 10, 12, 15, 18, 20, 25];
const USUAL_POOLS = [20, 40, 60, 100, 200];
const NOTATION_LENGTH = 4000;

function mapAt(game: SeenGame, { mapId }: KeyPlace): Readonly<GameMap> {
  requireGm(game, 'open a map’s key');
  return findMap(game, mapId);
}

function pageOf(game: SeenGame, place: KeyPlace, lines: Text[]): Card {
  const { id, name } = mapAt(game, place);
  const saved = game.records.savedEncounter.peek(place.bench ?? '');
  const layout = saved?.mapId === id ? saved : { mapId: id, party: [], npcs: [], creatures: [] };
  return {
    title: `Key: ${name}`,
    colour: COLOURS.combat,
    lines,
    map: workbenchPicture(game, layout),
    private: true,
  };
}

const undoButtons = (place: KeyPlace, action: number | undefined): Button[] =>
  action === undefined ? [] : [{ id: controlId('key-undo', { ...place, action }), label: 'Undo' }];

/** `undo` is the number of the edit that led here. */
export function keyCard(
  game: SeenGame,
  place: KeyPlace,
  { page = 0, undo }: { page?: number; undo?: number } = {},
): Card {
  const map = mapAt(game, place);
  const entries = keyOf(game, map.id);
  const { shown, buttons, footer } = paged([...entries], page, LINES_PER_PAGE, (other) =>
    controlId('key', { ...place, page: other }),
  );
  const options = shown.map((entry) => ({
    value: squareName(entry.square),
    label: squareName(entry.square),
    description: entryBrief(entry),
  }));
  const isPlayed =
    entries.some(({ done }) => done.length) || game.records.mapKey.peek(map.id)?.searched.length;
  return {
    ...pageOf(game, place, [
      ...shown.map((entry) => md`${bold(squareName(entry.square))} ${entryBrief(entry)}`),
      ...(entries.length
        ? []
        : [
            'Nothing is keyed yet. A square can hold a text to read out, a note for you, a trap, treasure, a secret door or a leyline.',
          ]),
      subtext(md`From a spreadsheet: ${code(`/map import-key map:${map.name}`)}`),
    ]),
    footer: footer ?? 'Players learn of none of this until they come upon it.',
    menus: options.length
      ? [{ id: controlId('key-pick', { ...place, row: 0 }), placeholder: 'Change a square', options }]
      : [],
    buttons: [
      { id: controlId('key-form', { ...place, square: '' }), label: 'Key a square', style: 'primary' },
      ...buttons,
      ...undoButtons(place, undo),
      ...(isPlayed ? [{ id: controlId('key-reset', place), label: 'Reset after play' }] : []),
      ...(place.bench ? [{ id: controlId('bench', { id: place.bench }), label: 'Back' }] : []),
    ],
  };
}

export function entryCard(game: SeenGame, place: KeyPlace, typed: string, undo?: number): Card {
  const map = mapAt(game, place);
  const at = readSquare(map, typed, '/map key');
  const entry = entryAt(keyOf(game, map.id), at) ?? blankEntry(at);
  const ids = { ...place, square: squareName(at) };
  const menu = <Value extends string | number>(
    column: ControlArgs<'key-set'>['column'],
    [current, usual]: [Value | null, readonly Value[]],
    labelOf: (value: Value | null) => string,
  ): Menu => ({
    id: controlId('key-set', { column, ...ids }),
    placeholder: labelOf(current),
    options: [...new Set([null, ...usual, current])].slice(0, DISCORD.menuOptions).map((value) => ({
      value: String(value ?? 'none'),
      label: labelOf(value),
      selected: value === current,
    })),
  });
  const isKeyed = !isEmpty(entry);
  return {
    ...pageOf(game, place, [...entryLines(game, entry), ...(isKeyed ? [] : ['Nothing is keyed here yet.'])]),
    menus: [
      ...(isKeyed
        ? [
            menu('difficulty', [entry.difficulty, USUAL_DIFFICULTIES], (value) =>
              value ? `Hidden until a search reaches ${value}` : 'No difficulty',
            ),
          ]
        : []),
      menu('secret-door', [entry.door, DOOR_PLACES], (value) => {
        if (!value) return 'No secret door';
        return value === 'square'
          ? 'A secret door that fills the square'
          : `A secret door on its ${value} edge`;
      }),
      ...(game.on('mana')
        ? [
            menu('leyline', [entry.leyline, USUAL_POOLS], (value) =>
              value ? `A leyline of ${value} MP` : 'No leyline',
            ),
          ]
        : []),
    ],
    buttons: [
      { id: controlId('key-form', ids), label: 'Edit', style: 'primary' },
      ...(isKeyed ? [{ id: controlId('key-remove', ids), label: 'Remove', style: 'danger' as const }] : []),
      ...undoButtons(place, undo),
      { id: controlId('key', { ...place, page: 0 }), label: 'The whole key' },
    ],
  };
}

/** With no square yet, it asks for one. A form has five fields, so the rest are menus on the square's page. */
export function entryForm(game: SeenGame, place: KeyPlace, square: string): Form {
  const map = mapAt(game, place);
  const cells = square
    ? cellsOf(game, designAt(game, map.id, readSquare(map, square, '/map key')))
    : undefined;
  const prose = { kind: 'paragraph', maxLength: LIMITS.keyTextLength } as const;
  const notation = { kind: 'paragraph', maxLength: NOTATION_LENGTH } as const;
  return {
    id: controlId('key-typed', { ...place, square }),
    title: square ? `Key: ${square}` : 'Key a square',
    inputs: [
      ...(square
        ? []
        : [
            {
              id: 'square',
              label: 'Square',
              hint: 'Such as C7. The next page can hide it, or add a secret door',
              kind: 'line' as const,
              value: '',
              maxLength: 10,
              required: true,
            },
          ]),
      {
        ...prose,
        id: 'text',
        label: 'Text',
        hint: 'Read out when someone steps here',
        value: cells?.text ?? '',
      },
      { ...prose, id: 'note', label: 'Note', hint: 'Only GMs read it', value: cells?.note ?? '' },
      {
        ...notation,
        id: 'trap',
        label: 'Trap',
        hint: 'Spell effects, such as: damage 2d6; condition prone',
        value: cells?.trap.slice(0, NOTATION_LENGTH) ?? '',
      },
      {
        ...notation,
        id: 'treasure',
        label: 'Treasure',
        hint: 'Such as: Tome of Heal; 3d6 gold pieces',
        value: cells?.treasure.slice(0, NOTATION_LENGTH) ?? '',
      },
    ],
  };
}
