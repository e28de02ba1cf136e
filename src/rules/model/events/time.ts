import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event } from './parts.js';

export const TIME_EVENTS = [
  event('party', { who, how: z.enum(['added', 'removed', 'rejoined']) }),
  event('not-seated', { who, why: z.enum(['dead', 'fighting']) }),
  event('time-passed', { seconds: z.int(), days: z.int(), members: z.array(who) }),
  event('time-withheld', { who }),
] as const;
