import type { Variables } from '../dice/index.js';
import type { Character } from '../model/character.js';
import type { Settings } from '../model/settings.js';
import { STATS } from '../model/stats.js';
import { titleCase } from '../text.js';
import { maxOf, statOf, variablesOf } from './figures.js';

/** P, S, L and every number on the sheet, by the names that a roll uses. */
export const sheetVariables = (character: Character, settings: Settings): Variables => ({
  ...variablesOf(character, settings),
  ...Object.fromEntries(STATS.map((stat) => [titleCase(stat), statOf(character, stat)])),
  'Max MP': maxOf(character, 'mp'),
});
