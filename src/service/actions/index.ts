import { castingActions } from './casting.js';
import { characterActions } from './characters.js';
import { dropActions } from './drops.js';
import { encounterActions } from './encounters.js';
import { gmActions } from './gm.js';
import { homebrewActions } from './homebrew.js';
import { learningActions } from './learning.js';
import { manaActions } from './mana.js';
import { serverActions } from './server.js';

/**
 * Everything that can change a game. Each checks who may act, finds what was named, and calls the rules.
 * An open question stores an action's name and arguments, so both must stay as they are, and be plain JSON.
 */
export const ACTIONS = {
  ...characterActions,
  ...castingActions,
  ...manaActions,
  ...learningActions,
  ...dropActions,
  ...encounterActions,
  ...gmActions,
  ...homebrewActions,
  ...serverActions,
};

export type ActionName = keyof typeof ACTIONS;
export type ArgsOf<Name extends ActionName> =
  Parameters<(typeof ACTIONS)[Name]> extends [unknown, infer Args, ...unknown[]]
    ? Args
    : Record<string, never>;
