import { z } from 'zod';
import { anyOf, titleCase } from '../../text.js';
import { splitOpening, Unreadable } from '../notation.js';
import { poolMatters, POOLS } from '../stats.js';
import { defineEffect, effectShape } from './kind.js';
import {
  amountFlaw,
  applyPoolChange,
  POOL_FIELDS,
  poolChangeText,
  readPoolChange,
  writePoolChange,
} from './parts.js';

const pool = z.enum(POOLS).exclude(['hp']);

export const drain = defineEffect(effectShape('drain', { pool, ...POOL_FIELDS }), {
  example: 'drain stamina 1d4+S',
  guesses: ['sap', 'burn'],
  read(text) {
    const split = splitOpening(pool.options, text);
    if (!split) throw new Unreadable(`what it drains must be ${anyOf(pool.options)}`);
    return { pool: split[0], ...readPoolChange(split[1]) };
  },
  write: (effect) => `${effect.pool} ${writePoolChange(effect)}`,
  summary: (effect) => `drains ${effect.dice} ${titleCase(effect.pool)}${poolChangeText(effect)}`,
  hinders: () => true,
  lasts: ({ eachRound }) => eachRound,
  endsEarly: ({ eachRound }) => eachRound,
  flaw: (effect) => amountFlaw(effect.dice, `heal ${effect.pool}`),
  matters: (effect, settings) => poolMatters(effect.pool, settings),
  purpose: (effect) => `${titleCase(effect.pool)} drain`,
  forecast: 'as-cast',
  apply(impact, effect) {
    applyPoolChange(impact, 'drain', effect.pool, effect);
  },
});
