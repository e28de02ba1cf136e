import { z } from 'zod';

export const SWITCHES = [
  'mana',
  'counterspell',
  'requirements',
  'memory',
  'speeds',
  'cooldowns',
  'stars',
  'resistance',
  'attacks-start-combat',
  'dabbling',
] as const;
export type Switch = (typeof SWITCHES)[number];

export const PRESET_NAMES = ['blended', 'fourth-crusade', 'mage-wars'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const FOURTH_CRUSADE: Switch[] = ['mana', 'counterspell'];
const MAGE_WARS: Switch[] = ['requirements', 'memory', 'speeds', 'cooldowns', 'stars', 'resistance'];

/** The switches that each preset turns on. */
export const PRESETS: Record<PresetName, readonly Switch[]> = {
  blended: [...FOURTH_CRUSADE, ...MAGE_WARS],
  'fourth-crusade': FOURTH_CRUSADE,
  'mage-wars': [...MAGE_WARS, 'attacks-start-combat'],
};

export const CLOCKS = ['story', 'real'] as const;
export const PACES = ['live', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** The counter window that each pace sets, in seconds. */
export const PACE_WINDOWS: Record<Pace, number> = { live: 20, slow: 12 * 3600 };

export const settingsSchema = z.object({
  id: z.literal('settings').default('settings'),
  preset: z.enum(PRESET_NAMES).default('blended'),
  switches: z.array(z.enum(SWITCHES)).default([...PRESETS.blended]),
  'gm-role': z.string().nullable().default(null),
  clock: z.enum(CLOCKS).default('story'),
  pace: z.enum(PACES).default('live'),
  'counter-window': z.int().default(PACE_WINDOWS.live),
  /** In seconds; null for none. */
  reminder: z
    .int()
    .nullable()
    .default(6 * 3600),
  /** In seconds; null for none. */
  'turn-deadline': z.int().nullable().default(null),
  'check-dice': z.string().default('1d20'),
  /** W4: a built-in number's key, or the name of one of the table's own. */
  'search-with': z.string().default('intuition'),
  'cooldown-slots': z.int().default(3),
  'long-rest-heals': z.boolean().default(true),
  sacrifice: z.boolean().default(true),
  'gm-approval': z.boolean().default(false),
  'powers-by-occupation': z.boolean().default(false),
  'gm-only-sheets': z.boolean().default(false),
  'strict-turns': z.boolean().default(false),
  growth: z.boolean().default(true),
  hiddenSpells: z.array(z.string()).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;
export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});

export const HOUSE_TOGGLES = [
  'long-rest-heals',
  'sacrifice',
  'gm-approval',
  'powers-by-occupation',
  'gm-only-sheets',
  'strict-turns',
  'growth',
] as const;
export const HOUSE_SETTINGS = [
  'gm-role',
  'clock',
  'pace',
  'counter-window',
  'reminder',
  'turn-deadline',
  'check-dice',
  'search-with',
  'cooldown-slots',
  ...HOUSE_TOGGLES,
] as const;
export const SETTING_NAMES = [...SWITCHES, ...HOUSE_SETTINGS] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

export const isOn = (settings: Settings, rule: Switch): boolean =>
  settings.switches.includes(rule) && (rule !== 'counterspell' || settings.switches.includes('mana'));

export const matchesPreset = (settings: Settings): boolean =>
  SWITCHES.every((rule) => settings.switches.includes(rule) === PRESETS[settings.preset].includes(rule));
