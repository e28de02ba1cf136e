import { Refusal } from '../../rules/refusal.js';
import { GEAR_STATS, type GearStat } from '../../rules/model/stats.js';
import { titleCase } from '../../rules/text.js';
import { asKey, isOneOf, readList, readOneOf, readWholeNumber } from '../../rules/typed-values.js';

/** A resistance may go without its prefix: `ruby` and `Ruby Counter-Magic` are `resist-ruby`. */
export function resistanceKey(text: string): string {
  const short = asKey(text)
    .replace(/(-(path|resistance|magic))+$/, '')
    .replace(/^(ruby|diamond|sapphire)-counter$/, '$1');
  return `resist-${short}`;
}

function readStat(text: string, command: `/${string}`): GearStat {
  const resistance = resistanceKey(text);
  return isOneOf(GEAR_STATS, resistance)
    ? resistance
    : readOneOf(text, GEAR_STATS, 'What a bonus changes', command);
}

/** Reads `ruby 15, defense +2` or `15% ruby`. A bonus named twice adds up. */
export function readBonuses(text: string, command: `/${string}`): Partial<Record<GearStat, number>> {
  const bonuses: Partial<Record<GearStat, number>> = {};
  for (const part of readList(text)) {
    const [, leading, name = '', trailing] =
      /^(?:([+−-]?\d+)%? )?([a-z][a-z _-]*?)(?:[ :=]*([+−-]?\d+)%?)?$/i.exec(
        part.replace(/([+−-]) +(?=\d)/, '$1'),
      ) ?? [];
    const amount = leading ?? trailing;
    if (amount === undefined || (leading && trailing))
      throw new Refusal(`“${part}” is not a bonus. Write them as in “ruby 15, defense +2”.`, command);
    const stat = readStat(name, command);
    const read = (digits: string): number => readWholeNumber(digits, [-100, 100], titleCase(stat), command);
    bonuses[stat] = read(String((bonuses[stat] ?? 0) + read(amount)));
  }
  return bonuses;
}
