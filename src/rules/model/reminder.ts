import { z } from 'zod';

/** The one reminder that a wait has yet to get. The ledger does not follow it, so sending one never blocks an undo. */
export const reminderSchema = z.object({
  /** The id of the cast, choice or encounter that waits. */
  id: z.string(),
  channelId: z.string(),
  partyId: z.string(),
  deadline: z.int(),
});
export type Reminder = z.infer<typeof reminderSchema>;
