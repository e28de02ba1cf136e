export const COMBAT_TYPES = ['physical', 'mystical', 'effect'] as const;
export const SPELL_TYPES = [...COMBAT_TYPES, 'aura', 'elemental'] as const;
export type SpellType = (typeof SPELL_TYPES)[number];
