import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { TABLE } from './audience.js';
import { event } from './parts.js';

const members = z.array(who);

export const FIGHT_EVENTS = [
  /** `with` is null for a punch. `provokes`: it was made outside a fight. */
  event('attacks', { who, target: who, with: z.string().nullable(), provokes: z.boolean() }, TABLE),
  event('initiative', { members, initiative: z.int() }, TABLE),
  /** `userId` is null when the GM takes the NPC back. */
  event('assigned', { who, userId: z.string().nullable() }, TABLE),
  /** `userId` is null when the character goes back to its owner. `former` had borrowed it until now. */
  event(
    'lent',
    { who, userId: z.string().nullable(), former: z.object({ userId: z.string() }).nullable() },
    TABLE,
  ),
  event('looted', { members }, TABLE),
  /** Defeated NPCs who still have their gear. */
  event('lootable', { members }, TABLE),
] as const;
