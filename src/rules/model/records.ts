import { z } from 'zod';
import { itemSchema } from './item.js';
import { partyEditsSchema, presenceSchema } from './party.js';
import { reminderSchema } from './reminder.js';
import { turnClockSchema } from './turn-clock.js';
import { settingsSchema } from './settings.js';
import { characterSchema } from './character.js';
import { spellSchema } from './spell.js';
import { castSchema, choiceSchema, storySchema } from './cast.js';
import { encounterSchema } from './encounter.js';
import { mapSchema, mapStateSchema, sceneSchema } from './map.js';
import { ritualSchema } from './ritual.js';
import { creatureSchema, savedEncounterSchema } from './creature.js';
import { partyCheckSchema, savedRollsSchema } from './rolls.js';
import { squareSchema } from './grid.js';
import { mapKeySchema } from './key.js';

/**
 * Everything that makes up a campaign's game. These shapes are stored, so a field added later needs a
 * default, and none may be renamed or narrowed.
 */
export const RECORD_SCHEMAS = {
  settings: settingsSchema,
  character: characterSchema,
  /** By user id. */
  player: z.object({ id: z.string(), activeId: z.string() }),
  spell: spellSchema,
  /** By spell id: a secret spell that has been cast openly. */
  revealedSpell: z.object({ id: z.string() }),
  creature: creatureSchema,
  savedEncounter: savedEncounterSchema,
  cast: castSchema,
  choice: choiceSchema,
  ritual: ritualSchema,
  drop: z.object({ id: z.string(), channelId: z.string(), item: itemSchema }),
  /** By channel id. */
  leyline: z.object({
    id: z.string(),
    mp: z.int(),
    maxMp: z.int(),
    dice: z.string(),
    /** W6: where it is, for as long as the channel plays on that map. */
    place: z.object({ mapId: z.string(), square: squareSchema }).optional(),
  }),
  /** What a fight left, to be claimed piece by piece. */
  loot: z.object({
    id: z.string(),
    channelId: z.string(),
    items: z.array(itemSchema),
    story: storySchema,
    /** Makes it a shop: what one of each item costs in gold pieces, by item id. */
    prices: z.record(z.string(), z.int().min(1)).optional(),
  }),
  check: partyCheckSchema,
  savedRolls: savedRollsSchema,
  encounter: encounterSchema,
  map: mapSchema,
  mapState: mapStateSchema,
  mapKey: mapKeySchema,
  scene: sceneSchema,
  presence: presenceSchema,
  party: partyEditsSchema,
  reminder: reminderSchema,
  turnClock: turnClockSchema,
};

export type Records = { [Kind in keyof typeof RECORD_SCHEMAS]: z.infer<(typeof RECORD_SCHEMAS)[Kind]> };
export type Drop = Records['drop'];
export type Loot = Records['loot'];
