import { who } from '../character.js';
import { formulaSchema, writeDice } from '../formula.js';
import { defineEffect, effectShape } from './kind.js';
import { amountFlaw, readPlainDice } from './parts.js';

export const shield = defineEffect(effectShape('shield', { dice: formulaSchema }), {
  example: 'shield 1d4+4',
  guesses: [
    'temp-hp',
    'temporary-hp',
    'temp-hit-points',
    'temporary-hit-points',
    'temphp',
    'thp',
    'temp',
    'absorb',
    'ward',
    'barrier',
  ],
  read: (text) => ({ dice: readPlainDice(text) }),
  write: ({ dice }) => writeDice(dice),
  summary: ({ dice }) => `a shield that soaks ${dice} damage`,
  hinders: () => false,
  lasts: () => true,
  flaw: ({ dice }) => amountFlaw(dice),
  purpose: () => 'Shield',
  forecast: 'as-cast',
  apply(impact) {
    const { target, amount } = impact;
    const points = Math.max(
      0,
      ...target.effects.map(({ substance }) => ('points' in substance ? substance.points : 0)),
    );
    if (points > amount) impact.emit({ type: 'shield-kept', who: who(target), points });
    if (points > amount || amount < 1) return;
    impact.end(({ substance }) => substance.kind === 'shield', 'crowded-out');
    impact.leave({ kind: 'shield', points: amount });
  },
});
