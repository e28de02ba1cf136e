import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { checkSchema as check, event, inFog, rollSchema as roll } from './parts.js';
import { ratingSchema } from '../stars.js';
import { SCHOOLS } from '../schools.js';

const CAST_ENDINGS = ['landed', 'countered', 'interrupted', 'fizzled'] as const;
export type CastEnding = (typeof CAST_ENDINGS)[number];

const DISTURBANCES = ['damage', 'effect', 'anti-magic', 'spell'] as const;
export type Disturbance = (typeof DISTURBANCES)[number];

const spell = z.string();
const school = z.enum(SCHOOLS);

export const CASTING_EVENTS = [
  event('declared', {
    who,
    spell,
    school,
    targets: z.array(who),
    scenery: z.string().nullable(),
    square: square.nullable(),
    cost: z.int().nullable(),
    boost: z.int().optional(),
    item: z.string().nullable(),
    meditated: z.boolean(),
    slow: z.boolean(),
    /** Hostile, aimed at a character, and outside any encounter. */
    provokes: z.boolean(),
    inFog,
  }),
  event('cooldown', { who, spell, rounds: z.int() }),
  event('overcast-risk', { roll, mishap: z.boolean() }),
  event('mishap', { who, roll }),
  event('teleported', {
    who,
    squares: z.int(),
    direction: z.string(),
    to: square.nullable(),
    stoppedAtEdge: z.boolean(),
    inFog,
  }),
  event('counter', { who, caster: who, spell, paid: z.int(), check, casterCheck: check, won: z.boolean() }),
  event('passed', { userId: z.string(), who: who.nullable() }),
  event('cast-ended', { who, spell, school, how: z.enum(CAST_ENDINGS), reason: z.string().optional() }),
  event('disturbed', { who, spell, by: z.enum(DISTURBANCES), ignored: z.boolean() }),
  event('echo', { spell, target: who.nullable() }),
  event('star-check', { target: who, rating: ratingSchema, stars: ratingSchema, passed: z.boolean() }),
  event('amount', { purpose: z.string(), roll, bonus: z.int().optional(), halvedTo: z.int().optional() }),
  event('unaffected', {
    who: who.nullable(),
    why: z.enum(['no-target', 'gone', 'dead', 'nothing-to-end', 'blocked', 'not-caught']),
  }),
  event('caught', { victims: z.array(who), byDefault: z.boolean() }),
  event('distance-unchecked', { squares: z.int() }),
] as const;
