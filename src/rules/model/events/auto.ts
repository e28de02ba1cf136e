import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { GMS, TABLE } from './audience.js';
import { event } from './parts.js';

export const AUTO_EVENTS = [
  /** What follows it, up to the next turn, is the bot's doing. `finished` goes on after a counter window. */
  event('auto-turn', { who, how: z.enum(['played', 'finished', 'played-late', 'passed-late']) }, TABLE),
  event('auto-stopped', {}, TABLE),
  event('npcs-on-auto', { members: z.array(who), on: z.boolean() }, GMS),
] as const;
