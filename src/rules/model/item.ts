import { z } from 'zod';
import { POOLS } from './stats.js';
import { weaponSchema } from './attack.js';
import { LIMITS } from '../limits.js';
import { formulaProblem } from '../dice/index.js';
import { bonusesSchema } from './bonuses.js';
const ITEM_KINDS = ['tome', 'scroll', 'talisman', 'spellbook', 'item', 'weapon', 'plain', 'potion'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

const potionSchema = z.object({
  /** Dice, for how much of `pool` it gives back. */
  restores: z
    .string()
    .max(LIMITS.damageLength)
    .refine((dice) => !formulaProblem(dice), 'cannot be rolled')
    .nullable(),
  pool: z.enum(POOLS),
  /** They last for `rounds`. */
  bonuses: bonusesSchema(z.int().min(-100).max(100)),
  rounds: z.int().min(1).max(LIMITS.longestRounds),
});
export type Potion = z.infer<typeof potionSchema>;

/** An item lives inside its owner's record, or a drop's, so it can never have two owners. */
export const itemSchema = z.object({
  id: z.string(),
  kind: z.enum(ITEM_KINDS),
  name: z.string(),
  carried: z.enum(['pack', 'hand', 'worn']),
  spellIds: z.array(z.string()),
  /** M9: those of its spells that a player wrote down. */
  penned: z.array(z.string()).optional(),
  /** How many spells it can hold. */
  capacity: z.int(),
  /** A tome's minimum check, or a scroll's difficulty. */
  minimum: z.int(),
  mp: z.int(),
  maxMp: z.int(),
  /** They count while the item is worn or in hand. */
  bonuses: bonusesSchema(z.int()),
  weapon: weaponSchema.optional(),
  potion: potionSchema.optional(),
  /** Of plain things and potions. Absent, it is 1. */
  count: z.int().min(1).max(LIMITS.ofOneThing).optional(),
  description: z.string().max(LIMITS.itemDescriptionLength).optional(),
});
export type Item = z.infer<typeof itemSchema>;
export const isBook = ({ kind }: Item): boolean => kind === 'spellbook' || kind === 'tome';
