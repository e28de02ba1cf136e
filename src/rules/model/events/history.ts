import { z } from 'zod';
import { event } from './parts.js';

/** One thing that an undo changes. */
const differenceSchema = z.object({
  subject: z.string(),
  change: z.string(),
  /** It holds an NPC's figures. */
  gmOnly: z.boolean(),
});
export type Difference = z.infer<typeof differenceSchema>;

export const HISTORY_EVENTS = [
  event('undone', {
    actions: z.array(z.string()),
    differences: z.array(differenceSchema),
    backstage: z.boolean(),
  }),
  event('data-erased', { scope: z.enum(['user', 'server']) }),
] as const;
