import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { SHEET } from './audience.js';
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
  event('spell', { who, spell, how: z.enum(SPELL_CHANGES) }, SHEET),
  event('not-yet-castable', { who, spell, unmet: z.array(z.string()) }, SHEET),
  event(
    'levelled',
    {
      who,
      level: z.int(),
      mage: z.boolean(),
      changes: z.array(z.object({ name: z.string(), before: z.int(), after: z.int() })).optional(),
    },
    SHEET,
  ),
  /** `passed` ones are of earlier levels, and are never lost. */
  event('offered', { who, spells: z.array(spell), passed: z.literal(true).optional() }, SHEET),
  event('offers-lost', { who, spells: z.array(spell) }, SHEET),
  event('tome-check', { who, item, terms: termsSchema, total: z.int(), minimum: z.int() }, SHEET),
  event('scroll-check', { who, item, check, difficulty: z.int(), passed: z.boolean() }, SHEET),
  event('daily-action', { who, left: z.int(), of: z.int() }, SHEET),
  event('inscribed', { who, spell, item }, SHEET),
  event('erased', { who, spell, item }, SHEET),
] as const;
