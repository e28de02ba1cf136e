import { z } from 'zod';
import { squareSchema } from './grid.js';
import { spellSchema } from './spell.js';

/** A3: a spell that is declared, and waits for its MP. It keeps its own copy of the spell, as a cast does. */
export const ritualSchema = z.object({
  id: z.string(),
  channelId: z.string(),
  casterId: z.string(),
  spell: spellSchema,
  boost: z.int(),
  cost: z.int(),
  /** What it is read from, if not from memory. */
  itemId: z.string().nullable(),
  targetIds: z.array(z.string()),
  scenery: z.string().nullable(),
  squares: z.array(squareSchema),
  shares: z.array(z.object({ characterId: z.string(), mp: z.int() })),
});
export type Ritual = z.infer<typeof ritualSchema>;

export const stillNeeded = ({ cost, shares }: Ritual): number =>
  shares.reduce((left, { mp }) => left - mp, cost);
