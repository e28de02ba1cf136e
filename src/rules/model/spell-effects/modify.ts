import { titleCase } from '../../text.js';
import { formulaSchema, writeDice } from '../formula.js';
import { splitOpening } from '../notation.js';
import { changeText, isPenalty, isStat, statMatters, STATS } from '../stats.js';
import { defineEffect, effectShape } from './kind.js';
import { numberNameSchema, readNumberName, readPlainDice } from './parts.js';

/** The words of a name, up to where a formula must have begun. */
const NAME = /^(?:\p{L}[\p{L}'’]+(?![\p{L}\p{N}])(?:\s+|[-_](?=\p{L}{2})|(?=[+−-])|$))+/u;

/** A formula may begin with a name too, so where that leaves doubt a colon ends the number's name. */
function splitName(text: string): [string, string] {
  const [, beforeColon, afterColon] = /^([^:"]+):(.*)$/s.exec(text) ?? [];
  if (beforeColon && afterColon !== undefined) return [beforeColon, afterColon.trim()];
  const name = NAME.exec(text)?.[0] ?? '';
  const builtIn = splitOpening(STATS, text);
  // Magic Lore +1 is one of the table's own numbers, and not Lore + 1 added to Magic.
  const isOwn = /^\p{Lu}.* \p{Lu}.* $/u.test(name) && name !== text;
  return builtIn && !isOwn ? builtIn : [name.trim(), text.slice(name.length)];
}

/** A penalty is a negative formula, such as `-2` or `-1d4`. */
export const modify = defineEffect(effectShape('modify', { stat: numberNameSchema, dice: formulaSchema }), {
  example: 'modify defense +3',
  guesses: ['buff', 'debuff', 'bonus', 'penalty', 'raise', 'lower', 'increase', 'reduce', 'boost'],
  read(text) {
    const [name, amount] = splitName(text);
    return { stat: readNumberName(name, 'what it modifies'), dice: readPlainDice(amount) };
  },
  write({ stat, dice }) {
    const plain = `${stat} ${writeDice(dice)}`;
    return splitName(plain)[0] === stat ? plain : `${stat}: ${writeDice(dice)}`;
  },
  summary: ({ stat, dice }) => changeText(stat, dice.replace(/^-/, '−').replace(/^(?![+−])/, '+')),
  hinders: ({ stat, dice }) => isPenalty(stat, /^[\s(]*[-−]/.test(dice)),
  lasts: () => true,
  matters: ({ stat }, settings) => statMatters(stat, settings),
  purpose: ({ stat }) => (isStat(stat) ? titleCase(stat) : stat),
  forecast: 'as-cast',
  apply(impact, { stat }) {
    impact.leave({ kind: 'modifier', stat, amount: impact.amount });
    if (isPenalty(stat, impact.amount < 0)) impact.hinder();
  },
});
