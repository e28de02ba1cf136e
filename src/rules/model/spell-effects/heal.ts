import { z } from 'zod';
import { titleCase } from '../../text.js';
import { splitOpening } from '../notation.js';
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

export const heal = defineEffect(effectShape('heal', { pool: z.enum(POOLS).default('hp'), ...POOL_FIELDS }), {
  example: 'heal 2d8+P',
  guesses: ['healing', 'restore', 'regain', 'regenerate', 'recover'],
  read(text) {
    const [pool, amount] = splitOpening(POOLS, text) ?? ['hp', text];
    return { pool, ...readPoolChange(amount) };
  },
  write(effect) {
    const goesWithoutSaying = effect.pool === 'hp' && !splitOpening(POOLS, effect.dice);
    return `${goesWithoutSaying ? '' : `${effect.pool} `}${writePoolChange(effect)}`;
  },
  summary: (effect) => `restores ${effect.dice} ${titleCase(effect.pool)}${poolChangeText(effect)}`,
  hinders: () => false,
  lasts: ({ eachRound }) => eachRound,
  endsEarly: ({ eachRound }) => eachRound,
  flaw: ({ dice, pool }) => amountFlaw(dice, pool === 'hp' ? 'damage' : `drain ${pool}`),
  matters: ({ pool }, settings) => poolMatters(pool, settings),
  purpose: () => 'Healing',
  forecast: 'as-cast',
  apply(impact, effect) {
    applyPoolChange(impact, 'heal', effect.pool, effect);
  },
});
