import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { checkSchema as check, event, inFog, rollSchema as roll } from './parts.js';

const TURN_PARTS = ['action', 'move'] as const;
export type TurnPart = (typeof TURN_PARTS)[number];

export const COMBAT_EVENTS = [
  event('encounter', { how: z.enum(['started', 'ended']) }),
  event('joined', { who, roll, speed: z.int(), initiative: z.int(), side: z.int() }),
  event('seated-again', { who, initiative: z.int(), side: z.int() }),
  event('left', { who }),
  event('side', { who, side: z.int() }),
  event('round', { round: z.int() }),
  event('turn', { who }),
  event('ready', { who, spell: z.string() }),
  event('out-of-turn', { who }),
  event('turn-overspent', { who, part: z.enum(TURN_PARTS) }),
  event('moved', {
    who,
    from: square.nullable(),
    to: square,
    beyondMove: z.boolean(),
    /** The path's length, when walls make it longer than a straight line. */
    detour: z.int().optional(),
    /** It ends where the party cannot see. */
    unseen: z.boolean().optional(),
    inFog,
  }),
  event('swung', { who, target: who, item: z.string() }),
  event('attack', { who, target: who, check, defense: z.int(), hit: z.boolean() }),
] as const;
