import type { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import { statMatters, statName, STATS } from '../../rules/model/stats.js';
import { asKey } from '../../rules/typed-values.js';
import { lookUp, type Named } from './names.js';

const named = (id: string): Named => ({ id, name: statName(id) });

/** The numbers that any of these sheets can roll, the table's own first. */
export function numbersOn(game: RulesContext, characters: Character[]): Named[] {
  const own = new Map(characters.flatMap(({ numbers }) => numbers.map(({ name }) => [asKey(name), name])));
  return [...own.values(), ...STATS.filter((stat) => statMatters(stat, game.settings))].map(named);
}

/** A built-in number's key, or the name of one of the table's own. */
export const findNumber = (game: RulesContext, characters: Character[], text: string): string =>
  lookUp(game, text, {
    what: 'number on the sheet',
    command: '/character stat',
    among: numbersOn(game, characters),
    orElse: STATS.map(named),
  }).id;
