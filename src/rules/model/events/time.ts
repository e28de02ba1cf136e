import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event } from './parts.js';

export const TIME_EVENTS = [
  event('party', { who, how: z.enum(['added', 'removed', 'rejoined']) }),
  event('not-seated', { who, why: z.enum(['dead', 'fighting']) }),
  event('time-passed', { seconds: z.int(), days: z.int(), members: z.array(who) }),
  event('reminder', {
    matter: z.enum(['window', 'choice', 'turn']),
    spell: z.string().nullable(),
    deadline: z.int().nullable(),
    /** Null stands for the GM. */
    awaited: z.array(who.nullable()),
  }),
  event('time-withheld', { who }),
] as const;
