import { z } from 'zod';
import { LIMITS } from '../limits.js';

/** Walls are measured in thousandths of a square, so that geometry on them is exact. */
export const UNIT = 1000;

// A campaign's file may hold anything, so these shapes check the limits themselves.
const side = z.int().min(1).max(LIMITS.mapSide);
const isCoordinate = (value: unknown): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LIMITS.mapSide * UNIT;
const squareSet = z.string().max(LIMITS.mapSide ** 2);

/** x and y of one end, then of the other, from the top left corner of A1. */
export type Segment = [number, number, number, number];
/** One plain check, which is much quicker than a tuple, since a map has thousands. */
const segmentSchema = z.custom<Segment>(
  (value) => Array.isArray(value) && value.length === 4 && value.every(isCoordinate),
  `Expected four whole numbers from 0 to ${LIMITS.mapSide * UNIT}`,
);

export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

const doorSchema = z.object({
  line: segmentSchema,
  state: z.enum(DOOR_STATES),
  /** How the party remembers it, if it has since been opened or closed out of their sight. */
  lastSeen: z.enum(DOOR_STATES).optional(),
});
export type Door = z.infer<typeof doorSchema>;

/** What is built. It is large and seldom changes, so what play changes is kept in `mapStateSchema`. */
export const mapSchema = z.object({
  id: z.string(),
  name: z.string(),
  columns: side,
  rows: side,
  pictureId: z.string().nullable(),
  walls: z.array(segmentSchema).max(LIMITS.wallsPerMap),
  /** K4: they stop all that a wall does, but sight. They count among a map's doors. */
  windows: z.array(segmentSchema).max(LIMITS.doorsPerMap).optional(),
  /** The squares that are wall throughout, as a `SquareSet`'s text. */
  solid: squareSet,
});
export type GameMap = z.infer<typeof mapSchema>;

/** By map id. */
export const mapStateSchema = z.object({
  id: z.string(),
  doors: z.array(doorSchema).max(LIMITS.doorsPerMap),
  /** The squares that the party has seen through fog, as a `SquareSet`'s text. */
  seen: squareSet,
});
export type MapState = z.infer<typeof mapStateSchema>;

/** By channel id: the map that is played on there. */
export const sceneSchema = z.object({ id: z.string(), mapId: z.string().nullable(), fog: z.boolean() });
export type Scene = z.infer<typeof sceneSchema>;

/** A map as a file or a typed plan describes it. */
export const layoutSchema = mapSchema
  .pick({ columns: true, rows: true, walls: true, windows: true, solid: true })
  .extend({ doors: mapStateSchema.shape.doors });
export type MapLayout = z.infer<typeof layoutSchema>;

export const FOG_STATES = ['on', 'off', 'reset'] as const;
export const WALL_KINDS = ['wall', 'door', 'window'] as const;
export const WALL_CHANGES = [...WALL_KINDS, 'remove'] as const;
export const EDGES = ['north', 'east', 'south', 'west'] as const;
