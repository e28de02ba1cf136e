import {
  command,
  flag,
  integer,
  required,
  text,
  type Context,
  type Controls,
  type Reply,
} from '../src/discord/command.js';
import { entryCard, entryForm, keyCard, type KeyPlace } from '../src/discord/views/exploring/key-pages.js';
import { refusalCard } from '../src/discord/views/trouble.js';
import { designAt } from '../src/rules/exploring/key-edits.js';
import { LIMITS } from '../src/rules/limits.js';
import { readSquare } from '../src/rules/maps/board.js';
import { DIFFICULTIES, isEmpty } from '../src/rules/model/key.js';
import { Refusal } from '../src/rules/refusal.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { findMap, mapOrChannels } from '../src/service/lookup/maps.js';
import { redrawAfter, turnTo } from './panels.js';
import { undoAtOnce } from './workbench.js';

type Cells = Partial<Record<string, string>>;

async function edit(context: Context, place: KeyPlace, square: string, cells: Cells): Promise<Reply> {
  const outcome = await context.act('keySquare', { map: place.mapId, square, cells });
  return redrawAfter(outcome, (game) => entryCard(game, place, square, game.group));
}

async function remove(context: Context, place: KeyPlace, square: string): Promise<Reply> {
  const outcome = await context.act('keySquare', { map: place.mapId, square, cells: {}, remove: true });
  return redrawAfter(outcome, (game) => keyCard(game, place, { undo: game.group }));
}

const prose = (description: string) => text(description, { longest: LIMITS.keyTextLength });

export const keySquare = command({
  name: 'key',
  description: 'Prepare a square of this channel’s map in secret: a text, a note, a trap or treasure (GM)',
  options: {
    square: required(text('Such as C7. With nothing else, it shows what is there', { longest: 10 })),
    text: prose('Read out when someone steps there. “none” clears this, or any of the next three'),
    note: prose('For GMs alone'),
    trap: prose('Spell effects, such as: damage 2d6; condition prone'),
    treasure: prose('Such as: Tome of Heal; 3d6 gold pieces'),
    difficulty: integer('Hides it until a search reaches this', ...DIFFICULTIES),
    remove: flag('Take the square out of the key'),
  },
  async run(context, { square, remove: isRemoval, difficulty, ...given }) {
    const place = await context.read((game) => {
      requireGm(game, 'change a map’s key');
      return { mapId: mapOrChannels(game, undefined).id, bench: undefined };
    });
    if (isRemoval) return remove(context, place, square);
    const cells: Cells = { ...given, difficulty: difficulty?.toString() };
    return Object.values(cells).some((cell) => cell !== undefined)
      ? edit(context, place, square, cells)
      : context.read((game) => entryCard(game, place, square));
  },
});

export const keyControls = {
  key: (context, { page, ...place }) => turnTo(context, (game) => keyCard(game, place, { page })),
  'key-pick': (context, { mapId, bench }) =>
    turnTo(context, (game) => entryCard(game, { mapId, bench }, context.picked[0] ?? '')),
  'key-form': (context, { square, ...place }) =>
    context.read((game) => ({ kind: 'form', form: entryForm(game, place, square) }) as const),
  async 'key-typed'(context, { square: known, ...place }) {
    const { square = known, text = '', note = '', trap = '', treasure = '' } = context.entered;
    const all = Object.entries({ text, note, trap, treasure });
    const typed = all.filter(([, value]) => value.trim());
    try {
      // A new form shows nothing of what its square has, so its empty fields clear nothing.
      const cells = Object.fromEntries(known ? all : typed);
      const changesNothing = await context.read((game) => {
        requireGm(game, 'change a map’s key');
        const map = findMap(game, place.mapId);
        return (
          !typed.length && (!known || isEmpty(designAt(game, map.id, readSquare(map, square, '/map key'))))
        );
      });
      return await (changesNothing
        ? turnTo(context, (game) => entryCard(game, place, square))
        : edit(context, place, square, cells));
    } catch (error) {
      if (!(error instanceof Refusal) || !typed.length) throw error;
      // Discord has closed the form, so this is the only copy of what was typed.
      const data = typed.map(([name, value]) => `${name}:\n${value}\n`).join('\n');
      return { ...refusalCard(error, context.links), files: [{ name: 'key.txt', data }] };
    }
  },
  'key-set': (context, { column, square, ...place }) =>
    edit(context, place, square, { [column]: context.picked[0] ?? '' }),
  'key-remove': (context, { square, ...place }) => remove(context, place, square),
  'key-reset': async (context, place) =>
    redrawAfter(await context.act('resetKey', { map: place.mapId }), (game) =>
      keyCard(game, place, { undo: game.group }),
    ),
  'key-undo': async (context, { action, ...place }) =>
    redrawAfter(await undoAtOnce(context, action), (game) => keyCard(game, place)),
} satisfies Controls;
