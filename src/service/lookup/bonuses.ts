import { Refusal } from '../../rules/refusal.js';
import { MODIFIABLE_STATS, type ModifiableStat } from '../../rules/sheet/stats.js';
import { titleCase } from '../../rules/text.js';
import { asKey, isOneOf, readList, readOneOf, readWholeNumber } from '../../rules/typed-values.js';

/** A resistance may go without its prefix: `ruby` is `resist-ruby`. */
function readStat(text: string, command: `/${string}`): ModifiableStat {
  const resistance = `resist-${asKey(text).replace(/-(path|resistance|magic)$/, '')}`;
  return isOneOf(MODIFIABLE_STATS, resistance)
    ? resistance
    : readOneOf(text, MODIFIABLE_STATS, 'What a bonus changes', command);
}

/** Reads `ruby 15, defense +2` or `15% ruby`. */
export function readBonuses(text: string, command: `/${string}`): Partial<Record<ModifiableStat, number>> {
  const bonuses: Partial<Record<ModifiableStat, number>> = {};
  for (const part of readList(text)) {
    const [, leading, name = '', trailing] =
      /^(?:([+−-]?\d+)%? )?([a-z][a-z _-]*?)(?:[ :=]*([+−-]?\d+)%?)?$/i.exec(part) ?? [];
    const amount = leading ?? trailing;
    if (amount === undefined)
      throw new Refusal(`“${part}” is not a bonus. Write them as in “ruby 15, defense +2”.`, command);
    const stat = readStat(name, command);
    bonuses[stat] = readWholeNumber(amount, [-100, 100], titleCase(stat), command);
  }
  return bonuses;
}
