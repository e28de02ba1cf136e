import { z } from 'zod';
import { GEAR_STATS } from './stats.js';
import { weaponSchema } from './attack.js';
const ITEM_KINDS = ['tome', 'scroll', 'talisman', 'spellbook', 'item', 'weapon'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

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
  bonuses: z.partialRecord(z.enum(GEAR_STATS), z.int()),
  weapon: weaponSchema.optional(),
});
export type Item = z.infer<typeof itemSchema>;
export const isBook = ({ kind }: Item): boolean => kind === 'spellbook' || kind === 'tome';
