import { z } from 'zod';
import { storySchema } from './cast.js';
import { whoSchema } from './character.js';
import { secretSchema } from './events/dice.js';
import { rulingSchema } from './ruling.js';

/** One person's saved rolls, under their user id. */
export const savedRollsSchema = z.object({
  id: z.string(),
  userId: z.string(),
  rolls: z.array(z.object({ name: z.string(), dice: z.string(), times: z.int() })),
});
export type SavedRoll = z.infer<typeof savedRollsSchema>['rolls'][number];

/** A check that a GM has asked of the party. */
export const partyCheckSchema = z.object({
  id: z.string(),
  channelId: z.string(),
  /** Its rolls join this ledger group. */
  group: z.int(),
  stat: z.string(),
  difficulty: z.int().nullable(),
  secret: secretSchema,
  ruling: rulingSchema.optional(),
  waitingFor: z.array(whoSchema),
  story: storySchema,
});
export type PartyCheck = z.infer<typeof partyCheckSchema>;
export type CheckTerms = Pick<PartyCheck, 'stat' | 'difficulty' | 'secret' | 'ruling'>;
