import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { effectDetailsSchema as substance } from '../effect.js';
import { TABLE } from './audience.js';
import { event } from './parts.js';

const ENDINGS = [
  'expired',
  'dismissed',
  'dispelled',
  'cured',
  'cleared',
  'stood',
  'woke',
  'crowded-out',
  'unsustained',
  'left-behind',
  'left-zone',
  'saved',
  'damaged',
] as const;
export type EffectEnding = (typeof ENDINGS)[number];

export const EFFECT_EVENTS = [
  event('effect-began', { who, name: z.string(), substance, rounds: z.int().nullable() }, TABLE),
  event('effect-ended', { who, name: z.string(), substance, why: z.enum(ENDINGS) }, TABLE),
  event('effect-acts', { who, name: z.string() }, TABLE),
] as const;
