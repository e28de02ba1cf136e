import { defineEffect, effectShape } from './kind.js';
import { readNothing } from './parts.js';

export const dispel = defineEffect(effectShape('dispel', {}), {
  example: 'dispel',
  guesses: ['purge', 'banish', 'unsummon'],
  read(text) {
    readNothing(text, 'dispel');
    return {};
  },
  write: () => '',
  summary: () => 'ends lasting spells',
  hinders: () => true,
  lasts: () => false,
  // An ally's dispel is a friendly Effect.
  interrupts: (opposed) => opposed,
  forecast: 'as-cast',
  apply(impact) {
    const ended = impact.end(({ spellId }) => spellId !== null && spellId !== impact.spell.id, 'dispelled');
    if (!impact.banish() && !ended) impact.idle();
  },
});
