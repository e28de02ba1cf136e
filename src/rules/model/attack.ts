import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { nameSchema } from '../text.js';
import { formulaSchema } from './formula.js';

export const REACH = [1, LIMITS.mapSide] as const;
export const ATTACK_BONUS = [-99, 99] as const;

/** A1: what a weapon, or a creature's own attack, does. */
export const weaponSchema = z.object({
  damage: formulaSchema.max(LIMITS.damageLength),
  /** In squares. */
  reach: z.int().min(REACH[0]).max(REACH[1]),
  /** Added to the roll to hit. */
  bonus: z.int().min(ATTACK_BONUS[0]).max(ATTACK_BONUS[1]),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const attackSchema = weaponSchema.extend({ name: nameSchema });
export type Attack = z.infer<typeof attackSchema>;
