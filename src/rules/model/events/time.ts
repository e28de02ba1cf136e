import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { TABLE } from './audience.js';
import { event } from './parts.js';

export const TIME_EVENTS = [
  event('party', { who, how: z.enum(['added', 'removed', 'rejoined']) }, TABLE),
  event('not-seated', { who, why: z.enum(['dead', 'fighting']) }, TABLE),
  event('time-passed', { seconds: z.int(), days: z.int(), members: z.array(who) }, TABLE),
  event(
    'reminder',
    {
      matter: z.enum(['window', 'choice', 'turn', 'check']),
      spell: z.string().nullable(),
      deadline: z.int().nullable(),
      check: z.object({ id: z.string(), stat: z.string() }).optional(),
      /** Null stands for the GM. */
      awaited: z.array(who.nullable()),
    },
    TABLE,
  ),
  /** A player’s turn has outlasted its reminder. */
  event('overdue', { who }, TABLE),
  event('time-withheld', { who }, TABLE),
] as const;
