import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { checkSchema as check, event, termsSchema } from './parts.js';

const SPELL_CHANGES = [
  'picked',
  'power',
  'granted',
  'gained',
  'learned',
  'memorized',
  'unmemorized',
  'forgotten',
  'revoked',
  'taken-back',
] as const;
export type SpellChange = (typeof SPELL_CHANGES)[number];

const spell = z.string();
const item = z.string();

export const LEARNING_EVENTS = [
  event('spell', { who, spell, how: z.enum(SPELL_CHANGES) }),
  event('not-yet-castable', { who, spell, unmet: z.array(z.string()) }),
  event('levelled', {
    who,
    level: z.int(),
    mage: z.boolean(),
    changes: z.array(z.object({ name: z.string(), before: z.int(), after: z.int() })).optional(),
  }),
  /** `passed` ones are of earlier levels, and are never lost. */
  event('offered', { who, spells: z.array(spell), passed: z.literal(true).optional() }),
  event('offers-lost', { who, spells: z.array(spell) }),
  event('tome-check', { who, item, terms: termsSchema, total: z.int(), minimum: z.int() }),
  event('scroll-check', { who, item, check, difficulty: z.int(), passed: z.boolean() }),
  event('daily-action', { who, left: z.int(), of: z.int() }),
  event('inscribed', { who, spell, item }),
  event('erased', { who, spell, item }),
] as const;
