import { z } from 'zod';

/** Who has played with a party. The ledger does not follow it, so one player's undo never waits on another's arrival. */
export const presenceSchema = z.object({
  /** The party's id. */
  id: z.string(),
  /** By user id: when they last played. */
  seen: z.record(z.string(), z.int()),
  /** By user id: the character that they played. Without one, their active character stands in. */
  playing: z.record(z.string(), z.string()).default({}),
  /** The GM who last ran the game, and is pinged for the NPCs. */
  gmId: z.string().nullable().default(null),
  /** The channels and threads where players have played, and the ids of those who are no GM. */
  channels: z.array(z.object({ id: z.string(), players: z.array(z.string()) })).default([]),
});
export type Presence = z.infer<typeof presenceSchema>;

/** The characters that `/party` has put in or taken out, by party id. */
export const partyEditsSchema = z.object({
  id: z.string(),
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type PartyEdits = z.infer<typeof partyEditsSchema>;
