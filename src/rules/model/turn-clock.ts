import { z } from 'zod';

/**
 * What the clock will do about a fight's turn. A fight that needs nothing of it has none. The ledger does not follow
 * it, so an undo never sets a turn going again.
 */
export const turnClockSchema = z.object({
  /** The encounter's id, or for `play-unseen` the hidden NPC's. */
  id: z.string(),
  channelId: z.string(),
  partyId: z.string(),
  turnCount: z.int(),
  /** `finish` is for a turn that Auto has begun, and the `-late` ones are for the `turn-deadline`. */
  task: z.enum(['play', 'finish', 'play-unseen', 'play-late', 'pass-late']).nullable(),
  /** Null while a counter window or the archive holds it, and with no task. */
  deadline: z.int().nullable(),
  /** What was left of the deadline when a window opened, in milliseconds. */
  left: z.int().nullable(),
  /** The action that a `finish` belongs to. */
  group: z.int().nullable(),
  /** Why it does less than the sheets and settings ask. */
  stopped: z.enum(['won', 'idle', 'limit', 'undone', 'asked', 'stuck', 'absent']).nullable(),
  /** Since a person last played: how many turns the clock has ended, and whose deadlines have run out. */
  unattended: z.int(),
  missed: z.array(z.string()),
  /** Whose automatic turns have passed since anyone was seen to do anything. */
  idle: z.array(z.string()).default([]),
  /** The round that a `play-unseen` belongs to, which the order may have left behind. */
  round: z.int().optional(),
});
export type TurnClock = z.infer<typeof turnClockSchema>;

/** The turn needs nobody. */
export const runsByItself = (clock: TurnClock | undefined): boolean =>
  clock?.task === 'play' || clock?.task === 'finish';
