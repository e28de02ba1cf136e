import { z } from 'zod';
import { effectSchema } from './effect.js';
import { itemSchema } from './item.js';
import { POOLS, PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES, STATS, withinRange } from './stats.js';
import { starsSchema } from './stars.js';
import { SCHOOLS } from './schools.js';
import { attackSchema } from './attack.js';
import { ownNumberSchema } from './own-number.js';
import { LIMITS } from '../limits.js';
import { isInScope, type SpellKind } from './scope.js';

export const whoSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Null for an NPC. */
  ownerId: z.string().nullable(),
  /** An NPC that did not exist for the players when this was written. */
  hidden: z.boolean().optional(),
  /** The player who runs this NPC. On a sheet, also whoever has borrowed a player’s character. */
  runnerId: z.string().nullish(),
});
export type Who = z.infer<typeof whoSchema>;

export const knownSpellSchema = z.object({
  spellId: z.string(),
  /** A `pick` uses one of the Spells Known, a `power` one of the occupation's Spell Powers. */
  origin: z.enum(['pick', 'power', 'gained', 'learned', 'granted']),
  memorized: z.boolean(),
  /** M11: a pick that was cast or passed on in writing, and so cannot be taken back. */
  used: z.literal(true).optional(),
});
export type KnownSpell = z.infer<typeof knownSpellSchema>;

export const HIGHEST_AUTO_COUNTER = 999;
const price = z.int().min(1).max(HIGHEST_AUTO_COUNTER);
export const AUTO_TURNS = ['ask', 'if-late', 'always'] as const;

export const characterSchema = whoSchema.extend({
  hidden: z.boolean().default(false),
  /** An NPC that a GM has revealed, and so is known to players in every channel. */
  introduced: z.boolean().default(false),
  /** S6: where an NPC was made openly or has appeared. */
  channels: z.array(z.string()).default([]),
  /** The number in its name is the bot's, and is settled when the players first meet it. */
  isCopy: z.literal(true).optional(),
  runnerId: z.string().nullable().default(null),
  occupation: z.string(),
  caster: z.boolean(),
  counterTalent: z.boolean(),
  /** A number counters spells that cost at least that many MP, and `askFrom` asks about those. Cheaper ones go by. */
  autoCounter: z
    .union([z.enum(['ask', 'never', 'always']), price, z.object({ askFrom: price })])
    .default('ask'),
  /** E7, E8: when the bot plays their turn unasked. `if-late` is once the `turn-deadline` has run out. */
  autoTurn: z.enum(AUTO_TURNS).default('ask'),
  primary: z.enum(PRIMARY_ATTRIBUTES),
  secondary: z.enum(SECONDARY_ATTRIBUTES),
  /** A stat that is absent is 0. */
  stats: z.partialRecord(z.enum(STATS), z.int()),
  numbers: z.array(ownNumberSchema).default([]),
  /** Its own, as opposed to those of its weapons. */
  attacks: z.array(attackSchema).default([]),
  stars: starsSchema,
  pools: z.record(z.enum(POOLS), z.int()),
  schools: z.array(z.enum(SCHOOLS)),
  /** The magic groups that the occupation lists. */
  groups: z.array(z.string()),
  traits: z.array(z.string()),
  notes: z.string().max(LIMITS.descriptionLength).default(''),
  spells: z.array(knownSpellSchema),
  /** Spells of a level-up that is still being decided, and all that any level has offered. */
  offers: z.array(z.string()),
  pastOffers: z.array(z.string()),
  items: z.array(itemSchema),
  effects: z.array(effectSchema),
  cooldowns: z.array(z.object({ spellId: z.string(), name: z.string(), rounds: z.int() })),
  /** Casts of spells with a limit. */
  uses: z.array(z.object({ spellId: z.string(), day: z.int() })),
  day: z.int(),
  dailyActionsUsed: z.int(),
  encounterId: z.string().nullable(),
  /** The last turn whose action they used. */
  actedIn: z.string().nullable().default(null),
  /** It is hidden by fog and not by a GM, so being seen reveals it. */
  fogged: z.literal(true).optional(),
  portraitId: z.string().optional(),
});
export type Character = z.infer<typeof characterSchema>;

/** A loan is left out: it may end before this is read, and what befalls the character is not the borrower’s data. */
export const who = ({ id, name, ownerId, hidden, runnerId }: Who): Who => ({
  id,
  name,
  ownerId,
  ...(hidden ? { hidden } : ownerId === null && runnerId && { runnerId }),
});
export const isNpc = ({ ownerId }: Who): boolean => ownerId === null;

/** Whom the game waits for: whoever was handed the character, or else its owner. Null for the GMs, who also keep a hidden NPC. */
export const playerOf = ({ ownerId, runnerId = null, hidden }: Who): string | null =>
  (hidden ? null : runnerId) ?? ownerId;

/** An owner can still play a character that is lent. */
export const isPlayedBy = (character: Who, userId: string | null): boolean =>
  userId !== null && (character.ownerId === userId || playerOf(character) === userId);

export const isLent = ({ ownerId, runnerId }: Character): boolean => ownerId !== null && runnerId !== null;

export const isBorrowedBy = (character: Character, userId: string | null): boolean =>
  isLent(character) && character.runnerId === userId;

/** How many squares across it is on a map. */
export const sizeOf = (character: Pick<Character, 'stats' | 'effects'>): number =>
  withinRange('size', (character.stats.size ?? 1) + modifiersOf(character, 'size'));

/**
 * What running effects add to a number, which may be one of the table's own. A bonus for certain spells counts only
 * for such a `spell`. E5: of one spell from two casters, the stronger counts.
 */
export function modifiersOf(
  { effects }: Pick<Character, 'effects'>,
  name: string,
  spell?: SpellKind,
): number {
  let total = 0;
  let bySpell: Map<string, Map<string | null, number>> | undefined;
  for (const { substance, spellId, sourceId } of effects) {
    if (substance.kind !== 'modifier' || substance.stat.toLowerCase() !== name.toLowerCase()) continue;
    if (substance.scope !== undefined && !(spell && isInScope(substance.scope, spell))) continue;
    if (spellId === null) total += substance.amount;
    else {
      const byCaster =
        (bySpell ??= new Map<string, Map<string | null, number>>()).get(spellId) ??
        new Map<string | null, number>();
      bySpell.set(spellId, byCaster.set(sourceId, (byCaster.get(sourceId) ?? 0) + substance.amount));
    }
  }
  for (const byCaster of bySpell?.values() ?? [])
    total += [...byCaster.values()].reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  return total;
}
