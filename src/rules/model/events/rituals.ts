import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { TABLE } from './audience.js';
import { event } from './parts.js';

const spell = z.string();

export const RITUAL_EVENTS = [
  event('ritual-begun', { who, spell, cost: z.int() }, TABLE),
  event('ritual-share', { who, spell, mp: z.int(), needed: z.int() }, TABLE),
  event('ritual-refund', { who, spell, mp: z.int() }, TABLE),
  event('ritual-ended', { spell, how: z.enum(['complete', 'called-off']) }, TABLE),
] as const;
