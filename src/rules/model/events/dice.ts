import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event, rollSchema as roll } from './parts.js';

export const DICE_EVENTS = [
  event('roll', {
    userId: z.string(),
    who: who.nullable(),
    roll,
    secret: z.enum(['self', 'blind']).nullable(),
  }),
] as const;
