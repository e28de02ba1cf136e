import type { SpellDesign, SpellEffect } from '../../rules/model/spell.js';

type Effect<Kind> = Extract<SpellEffect, { kind: Kind }>;
type Limit = NonNullable<SpellDesign['limit']>;

export const damage = (dice: string): Effect<'damage'> => ({ kind: 'damage', dice, eachRound: false });

export const restore = (pool: Effect<'heal'>['pool'], dice: string): Effect<'heal'> => ({
  kind: 'heal',
  pool,
  dice,
  eachRound: false,
});

export const heal = (dice: string): Effect<'heal'> => restore('hp', dice);

export const drain = (pool: Effect<'drain'>['pool'], dice: string): SpellEffect => ({
  kind: 'drain',
  pool,
  dice,
  eachRound: false,
});

export const eachRound = (effect: Effect<'damage' | 'heal'>): SpellEffect => ({ ...effect, eachRound: true });

export const modify = (stat: Effect<'modify'>['stat'], dice: string): SpellEffect => ({
  kind: 'modify',
  stat,
  dice,
});

export const condition = (name: Effect<'condition'>['condition']): SpellEffect => ({
  kind: 'condition',
  condition: name,
});

export const cure = (name: Effect<'cure'>['condition']): SpellEffect => ({ kind: 'cure', condition: name });

export const save = (stat: string, dice: string): SpellEffect => ({ kind: 'save', stat, dice });
export const mark = (label: string): SpellEffect => ({ kind: 'mark', label });
export const summon = (dice: string, creature: string): SpellEffect => ({ kind: 'summon', dice, creature });

const withDice =
  (kind: 'shield' | 'push' | 'pull' | 'teleport' | 'wall') =>
  (dice: string): SpellEffect => ({ kind, dice });
export const shield = withDice('shield');
export const push = withDice('push');
export const pull = withDice('pull');
export const teleport = withDice('teleport');
export const wall = withDice('wall');

export const halfIfSaved = (effect: Effect<'damage'>): SpellEffect => ({ ...effect, halfIfSaved: true });
export const onCaster = (effect: SpellEffect): SpellEffect => ({ ...effect, onCaster: true });
export const when = (outcome: SpellEffect['when'], effect: SpellEffect): SpellEffect => ({
  ...effect,
  when: outcome,
});

export const INTERRUPT: SpellEffect = { kind: 'interrupt' };
export const ANTI_MAGIC: SpellEffect = { kind: 'anti-magic' };
export const DISPEL: SpellEffect = { kind: 'dispel' };

export const perDay = (uses: number): Limit => ({ uses, per: 'day' });
export const perWeek = (uses: number): Limit => ({ uses, per: 'week' });

export const untilSaved = (effect: SpellEffect): SpellEffect => ({ ...effect, untilSaved: true });
export const untilDamaged = (effect: SpellEffect): SpellEffect => ({ ...effect, untilDamaged: true });
export const against = (name: string, effect: SpellEffect): SpellEffect => ({ ...effect, trait: { name } });
