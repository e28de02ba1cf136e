import { z } from 'zod';
import { newId } from './ids.js';

// An import brings one channel's play to the importing channel. That of any other stays in the campaign, under
// an id that is no channel's, so nothing of it can be posted or seen until a GM resumes it.

export const newKeptId = (): string => `kept-${newId()}`;
export const isKept = (channelId: string): boolean => channelId.startsWith('kept-');

/** By the id that its records and history have for a channel. */
export const keptPlaySchema = z.object({
  id: z.string(),
  /** What its channel was called, if the file said. */
  name: z.string().max(100).nullable(),
  hadPlayers: z.boolean(),
  /** Of its latest action. */
  lastAt: z.int().nullable(),
});
export type KeptPlay = z.infer<typeof keptPlaySchema>;
