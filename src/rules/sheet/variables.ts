import type { Variables } from '../dice/index.js';
import { modifiersOf, type Character } from '../model/character.js';
import type { Settings } from '../model/settings.js';
import { STATS, isStat } from '../model/stats.js';
import { titleCase, nameKey } from '../text.js';
import { maxOf, statOf, variablesOf } from './figures.js';

const STAT_NAMES = STATS.map((stat) => ({ stat, name: titleCase(stat) }));

/** P, S, L and every number on the sheet, by the names that a roll uses. */
export function sheetVariables(character: Character, settings: Settings): Variables {
  // Every cast and roll asks for this, and spreading objects of this size is several times slower.
  const variables = variablesOf(character, settings);
  const named: Record<string, number> = variables;
  for (const { stat, name } of STAT_NAMES) named[name] = statOf(character, stat);
  named['Max MP'] = maxOf(character, 'mp');
  for (const { name, value } of character.numbers) named[name] = value + modifiersOf(character, name);
  return variables;
}

/** A built-in number by its key, or one of the table's own by its name. One that the sheet lacks is 0. */
export function numberNamed(character: Character, name: string, settings: Settings): number {
  if (isStat(name)) return statOf(character, name);
  const own = Object.entries(sheetVariables(character, settings)).find(
    ([each]) => nameKey(each) === nameKey(name),
  );
  return own?.[1] ?? modifiersOf(character, name);
}
