import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { FINDS } from '../finds.js';
import { GMS, TABLE } from './audience.js';
import { checkSchema, event, NO_CHECK } from './parts.js';

const STOPS = ['enemy', 'trap', 'text'] as const;
export type Stop = (typeof STOPS)[number];

export const EXPLORING_EVENTS = [
  event('exploring', { how: z.enum(['started', 'stopped']) }, TABLE),
  event('left-map', { who }, TABLE),
  event('party-moved', { to: square }, TABLE),
  /** W2: short of where it was going. `who` is null for the party. */
  event('move-stopped', { who: who.nullable(), at: square, why: z.enum(STOPS) }, TABLE),
  /** They have no open path to where the party went. */
  event('left-behind', { members: z.array(who) }, TABLE),
  event('door-locked', { who, at: square }, TABLE),
  event('sighted', { members: z.array(who) }, TABLE),
  /** A keyed square's text is read out. */
  event('place-reached', { square, text: z.string() }, TABLE),
  event('trap-sprung', { who, square }, TABLE),
  /** W4: the roll is blind. */
  event(
    'searched',
    { who, square, check: checkSchema, foundAny: z.boolean() },
    { ...TABLE, redact: (search) => ({ ...search, check: NO_CHECK }) },
  ),
  event('found', { who, square, finds: z.array(z.enum(FINDS)) }, TABLE),
  event('treasure-found', { who, square, items: z.array(z.string()) }, TABLE),
  event('leyline-found', { square, mp: z.int() }, TABLE),
  event(
    'key-edited',
    { mapId: z.string(), how: z.enum(['set', 'removed', 'reset']), squares: z.array(square) },
    GMS,
  ),
] as const;
