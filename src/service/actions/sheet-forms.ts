import { z } from 'zod';
import { expireIdleWindows } from '../../rules/casting/window.js';
import { actingCharacter } from '../lookup/characters.js';
import { findEntry } from '../lookup/creatures.js';
import { characterFormCells, fillCharacter } from '../forms/character.js';
import { creatureFormCells, fillCreature } from '../forms/creature.js';
import { requireUnchanged } from '../forms/fingerprint.js';
import { acting, id, text } from './args.js';
import { requireMayEditSheets } from './characters.js';
import { defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';
import { isNpc } from '../../rules/model/character.js';
import { requireKeeper } from '../../rules/loans.js';

/** Discord's own limit. */
export const LONGEST_FIELD = 4000;

/** `seen` is the fingerprint of what the form showed when it was opened. */
const filled = { entered: z.record(id, text(LONGEST_FIELD)), seen: id.optional() };

export const sheetFormActions = {
  editCharacter: defineAction({
    args: z.object({ ...acting, ...filled }),
    who: requireMayEditSheets,
    run(game, { as, entered, seen }) {
      const character = requireKeeper(game, actingCharacter(game, as), 'edit their sheet');
      requireUnchanged(characterFormCells(game, character), entered, seen, '/character edit');
      game.isPrivate = isNpc(character);
      const { autoCounter } = character;
      fillCharacter(game, character, entered);
      if (character.autoCounter !== autoCounter) expireIdleWindows(game);
      return title`${character}’s sheet is edited`;
    },
  }),

  /** Without a `creature`, it adds one. */
  editCreature: defineAction({
    args: z.object({ creature: text().optional(), ...filled }),
    who: gmOnly('change the bestiary'),
    run(game, { creature, entered, seen }) {
      const edited = creature === undefined ? undefined : findEntry(game, creature);
      requireUnchanged(creatureFormCells(game, edited), entered, seen, '/bestiary edit');
      return title`${fillCreature(game, edited, entered)} is saved in the bestiary`;
    },
  }),
};
