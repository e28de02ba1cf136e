import { titleCase } from '../../text.js';
import { formulaSchema, writeDice } from '../formula.js';
import { splitOpening } from '../notation.js';
import { changeText, isPenalty, isStat, statMatters, STATS } from '../stats.js';
import { defineEffect, effectShape } from './kind.js';
import { amountFlaw, numberNameSchema, readNumberName, readPlainDice } from './parts.js';
import { readScope, scopeSchema, scopeText } from '../scope.js';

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

const shape = effectShape('modify', {
  stat: numberNameSchema,
  dice: formulaSchema,
  scope: scopeSchema.optional(),
});

/** A penalty is a negative formula, such as `-2` or `-1d4`. */
export const modify = defineEffect(shape, {
  example: 'modify defense +3',
  guesses: ['buff', 'debuff', 'bonus', 'penalty', 'raise', 'lower', 'increase', 'reduce', 'boost'],
  read(text) {
    const [, change = text, scope] = /^([^"]+?|.*")\sfor\s(.+)$/is.exec(text) ?? [];
    const [name, amount] = splitName(change.trim());
    const stat = readNumberName(name, 'what it modifies');
    return { stat, dice: readPlainDice(amount), ...(scope && { scope: readScope(stat, scope) }) };
  },
  write({ stat, dice, scope }) {
    const plain = `${stat} ${writeDice(dice)}`;
    return `${splitName(plain)[0] === stat ? plain : `${stat}: ${writeDice(dice)}`}${scope ? ` for ${scope}` : ''}`;
  },
  summary: ({ stat, dice, scope }) =>
    changeText(stat, dice.replace(/^-/, '−').replace(/^(?![+−])/, '+')) + scopeText(scope),
  hinders: ({ stat, dice }) => isPenalty(stat, /^[\s(]*[-−]/.test(dice)),
  lasts: () => true,
  endsEarly: () => true,
  flaw({ stat, dice }) {
    if (stat === 'spells-known' || stat === 'spell-powers')
      return 'a pick is for good, so a passing effect buys none (a GM can grant a spell)';
    return amountFlaw(dice.replace(/^[−-]/, ''));
  },
  matters: ({ stat }, settings) => statMatters(stat, settings),
  purpose: ({ stat }) => (isStat(stat) ? titleCase(stat) : stat),
  forecast: 'as-cast',
  apply(impact, { stat, scope }) {
    impact.leave({ kind: 'modifier', stat, amount: impact.amount, ...(scope && { scope }) });
    if (isPenalty(stat, impact.amount < 0)) impact.hinder();
  },
});
