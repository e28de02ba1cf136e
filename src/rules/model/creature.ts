import { z } from 'zod';
import { formulaProblem } from '../dice/index.js';
import { LIMITS } from '../limits.js';
import { nameSchema } from '../text.js';
import { characterSchema } from './character.js';
import { squareSchema } from './grid.js';
import { itemSchema } from './item.js';
import { SIDES } from './encounter.js';
import { statRange, STATS } from './stats.js';

// A campaign's file may hold anything, so these shapes check the limits themselves.

export const lootSchema = itemSchema.omit({ id: true }).extend({
  /** Rolled for each NPC, in place of a count. */
  countDice: z
    .string()
    .refine((dice) => !formulaProblem(dice))
    .optional(),
});
export type Loot = z.infer<typeof lootSchema>;

const sheet = characterSchema.shape;

/** What NPCs are made from: a sheet without anything that play changes. */
export const creatureDesignSchema = characterSchema
  .pick({
    occupation: true,
    caster: true,
    counterTalent: true,
    autoCounter: true,
    primary: true,
    secondary: true,
    stars: true,
    schools: true,
    groups: true,
    traits: true,
    notes: true,
    portraitId: true,
  })
  .extend({
    name: nameSchema,
    stats: sheet.stats.refine((stats) =>
      STATS.every((stat) => {
        const [lowest, highest] = statRange(stat);
        const value = stats[stat] ?? lowest;
        return value >= lowest && value <= highest;
      }),
    ),
    numbers: sheet.numbers.unwrap().max(LIMITS.numbersPerCharacter),
    attacks: sheet.attacks.unwrap().max(LIMITS.attacksPerCharacter),
    spells: sheet.spells.max(LIMITS.spellsPerCharacter),
    items: z.array(lootSchema).max(LIMITS.itemsPerCharacter),
  });
export type CreatureDesign = z.infer<typeof creatureDesignSchema>;

/** An entry of the bestiary. */
export const creatureSchema = creatureDesignSchema.extend({ id: z.string() });
export type Creature = z.infer<typeof creatureSchema>;

const placeSchema = z.object({
  /** Who stood there when it was saved. From the workbench, an id of its own for an NPC, and empty for a mark. */
  characterId: z.string(),
  side: z
    .int()
    .min(0)
    .max(SIDES.length - 1),
  square: squareSchema.nullable(),
});
export type SavedPlace = z.infer<typeof placeSchema>;

export const savedEncounterSchema = z.object({
  id: z.string(),
  name: nameSchema,
  mapId: z.string().nullable(),
  fog: z.boolean(),
  /** Each different sheet once. They are copies, so no later change to an NPC or the bestiary spoils them. */
  creatures: z.array(creatureDesignSchema).max(LIMITS.combatants),
  npcs: z
    .array(
      placeSchema.extend({
        creature: z.int().min(0),
        name: nameSchema,
        hidden: z.boolean(),
        /** Its `auto-turn` is `always`. */
        onAuto: z.literal(true).optional(),
        /** It is left out for a party of fewer. */
        minParty: z.int().min(2).max(LIMITS.combatants).optional(),
      }),
    )
    .max(LIMITS.combatants),
  party: z.array(placeSchema).max(LIMITS.combatants),
});
export type SavedEncounter = z.infer<typeof savedEncounterSchema>;
export type SavedNpc = SavedEncounter['npcs'][number];
