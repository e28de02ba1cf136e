import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { PRESET_NAMES, SETTING_NAMES, SWITCHES } from '../settings.js';
import { DETAIL, GMS, TABLE } from './audience.js';
import { event } from './parts.js';

const switches = z.array(z.enum(SWITCHES));

export const CAMPAIGN_EVENTS = [
  event(
    'preset',
    { preset: z.enum(PRESET_NAMES), turned: z.object({ on: switches, off: switches }).optional() },
    TABLE,
  ),
  event('setting', { name: z.enum(SETTING_NAMES), before: z.string(), after: z.string() }, TABLE),
  event(
    'homebrew',
    {
      how: z.enum(['created', 'updated', 'deleted', 'retired', 'restored', 'hidden', 'shown']),
      spells: z.array(z.string()),
      keptBy: z.array(who).optional(),
    },
    GMS,
  ),
  /** Spells were saved that name a creature or a spell which the campaign lacks. */
  event(
    'names-missing',
    {
      missing: z.array(
        z.object({ spell: z.string(), kind: z.enum(['creature', 'spell']), name: z.string() }),
      ),
    },
    GMS,
  ),
  /** Only in the history of data versions 1 and 2. */
  event('remarks', { lines: z.array(z.string()) }, DETAIL),
] as const;
