import { tidyLine } from '../../text.js';
import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { labelSchema, readLabel, readPlainDice } from './parts.js';
import { LIMITS } from '../../limits.js';
import { creaturesText } from '../plural.js';

/** The count is one word that no name begins with: a number, dice, P, S, L or X, or anything in brackets. */
const COUNT = /^(?:\((?:[^()]|\([^()]*\))*\)|[\d+]|d\d|[PSLX](?!\p{L}))\S*(?= |$)/u;
const count = formulaSchema.refine(
  (dice) => COUNT.exec(dice)?.[0] === dice && writeDice(dice) === dice,
  'put a count such as that in brackets',
);

export const summon = defineEffect(effectShape('summon', { dice: count, creature: labelSchema }), {
  example: 'summon 2 Wolf',
  guesses: ['conjure', 'call', 'spawn', 'create'],
  read(text) {
    const line = tidyLine(text);
    const dice = COUNT.exec(line)?.[0];
    const creature = readLabel(line.slice(dice?.length).trim(), 'a creature');
    return { dice: readPlainDice(dice ?? '1'), creature };
  },
  write: ({ dice, creature }) => `${dice} ${creature}`,
  summary: ({ dice, creature }) => `summons ${creaturesText(dice, creature)} to the caster’s side`,
  hinders: () => false,
  lasts: () => true,
  once: true,
  purpose: () => 'Creatures',
  forecast: 'none',
  apply(impact, { creature }) {
    const wanted = Math.min(Math.max(1, impact.amount), LIMITS.summonsPerSpell);
    impact.end(
      ({ spellId, substance }) =>
        spellId === impact.spell.id && substance.kind === 'summons' && substance.creatureIds.length > 0,
      'crowded-out',
    );
    impact.leave({ kind: 'summons', creature, count: wanted, creatureIds: [] });
  },
});
