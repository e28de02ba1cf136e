import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { seesFigures } from '../viewer.js';
import { DETAIL, TABLE, SOMEONE } from './audience.js';
import { checkSchema as check, event, inFog, inSight, NO_CHECK } from './parts.js';
import { CONDITIONS } from '../conditions.js';

const spell = z.string();

export const SPELL_EFFECT_EVENTS = [
  event('fewer-summoned', { count: z.int(), wanted: z.int() }, DETAIL),
  /** A zone was cast outside a fight. */
  event('zone-acts-once', { spell }, DETAIL),
  event('numbers-missing', { names: z.array(z.string()) }, DETAIL),
  /** A formula could not be rolled, and counts as 0. */
  event('dice-failed', { dice: z.string(), why: z.enum(['formula', 'too-many']) }, DETAIL),
  event('reminded', { reminder: z.string() }, DETAIL),
  event('described', { description: z.string() }, DETAIL),
  event(
    'save',
    {
      who,
      stat: z.string(),
      check,
      difficulty: z.int(),
      saved: z.boolean(),
      /** The effect that a repeated save would end. */
      toEnd: z.string().optional(),
    },
    {
      ...TABLE,
      redact: (save, listener) => (seesFigures(listener, save.who) ? save : { ...save, check: NO_CHECK }),
    },
  ),
  event('defenseless', { who, condition: z.enum(CONDITIONS) }, TABLE),
  event('no-room', { who, spell, lacks: z.enum(['effects', 'ground']) }, TABLE),
  event('soaked', { who, amount: z.int(), left: z.int() }, TABLE),
  event('shield-kept', { who, points: z.int() }, TABLE),
  event(
    'displaced',
    {
      who,
      how: z.enum(['pushed', 'pulled', 'teleported', 'shifted']),
      /** How far the spell could move them. */
      squares: z.int(),
      /** Both are null when the move is the GM's to make. */
      from: square.nullable(),
      to: square.nullable(),
      inFog,
    },
    {
      ...TABLE,
      redact: (move) =>
        move.inFog
          ? { ...move, inFog: [], from: inSight(move, move.from), to: inSight(move, move.to) }
          : move,
    },
  ),
  event(
    'wall-raised',
    { who: who.optional(), spell, length: z.int(), squares: z.array(square).nullable(), inFog },
    {
      isTold: (wall, { isHidden }) =>
        !wall.who || !isHidden(wall.who) || (wall.squares ?? []).some((each) => inSight(wall, each)),
      standIn: SOMEONE,
      redact: (wall) =>
        wall.inFog
          ? { ...wall, inFog: [], squares: wall.squares?.filter((each) => inSight(wall, each)) ?? null }
          : wall,
    },
  ),
  event('chained', { spell, victims: z.array(who) }, TABLE),
  event('zone-acts', { who, spell, how: z.enum(['enters', 'stays']) }, TABLE),
] as const;
