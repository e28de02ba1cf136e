import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { GMS, SHEET } from './audience.js';
import { event } from './parts.js';

export const PREPARATION_EVENTS = [
  event('map-missing', { fog: z.boolean() }, GMS),
  event(
    'bestiary',
    {
      how: z.enum(['created', 'updated', 'deleted', 'restored']),
      names: z.array(z.string()),
    },
    GMS,
  ),
  /** Comes before the fields that a form has changed. */
  event('sheet-edited', { who }, SHEET),
  event(
    'saved-encounter',
    {
      how: z.enum(['saved', 'edited', 'started', 'deleted']),
      id: z.string().optional(),
      name: z.string(),
      npcs: z.int(),
    },
    GMS,
  ),
] as const;
