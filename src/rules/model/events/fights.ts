import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { event } from './parts.js';

const members = z.array(who);

export const FIGHT_EVENTS = [
  /** `with` is null for a punch. `provokes`: it was made outside a fight. */
  event('attacks', { who, target: who, with: z.string().nullable(), provokes: z.boolean() }),
  event('initiative', { members, initiative: z.int() }),
  /** `userId` is null when the GM takes the NPC back. */
  event('assigned', { who, userId: z.string().nullable() }),
  event('looted', { members }),
  /** Defeated NPCs who still have their gear. */
  event('lootable', { members }),
] as const;
