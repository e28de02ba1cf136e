import { z } from 'zod';
import { CONDITION_RULES, conditionName, CONDITIONS } from '../conditions.js';
import { readWord } from '../notation.js';
import { defineEffect, effectShape } from './kind.js';

export const INFLICTABLE = CONDITIONS.filter((each) => !CONDITION_RULES[each].beyondSpells);

export const condition = defineEffect(effectShape('condition', { condition: z.enum(INFLICTABLE) }), {
  example: 'condition slowed',
  guesses: ['inflict', 'status', 'apply'],
  read: (text) => ({ condition: readWord(INFLICTABLE, text) }),
  write: (effect) => effect.condition,
  summary: (effect) => conditionName(effect.condition),
  hinders: () => true,
  lasts: () => true,
  endsEarly: (effect) => !CONDITION_RULES[effect.condition].mundane,
  forecast: 'as-cast',
  apply(impact, effect) {
    impact.inflict(effect.condition);
    impact.hinder();
  },
});
