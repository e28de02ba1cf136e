import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { seesFigures } from '../viewer.js';
import { ACTOR, DETAIL, SOMEONE, TABLE } from './audience.js';
import { checkSchema as check, event, inFog, rollSchema as roll, inSight } from './parts.js';
import { ratingSchema } from '../stars.js';
import { SCHOOLS } from '../schools.js';

const CAST_ENDINGS = ['landed', 'countered', 'interrupted', 'fizzled'] as const;
export type CastEnding = (typeof CAST_ENDINGS)[number];

const FIZZLES = [
  'caster-gone',
  'caster-left',
  'caster-unable',
  'blocked',
  'out-of-range',
  'fight-over',
  'channel-deleted',
] as const;
/** `by` is what the caster now is, or what is in the way. */
const fizzleSchema = z.object({ why: z.enum(FIZZLES), by: z.string().optional() });
export type Fizzle = z.infer<typeof fizzleSchema>;

const DISTURBANCES = ['damage', 'effect', 'anti-magic', 'spell'] as const;
export type Disturbance = (typeof DISTURBANCES)[number];

const spell = z.string();
const school = z.enum(SCHOOLS);

export const CASTING_EVENTS = [
  event(
    'declared',
    {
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
    },
    {
      // A spell from the fog is told when it is aimed at someone or somewhere in sight.
      isTold: (cast, { isHidden }) =>
        !isHidden(cast.who) || !cast.targets.every(isHidden) || inSight(cast, cast.square) !== null,
      redact: (cast) => (cast.inFog ? { ...cast, inFog: [], square: inSight(cast, cast.square) } : cast),
      standIn: SOMEONE,
    },
  ),
  event('cooldown', { who, spell, rounds: z.int() }, TABLE),
  event('overcast-risk', { roll, mishap: z.boolean() }, DETAIL),
  event('mishap', { who, roll }, TABLE),
  event(
    'teleported',
    {
      who,
      squares: z.int(),
      direction: z.string(),
      to: square.nullable(),
      stoppedAtEdge: z.boolean(),
      inFog,
    },
    {
      ...TABLE,
      redact: (jump) =>
        jump.inFog
          ? {
              ...jump,
              inFog: [],
              to: inSight(jump, jump.to),
              squares: 0,
              direction: '',
              stoppedAtEdge: false,
            }
          : jump,
    },
  ),
  event(
    'counter',
    { who, caster: who, spell, paid: z.int(), check, casterCheck: check, won: z.boolean() },
    { ...TABLE, standIn: SOMEONE },
  ),
  event('passed', { userId: z.string(), who: who.nullable() }, TABLE),
  /** Windows wait for these characters only from this price, and 0 means for every spell. */
  event('asked-from', { members: z.array(who), mp: z.int(), before: z.int() }, ACTOR),
  event(
    'cast-ended',
    {
      who,
      spell,
      school,
      how: z.enum(CAST_ENDINGS),
      fizzle: fizzleSchema.optional(),
      unattended: z.literal(true).optional(),
      /** How data versions 1 and 2 told of a fizzle. */
      reason: z.string().optional(),
    },
    { ...TABLE, standIn: SOMEONE, isDetail: ({ who }, { isHidden }) => isHidden(who) },
  ),
  event('disturbed', { who, spell, by: z.enum(DISTURBANCES), ignored: z.boolean() }, TABLE),
  event('echo', { spell, target: who.nullable() }, DETAIL),
  event(
    'star-check',
    { target: who, rating: ratingSchema, stars: ratingSchema, passed: z.boolean() },
    {
      ...TABLE,
      redact: (contest, listener) =>
        seesFigures(listener, contest.target) ? contest : { ...contest, stars: 0 },
    },
  ),
  event(
    'amount',
    { purpose: z.string(), roll, bonus: z.int().optional(), halvedTo: z.int().optional() },
    DETAIL,
  ),
  event(
    'unaffected',
    {
      who: who.nullable(),
      why: z.enum(['no-target', 'scenery', 'gone', 'dead', 'nothing-to-end', 'blocked', 'not-caught']),
    },
    { ...TABLE, isDetail: ({ who }) => !who },
  ),
  event('caught', { victims: z.array(who), byDefault: z.boolean() }, { ...TABLE, standIn: SOMEONE }),
  event('distance-unchecked', { squares: z.int() }, DETAIL),
] as const;
