import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { squareSchema as square } from '../grid.js';
import { DOOR_STATES, EDGES, FOG_STATES, WALL_CHANGES } from '../map.js';
import { GMS, SHEET, TABLE } from './audience.js';
import { event } from './parts.js';

const doorState = z.enum(DOOR_STATES);

export const MAP_EVENTS = [
  /** `map` is null for the blank grid. */
  event(
    'map-used',
    {
      map: z
        .object({ name: z.string(), columns: z.int(), rows: z.int(), walls: z.int(), doors: z.int() })
        .nullable(),
      fog: z.boolean(),
    },
    GMS,
  ),
  event('map-deleted', { name: z.string() }, GMS),
  event('taken-off-map', { who }, TABLE),
  event('fog', { state: z.enum(FOG_STATES) }, TABLE),
  event('fogged', { who }, GMS),
  event(
    'walls-changed',
    {
      change: z.enum(WALL_CHANGES),
      from: square,
      to: square,
      edge: z.enum(EDGES).nullable(),
    },
    GMS,
  ),
  /** A file's open portals, which one editor means as windows and another as doors. */
  event('windows-read', { mapId: z.string(), count: z.int() }, GMS),
  event('windows-made-doors', { count: z.int() }, GMS),
  /** `who` is null for a GM. */
  event(
    'door',
    {
      who: who.nullable(),
      at: square,
      before: doorState,
      after: doorState,
    },
    TABLE,
  ),
  event('portrait', { who, removed: z.boolean() }, SHEET),
] as const;
