import { z } from 'zod';
import { squareSchema } from './grid.js';
import { castSchema } from './cast.js';

/** Players start on the first side and NPCs on the second. */
export const SIDES = ['blue', 'red', 'green', 'yellow', 'purple', 'orange'] as const;

/** The players' side, which an NPC in the party takes too. */
export const PARTY_SIDE = 0;

/** A character's place in the turn order. */
const placeSchema = z.object({
  id: z.string(),
  initiative: z.int(),
  /** Breaks ties: whoever joined first goes first. */
  arrival: z.int().default(0),
});
export type Place = z.infer<typeof placeSchema>;

export const inTurnOrder = (a: Place, b: Place): number =>
  b.initiative - a.initiative || a.arrival - b.arrival;

const combatantSchema = placeSchema.extend({
  side: z.int(),
  square: squareSchema.nullable(),
  /** The last turn whose move they used. */
  movedIn: z.string().optional(),
  /** Only in fog: whether the party sees it. */
  sighting: z.enum(['in sight', 'out of sight']).optional(),
});
export type Combatant = z.infer<typeof combatantSchema>;

/** Its id is that of the effect, on its caster, with which it ends. */
const spellWallSchema = z.object({ id: z.string(), name: z.string(), squares: z.array(squareSchema) });

/** An area that stays. It has no squares if its centre had none. */
const zoneSchema = spellWallSchema.extend({
  cast: castSchema,
  /** By character id: the last round in which it acted on them. */
  actedIn: z.record(z.string(), z.int()),
});
export type Zone = z.infer<typeof zoneSchema>;

export const encounterSchema = z.object({
  id: z.string(),
  channelId: z.string(),
  /** 0 while people are still gathering. */
  round: z.int(),
  turnId: z.string().nullable(),
  /** How many turns have begun. A Next turn button carries it, so that a second press is seen to be stale. */
  turnCount: z.int(),
  /** In turn order. */
  combatants: z.array(combatantSchema),
  /** E1, E4: the places of those who left. They get them back on rejoining, and their effects are still counted there. */
  vacated: z.array(placeSchema).default([]),
  spellWalls: z.array(spellWallSchema).default([]),
  zones: z.array(zoneSchema).default([]),
  /** Where the saved encounter that this began as puts the party. */
  starts: z.array(squareSchema).optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;

export const placesIn = ({ combatants, vacated }: Encounter): Place[] =>
  [...combatants, ...vacated].sort(inTurnOrder);
