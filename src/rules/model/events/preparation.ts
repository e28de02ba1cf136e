import { z } from 'zod';
import { event } from './parts.js';

export const PREPARATION_EVENTS = [
  event('bestiary', {
    how: z.enum(['created', 'updated', 'deleted', 'restored']),
    names: z.array(z.string()),
  }),
  event('saved-encounter', { how: z.enum(['saved', 'started', 'deleted']), name: z.string(), npcs: z.int() }),
] as const;
