import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { checkSchema as check, event, inFog } from './parts.js';

const spell = z.string();

export const SPELL_EFFECT_EVENTS = [
  event('described', { description: z.string() }),
  event('save', { who, stat: z.string(), check, difficulty: z.int(), saved: z.boolean() }),
  event('soaked', { who, amount: z.int(), left: z.int() }),
  event('shield-kept', { who, points: z.int() }),
  event('displaced', {
    who,
    how: z.enum(['pushed', 'pulled', 'teleported']),
    /** How far the spell could move them. */
    squares: z.int(),
    /** Both are null when the move is the GM's to make. */
    from: square.nullable(),
    to: square.nullable(),
    inFog,
  }),
  event('wall-raised', { spell, length: z.int(), squares: z.array(square).nullable(), inFog }),
  event('chained', { spell, victims: z.array(who) }),
  event('zone-acts', { who, spell, how: z.enum(['enters', 'stays']) }),
] as const;
