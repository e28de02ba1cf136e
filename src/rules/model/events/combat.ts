import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { seesFigures } from '../viewer.js';
import { DETAIL, SOMEONE, TABLE } from './audience.js';
import { checkSchema as check, event, inFog, rollSchema as roll, inSight } from './parts.js';

const TURN_PARTS = ['action', 'move'] as const;
export type TurnPart = (typeof TURN_PARTS)[number];

export const COMBAT_EVENTS = [
  event('encounter', { how: z.enum(['started', 'ended']) }, TABLE),
  event('joined', { who, roll, speed: z.int(), initiative: z.int(), side: z.int() }, TABLE),
  event('seated-again', { who, initiative: z.int(), side: z.int() }, TABLE),
  event('left', { who }, TABLE),
  event('side', { who, side: z.int() }, TABLE),
  event('round', { round: z.int() }, TABLE),
  event('turn', { who }, { ...TABLE, standIn: { ...SOMEONE, name: 'the GM' } }),
  event('ready', { who, spell: z.string() }, TABLE),
  event('out-of-turn', { who }, DETAIL),
  event('turn-overspent', { who, part: z.enum(TURN_PARTS) }, DETAIL),
  event(
    'moved',
    {
      who,
      from: square.nullable(),
      to: square,
      beyondMove: z.boolean(),
      /** The path's length, when walls make it longer than a straight line. */
      detour: z.int().optional(),
      inFog,
    },
    {
      ...TABLE,
      redact: (move) =>
        move.inFog
          ? { ...move, inFog: [], from: inSight(move, move.from), detour: undefined, beyondMove: false }
          : move,
    },
  ),
  event('swung', { who, target: who, item: z.string(), provokes: z.boolean().optional() }, TABLE),
  event(
    'attack',
    { who, target: who, check, defense: z.int(), hit: z.boolean() },
    {
      ...TABLE,
      redact: (attack, listener) =>
        seesFigures(listener, attack.target) ? attack : { ...attack, defense: 0 },
    },
  ),
] as const;
