import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event, rollSchema as roll } from './parts.js';

export const MANA_EVENTS = [
  event('rested', { who, hours: z.int(), newDay: z.int().nullable() }),
  event('not-rested', { who, reason: z.string() }),
  event('sacrificed', { who, victim: z.string().nullable() }),
  event('spent', { who, amount: z.int(), reason: z.string().nullable() }),
  event('siphoned', { who, from: z.string(), roll, amount: z.int() }),
  event('reservoir', {
    name: z.string(),
    before: z.int(),
    after: z.int(),
    max: z.int(),
    holder: who.nullable(),
  }),
  event('leyline', { mp: z.int(), dice: z.string() }),
] as const;
