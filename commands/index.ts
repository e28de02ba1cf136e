import type { Command, ControlHandlers } from '../src/discord/command.js';
import { adventureControls } from './adventure.js';
import { answerControls } from './answers.js';
import { campaign, campaignControls } from './campaign.js';
import { cast, castControls } from './cast.js';
import { character, characterControls } from './character.js';
import { counterspell, counterspellControls } from './counterspell.js';
import { data } from './data.js';
import { drop, dropControls } from './drop.js';
import { encounter, encounterControls } from './encounter.js';
import { gm } from './gm.js';
import { grimoire, grimoireControls } from './grimoire.js';
import { panelControls } from './gm-panel.js';
import { helpFor } from './help.js';
import { describedControls } from './homebrew/described.js';
import { spellImporter } from './homebrew/files.js';
import { homebrew } from './homebrew/index.js';
import { formControls } from './homebrew/preview.js';
import { importControls } from './importing.js';
import { inventory } from './inventory.js';
import { log, logControls } from './log.js';
import { map, mapControls } from './map.js';
import { newCharacterControls } from './new-character.js';
import { odds } from './odds.js';
import { party, partyControls } from './party.js';
import { rest } from './rest.js';
import { roll, rollControls } from './roll.js';
import { rules, rulesControls } from './rules.js';
import { sacrifice } from './sacrifice.js';
import { scroll } from './scroll.js';
import { settings, settingsControls } from './settings.js';
import { sheetControls } from './sheet.js';
import { siphon } from './siphon.js';
import { spell, spellControls } from './spell.js';
import { spellbook } from './spellbook.js';
import { spend } from './spend.js';
import { stepControls } from './steps.js';
import { tome } from './tome.js';
import { tutorial, tutorialControls } from './tutorial.js';
import { undo, undoControls } from './undo.js';
import { ritual, ritualControls } from './ritual.js';
import { bestiary, bestiaryControls } from './bestiary/index.js';
import { creatureImporter } from './bestiary/files.js';
import { attack } from './attack.js';
import { check, checkControls } from './check.js';
import { autoControls } from './auto.js';
import { turnControls } from './turn.js';
import { sheetFormControls } from './sheet-forms.js';
import { keyImporter } from './key-files.js';

const GAME_COMMANDS = [
  character,
  grimoire,
  cast,
  counterspell,
  ritual,
  rest,
  party,
  siphon,
  sacrifice,
  spend,
  spell,
  tome,
  scroll,
  spellbook,
  inventory,
  encounter,
  attack,
  map,
  check,
  roll,
  odds,
  undo,
  log,
  rules,
  tutorial,
  drop,
  gm,
  bestiary,
  homebrew,
  campaign,
  settings,
  data,
];
const help = helpFor(GAME_COMMANDS);

export const COMMANDS: readonly Command[] = [...GAME_COMMANDS, help.command];

/** The type makes a control without a handler a compile error. */
export const CONTROLS: ControlHandlers = {
  ...adventureControls,
  ...answerControls,
  ...bestiaryControls,
  ...sheetFormControls,
  ...campaignControls,
  ...characterControls,
  ...castControls,
  ...grimoireControls,
  ...ritualControls,
  ...checkControls,
  ...counterspellControls,
  ...spellControls,
  ...dropControls,
  ...encounterControls,
  ...mapControls,
  ...partyControls,
  ...rollControls,
  ...turnControls,
  ...autoControls,
  ...undoControls,
  ...logControls,
  ...formControls,
  ...describedControls,
  ...importControls([spellImporter, creatureImporter, keyImporter]),
  ...newCharacterControls,
  ...sheetControls,
  ...panelControls,
  ...settingsControls,
  ...rulesControls,
  ...tutorialControls,
  ...stepControls(COMMANDS),
  ...help.controls,
};
