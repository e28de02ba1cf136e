import { z } from 'zod';
import { squareSchema } from './grid.js';
import { effectDetailsSchema } from './effect.js';
import { castSchema } from './cast.js';

/** Players start on the first side and NPCs on the second. */
export const SIDES = ['blue', 'red', 'green', 'yellow', 'purple', 'orange'] as const;

/** The players' side, which an NPC in the party takes too. */
export const PARTY_SIDE = 0;
export const ENEMY_SIDE = 1;

/** A character's place in the turn order. */
const turnSlotSchema = z.object({
  id: z.string(),
  initiative: z.int(),
  /** Breaks ties: whoever joined first goes first. */
  arrival: z.int().default(0),
});
export type TurnSlot = z.infer<typeof turnSlotSchema>;

export const inTurnOrder = (a: TurnSlot, b: TurnSlot): number =>
  b.initiative - a.initiative || a.arrival - b.arrival;

/** Where a character stands. Its id is the character's. */
const tokenSchema = z.object({
  id: z.string(),
  side: z.int(),
  square: squareSchema.nullable(),
  /** Only in fog: whether the party sees it. */
  sighting: z.enum(['in sight', 'out of sight']).optional(),
});
export type Token = z.infer<typeof tokenSchema>;

const combatantSchema = turnSlotSchema.extend({
  ...tokenSchema.shape,
  /** The last turn whose move they used. */
  movedIn: z.string().optional(),
  /** Only in fog: where an opponent last saw them, as far as the table can tell. Auto looks for them there. */
  lastSeen: squareSchema.optional(),
});
export type Combatant = z.infer<typeof combatantSchema>;

/** Its id is that of the effect, on its caster, with which it ends. */
const spellWallSchema = z.object({ id: z.string(), name: z.string(), squares: z.array(squareSchema) });

/** An area that stays. It has no squares if its centre had none. */
const zoneSchema = spellWallSchema.extend({
  cast: castSchema,
  /** By character id: the last round in which it acted on them. */
  actedIn: z.record(z.string(), z.int()),
  /** What ended as someone left it, and comes back if they return before it acts on them again. */
  lifted: z.array(z.object({ characterId: z.string(), substance: effectDetailsSchema })).optional(),
});
export type Zone = z.infer<typeof zoneSchema>;

export const encounterSchema = z.object({
  id: z.string(),
  channelId: z.string(),
  /** W1: no fight is on. The record then only keeps what is on the channel's map. */
  exploring: z.literal(true).optional(),
  /** 0 while people are still gathering. */
  round: z.int(),
  turnId: z.string().nullable(),
  /** How many turns have begun. A Next turn button carries it, so that a second press is seen to be stale. */
  turnCount: z.int(),
  /** In turn order. */
  combatants: z.array(combatantSchema),
  /** W3: those who are on the map and not in a fight. */
  bystanders: z.array(tokenSchema).default([]),
  /** E1, E4: the places of those who left. They get them back on rejoining, and their effects are still counted there. */
  vacated: z.array(turnSlotSchema).default([]),
  spellWalls: z.array(spellWallSchema).default([]),
  zones: z.array(zoneSchema).default([]),
  /** Where the saved encounter that this began as puts the party. */
  starts: z.array(squareSchema).optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** The same record, where it is read for its tokens, zones and walls, and a fight may or may not be on. */
export type Stage = Encounter;

export const tokensOn = ({ combatants, bystanders }: Stage): Token[] => [...combatants, ...bystanders];

export const placesIn = ({ combatants, vacated }: Encounter): TurnSlot[] =>
  [...combatants, ...vacated].sort(inTurnOrder);
