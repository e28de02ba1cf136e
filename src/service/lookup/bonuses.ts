import { Refusal } from '../../rules/refusal.js';
import { GEAR_STATS, type GearStat } from '../../rules/model/stats.js';
import { nameKey, titleCase } from '../../rules/text.js';
import { asKey, isOneOf, readList, readOneOf, readWholeNumber } from '../../rules/typed-values.js';
import { bonusKey, listBonuses, type Bonuses } from '../../rules/model/bonuses.js';
import { Unreadable } from '../../rules/model/notation.js';
import { namesOneSpell, readScope } from '../../rules/model/scope.js';
import type { RulesContext } from '../../rules/context.js';
import { everySpell } from '../../rules/spells/catalog.js';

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

function scopeIn(stat: GearStat, text: string | undefined, command: `/${string}`): string | undefined {
  try {
    return text === undefined ? undefined : readScope(stat, text);
  } catch (error) {
    if (error instanceof Unreadable) throw new Refusal(`In a bonus, ${error.message}.`, command);
    throw error;
  }
}

/** Reads `ruby 15, defense +2`, `15% ruby` or `cost -1 for Fire`. A bonus named twice adds up. */
export function readBonuses(text: string, command: `/${string}`): Bonuses {
  const bonuses: Bonuses = {};
  for (const part of readList(text)) {
    const [, bonus = part, scope] = /^(.+?) for (.+)$/i.exec(part) ?? [];
    const [, leading, name = '', trailing] =
      /^(?:([+−-]?\d+)%? )?([a-z][a-z _-]*?)(?:[ :=]*([+−-]?\d+)%?)?$/i.exec(
        bonus.replace(/([+−-]) +(?=\d)/, '$1'),
      ) ?? [];
    const amount = leading ?? trailing;
    if (amount === undefined || (leading && trailing))
      throw new Refusal(`“${part}” is not a bonus. Write them as in “ruby 15, defense +2”.`, command);
    const stat = readStat(name, command);
    const key = bonusKey(stat, scopeIn(stat, scope, command));
    const read = (digits: string): number => readWholeNumber(digits, [-100, 100], titleCase(stat), command);
    bonuses[key] = read(String((bonuses[key] ?? 0) + read(amount)));
  }
  return bonuses;
}

/** A bonus for a spell that does not exist would never count. */
export function requireScopes(game: RulesContext, bonuses: Bonuses): void {
  for (const { scope } of listBonuses(bonuses)) {
    if (scope === undefined || !namesOneSpell(scope)) continue;
    if (!everySpell(game).some(({ name }) => nameKey(name) === nameKey(scope)))
      throw new Refusal(
        `A bonus can be for a school, a type or a spell, and ${scope} is none of those.`,
        '/spell list',
      );
  }
}
