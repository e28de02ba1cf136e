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
  event('remarks', { lines: z.array(z.string()) }, DETAIL),
] as const;
