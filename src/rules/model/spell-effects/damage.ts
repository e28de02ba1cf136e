import { defineEffect, effectShape } from './kind.js';
import {
  amountFlaw,
  applyPoolChange,
  POOL_FIELDS,
  poolChangeText,
  readPoolChange,
  writePoolChange,
} from './parts.js';

export const damage = defineEffect(effectShape('damage', POOL_FIELDS), {
  example: 'damage 2d6+S',
  guesses: ['dmg', 'deal', 'deals', 'hit', 'hurt', 'harm'],
  read: (text) => ({ ...readPoolChange(text) }),
  write: writePoolChange,
  summary: (effect) => `${effect.dice} damage${poolChangeText(effect)}`,
  hinders: () => true,
  lasts: ({ eachRound }) => eachRound,
  endsEarly: ({ eachRound }) => eachRound,
  flaw: ({ dice, untilDamaged }) =>
    untilDamaged ? 'its own damage would end it (try “until saved”)' : amountFlaw(dice, 'heal'),
  // It counts only when some gets through.
  interrupts: () => false,
  purpose: () => 'Damage',
  bonus: 'damage',
  forecast: 'as-cast',
  apply(impact, effect) {
    applyPoolChange(impact, 'damage', 'hp', effect);
  },
});
