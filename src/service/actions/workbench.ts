import { z } from 'zod';
import {
  addNpc,
  chooseMap,
  copyNpc,
  markStart,
  newSavedEncounter,
  placeNpc,
  removeNpc,
} from '../../rules/bestiary/workbench.js';
import { LIMITS } from '../../rules/limits.js';
import { readSquare, readSquares, terrainOn } from '../../rules/maps/board.js';
import type { SavedEncounter } from '../../rules/model/creature.js';
import { squareName } from '../../rules/model/grid.js';
import { title, type Title } from '../../rules/model/title.js';
import { Refusal } from '../../rules/refusal.js';
import { readName } from '../../rules/text.js';
import type { ActionContext } from '../state/context.js';
import { findEntry, findSavedEncounter, findSavedNpc, savedEncounterCalled } from '../lookup/creatures.js';
import { findMap } from '../lookup/maps.js';
import { flag, id, text, wholeNumber } from './args.js';
import { defineAction, gmOnly } from './define.js';

const COMMAND = '/encounter edit';
const prepares = gmOnly('prepare an encounter');
const squareList = text(300);

function noteSaved(game: ActionContext, { id, name, npcs }: SavedEncounter, what: string): Title {
  game.emit({ type: 'saved-encounter', how: 'edited', id, name, npcs: npcs.length });
  return title`${name}: ${what}`;
}

/** Runs one edit, which says what it did, and gives the action's title. */
export function editSaved(
  game: ActionContext,
  encounter: string,
  edit: (saved: SavedEncounter) => string,
): Title {
  const saved = game.records.savedEncounter.put(structuredClone(findSavedEncounter(game, encounter)));
  return noteSaved(game, saved, edit(saved));
}

export const workbenchActions = {
  newSavedEncounter: defineAction({
    args: z.object({ name: text() }),
    who: prepares,
    run(game, args) {
      const name = readName(args.name, COMMAND);
      if (savedEncounterCalled(game, name))
        throw new Refusal(`There is already a saved encounter called ${name}.`, COMMAND);
      return noteSaved(game, newSavedEncounter(game, name), 'a new encounter');
    },
  }),

  /** A null map is the blank grid. */
  chooseSavedMap: defineAction({
    args: z.object({ encounter: id, map: id.nullable() }),
    who: prepares,
    run: (game, args) =>
      editSaved(game, args.encounter, (saved) => {
        const map = args.map === null ? undefined : findMap(game, args.map);
        chooseMap(saved, map?.id ?? null);
        return `the map is ${map?.name ?? 'the blank grid'}`;
      }),
  }),

  setSavedFog: defineAction({
    args: z.object({ encounter: id, fog: z.boolean() }),
    who: prepares,
    run: (game, { encounter, fog }) =>
      editSaved(game, encounter, (saved) => {
        saved.fog = fog;
        return fog ? 'it starts in fog' : 'it leaves the fog as it is';
      }),
  }),

  /** One for each square, or one with no square. */
  addSavedNpcs: defineAction({
    args: z.object({
      encounter: id,
      creature: text(),
      name: text().optional(),
      squares: squareList.optional(),
      hidden: flag,
    }),
    who: prepares,
    addsInBulk: true,
    run: (game, { encounter, hidden, ...args }) =>
      editSaved(game, encounter, (saved) => {
        const creature = findEntry(game, args.creature);
        const name = readName(args.name ?? creature.name, COMMAND);
        const squares = readSquares(terrainOn(game, saved.mapId), args.squares ?? '', COMMAND);
        for (const square of squares.length ? squares : [null]) {
          const npc = addNpc(game, saved, creature, { name, hidden });
          if (square) placeNpc(game, saved, npc, square);
        }
        return squares.length > 1 ? `${squares.length} of ${name} are added` : `${name} is added`;
      }),
  }),

  copySavedNpc: defineAction({
    args: z.object({ encounter: id, npc: id }),
    who: prepares,
    run: (game, { encounter, npc }) =>
      editSaved(
        game,
        encounter,
        (saved) => `${copyNpc(game, saved, findSavedNpc(saved, npc)).name} is added`,
      ),
  }),

  placeSavedNpc: defineAction({
    args: z.object({ encounter: id, npc: id, square: text(10) }),
    who: prepares,
    run: (game, args) =>
      editSaved(game, args.encounter, (saved) => {
        const npc = findSavedNpc(saved, args.npc);
        const square = readSquare(terrainOn(game, saved.mapId), args.square, COMMAND);
        placeNpc(game, saved, npc, square);
        return `${npc.name} is on ${squareName(square)}`;
      }),
  }),

  hideSavedNpc: defineAction({
    args: z.object({ encounter: id, npc: id, hidden: z.boolean() }),
    who: prepares,
    run: (game, args) =>
      editSaved(game, args.encounter, (saved) => {
        const npc = findSavedNpc(saved, args.npc);
        npc.hidden = args.hidden;
        return `${npc.name} is ${npc.hidden ? 'hidden' : 'not hidden'}`;
      }),
  }),

  /** Without `minParty`, it is there for any party. */
  scaleSavedNpc: defineAction({
    args: z.object({ encounter: id, npc: id, minParty: wholeNumber([2, LIMITS.combatants]).optional() }),
    who: prepares,
    run: (game, { encounter, minParty, ...args }) =>
      editSaved(game, encounter, (saved) => {
        const npc = findSavedNpc(saved, args.npc);
        if (minParty === undefined) delete npc.minParty;
        else npc.minParty = minParty;
        return `${npc.name} is there for ${minParty ? `a party of ${minParty} or more` : 'any party'}`;
      }),
  }),

  removeSavedNpc: defineAction({
    args: z.object({ encounter: id, npc: id }),
    who: prepares,
    run: (game, args) =>
      editSaved(game, args.encounter, (saved) => {
        const npc = findSavedNpc(saved, args.npc);
        removeNpc(game, saved, npc);
        return `${npc.name} is removed`;
      }),
  }),

  /** No squares clears the marks. */
  markSavedStart: defineAction({
    args: z.object({ encounter: id, squares: squareList }),
    who: prepares,
    run: (game, args) =>
      editSaved(game, args.encounter, (saved) => {
        const squares = readSquares(terrainOn(game, saved.mapId), args.squares, COMMAND);
        markStart(game, saved, squares);
        return squares.length
          ? `the party starts on ${squares.map(squareName).join(', ')}`
          : 'the party’s start is cleared';
      }),
  }),
};
