import type { Variables } from '../dice/index.js';
import { modifiersOf, type Character } from '../model/character.js';
import type { Settings } from '../model/settings.js';
import { STATS, isStat } from '../model/stats.js';
import { titleCase, nameKey } from '../text.js';
import { maxOf, statOf, variablesOf } from './figures.js';

/** P, S, L and every number on the sheet, by the names that a roll uses. */
export const sheetVariables = (character: Character, settings: Settings): Variables => ({
  ...variablesOf(character, settings),
  ...Object.fromEntries(STATS.map((stat) => [titleCase(stat), statOf(character, stat)])),
  'Max MP': maxOf(character, 'mp'),
  ...Object.fromEntries(
    character.numbers.map(({ name, value }) => [name, value + modifiersOf(character, name)]),
  ),
});

/** A built-in number by its key, or one of the table's own by its name. One that the sheet lacks is 0. */
export function numberNamed(character: Character, name: string, settings: Settings): number {
  if (isStat(name)) return statOf(character, name);
  const own = Object.entries(sheetVariables(character, settings)).find(
    ([each]) => nameKey(each) === nameKey(name),
  );
  return own?.[1] ?? modifiersOf(character, name);
}
