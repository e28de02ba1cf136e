import type { RulesContext } from '../../rules/context.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import { statMatters, statName, STATS } from '../../rules/model/stats.js';
import { asKey } from '../../rules/typed-values.js';
import { lookUp, type Named } from './names.js';

const named = (id: string): Named => ({ id, name: statName(id) });

const ownNumbersOn = (characters: Character[]): string[] => [
  ...new Map(characters.flatMap(({ numbers }) => numbers.map(({ name }) => [asKey(name), name]))).values(),
];

/** The numbers that any of these sheets can roll, the table's own first. */
export const numbersOn = (game: RulesContext, characters: Character[]): Named[] =>
  [...ownNumbersOn(characters), ...STATS.filter((stat) => statMatters(stat, game.settings))].map(named);

/** A built-in number's key, or the name of one of the table's own, which is 0 on a sheet that lacks it. */
export const findNumber = (game: RulesContext, characters: Character[], text: string): string =>
  lookUp(game, text, {
    what: 'number on the sheet',
    command: '/character stat',
    among: numbersOn(game, characters),
    orElse: [
      ...ownNumbersOn(game.records.character.peekAll().filter((each) => game.isGm || !isNpc(each))),
      ...STATS,
    ].map(named),
  }).id;
