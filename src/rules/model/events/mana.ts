import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { seesFigures } from '../viewer.js';
import { TABLE } from './audience.js';
import { event, rollSchema as roll } from './parts.js';

export const MANA_EVENTS = [
  event('rested', { who, hours: z.int(), newDay: z.int().nullable() }, TABLE),
  event(
    'not-rested',
    {
      who,
      why: z.enum(['dead', 'fighting', 'casting']).optional(),
      /** How data versions 1 and 2 said why. */
      reason: z.string().optional(),
    },
    TABLE,
  ),
  event('sacrificed', { who, victim: z.string().nullable() }, TABLE),
  event('spent', { who, amount: z.int(), reason: z.string().nullable() }, TABLE),
  event(
    'siphoned',
    // `from` may be the number that a copy had while it was hidden, where `ally` has the one that it is given.
    { who, from: z.string(), ally: who.optional(), roll, amount: z.int() },
    {
      ...TABLE,
      redact: (draw, listener) => ({
        ...draw,
        from: draw.ally?.name ?? draw.from,
        amount: seesFigures(listener, draw.who) ? draw.amount : 0,
      }),
    },
  ),
  event(
    'reservoir',
    {
      name: z.string(),
      before: z.int(),
      after: z.int(),
      max: z.int(),
      holder: who.nullable(),
    },
    { isTold: ({ holder }, listener) => !holder || seesFigures(listener, holder) },
  ),
  event('leyline', { mp: z.int(), dice: z.string() }, TABLE),
] as const;
