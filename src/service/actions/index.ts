import { castingActions } from './casting.js';
import { characterActions } from './characters.js';
import { combineActions } from './define.js';
import { counteringActions } from './countering.js';
import { grimoireActions } from './grimoire.js';
import { dropActions } from './drops.js';
import { encounterActions } from './encounters.js';
import { gmActions } from './gm.js';
import { homebrewActions } from './homebrew.js';
import { learningActions } from './learning.js';
import { manaActions } from './mana.js';
import { mapActions } from './maps.js';
import { partyActions } from './party.js';
import { secrecyActions } from './secrecy.js';
import { campaignActions } from './campaign.js';
import { ritualActions } from './rituals.js';
import { inventoryActions } from './inventory.js';
import { preparationActions } from './preparation.js';
import { npcActions } from './npcs.js';
import { autoActions } from './auto.js';
import { fightActions } from './fights.js';
import { runnerActions } from './runners.js';
import { rollActions } from './rolls.js';
import { turnActions } from './turns.js';
import { sheetFormActions } from './sheet-forms.js';
import { exploringActions } from './exploring.js';
import { keyActions } from './keys.js';

/**
 * Everything that can change a game. Each finds what was named, and calls the rules.
 * An open question stores an action's name and arguments, so both must stay as they are.
 */
export const ACTIONS = combineActions(
  characterActions,
  castingActions,
  counteringActions,
  grimoireActions,
  manaActions,
  learningActions,
  inventoryActions,
  dropActions,
  encounterActions,
  exploringActions,
  fightActions,
  runnerActions,
  autoActions,
  rollActions,
  turnActions,
  gmActions,
  homebrewActions,
  mapActions,
  keyActions,
  npcActions,
  partyActions,
  preparationActions,
  ritualActions,
  secrecyActions,
  campaignActions,
  sheetFormActions,
);

export type ActionName = keyof typeof ACTIONS;
export type ArgsOf<Name extends ActionName> = Parameters<(typeof ACTIONS)[Name]>[1];
