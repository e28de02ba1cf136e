import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { lootSchema } from './creature.js';
import { squareSchema, type Square } from './grid.js';
import { EDGES } from './map.js';
import { spellDesignSchema } from './spell.js';
import { FINDS, type Find } from './finds.js';

/** A secret door fills its square, or is on one edge of it. */
export const DOOR_PLACES = ['square', ...EDGES] as const;
/** What `/map wall` calls it. */
export const SECRET_DOOR = 'secret-door';
export const DIFFICULTIES = [1, 100] as const;
export const LEYLINE_MP = [1, 9999] as const;

const prose = z.string().max(LIMITS.keyTextLength);
const within = ([lowest, highest]: readonly [number, number]) => z.int().min(lowest).max(highest).nullable();

/** What a GM has prepared for one square. */
export const keyDesignSchema = z.object({
  square: squareSchema,
  /** Read out to the table. */
  text: prose,
  /** For GMs alone. */
  note: prose,
  trap: spellDesignSchema.nullable(),
  treasure: z.array(lootSchema).max(LIMITS.itemsInTreasure),
  /** The MP of a leyline. */
  leyline: within(LEYLINE_MP),
  door: z.enum(DOOR_PLACES).nullable(),
  /** All of it is hidden until a search reaches this. A trap acts all the same. */
  difficulty: within(DIFFICULTIES),
});
export type KeyDesign = z.infer<typeof keyDesignSchema>;

/** A search has found it, its text has been read, its trap has sprung, its treasure and leyline are given out. */
const STEPS = ['found', 'read', 'sprung', 'taken'] as const;
export type KeyStep = (typeof STEPS)[number];

const entrySchema = keyDesignSchema.extend({
  done: z.array(z.enum(STEPS)).max(STEPS.length),
  /** What a search showed the party here, less what they have taken since. */
  shown: z.array(z.enum(FINDS)).max(FINDS.length),
});
export type KeyEntry = z.infer<typeof entrySchema>;

/** By map id. It is a record of its own so that no change to it touches what players are shown. */
export const mapKeySchema = z.object({
  id: z.string(),
  entries: z.array(entrySchema).max(LIMITS.keyedSquares),
  /** W4: the squares that each of the latest searchers has covered, as a `SquareSet`'s text. */
  searched: z
    .array(z.object({ id: z.string(), squares: z.string().max(LIMITS.mapSide ** 2) }))
    .max(LIMITS.combatants),
});
export type MapKey = z.infer<typeof mapKeySchema>;

export const blankEntry = (square: Square): KeyEntry => ({
  square,
  text: '',
  note: '',
  trap: null,
  treasure: [],
  leyline: null,
  door: null,
  difficulty: null,
  done: [],
  shown: [],
});

/** What is still there to be found. */
export const findsIn = ({ trap, door, treasure, leyline, done }: KeyEntry): Find[] =>
  FINDS.filter(
    (find) =>
      ({
        trap: trap && !done.includes('sprung'),
        door,
        treasure: treasure.length && !done.includes('taken'),
        leyline: leyline && !done.includes('taken'),
      })[find],
  );

export const isConcealed = ({ difficulty, done }: KeyEntry): boolean =>
  difficulty !== null && !done.includes('found');

export const isArmed = ({ trap, done, shown }: KeyEntry): boolean =>
  trap !== null && !done.includes('sprung') && !shown.includes('trap');

export const isEmpty = ({ text, note, trap, treasure, leyline, door }: KeyDesign): boolean =>
  !text && !note && !trap && !treasure.length && !leyline && !door;
