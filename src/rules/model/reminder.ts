import { z } from 'zod';

/** The next reminder that a wait is to get. The ledger does not follow it, so sending one never blocks an undo. */
export const reminderSchema = z.object({
  /** The id of the cast, choice, check or encounter that waits. */
  id: z.string(),
  channelId: z.string(),
  partyId: z.string(),
  deadline: z.int(),
  /** The turn’s player has had theirs, and this one tells the GM. */
  forGm: z.boolean().default(false),
});
export type Reminder = z.infer<typeof reminderSchema>;
