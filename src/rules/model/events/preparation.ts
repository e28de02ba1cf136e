import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event } from './parts.js';

export const PREPARATION_EVENTS = [
  event('bestiary', {
    how: z.enum(['created', 'updated', 'deleted', 'restored']),
    names: z.array(z.string()),
  }),
  /** Comes before the fields that a form has changed. */
  event('sheet-edited', { who }),
  event('saved-encounter', { how: z.enum(['saved', 'started', 'deleted']), name: z.string(), npcs: z.int() }),
] as const;
