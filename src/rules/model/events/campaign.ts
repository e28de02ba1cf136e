import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { PRESET_NAMES, SETTING_NAMES } from '../settings.js';
import { event } from './parts.js';

export const CAMPAIGN_EVENTS = [
  event('preset', { preset: z.enum(PRESET_NAMES) }),
  event('setting', { name: z.enum(SETTING_NAMES), before: z.string(), after: z.string() }),
  event('homebrew', {
    how: z.enum(['created', 'updated', 'deleted', 'retired', 'restored', 'hidden', 'shown']),
    spells: z.array(z.string()),
    keptBy: z.array(who).optional(),
  }),
  event('remarks', { lines: z.array(z.string()) }),
] as const;
