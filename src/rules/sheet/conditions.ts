import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import type { Condition } from '../model/stats.js';

export const hasCondition = (character: Character, condition: Condition): boolean =>
  character.effects.some(
    ({ substance }) => substance.kind === 'condition' && substance.condition === condition,
  );

export const isDead = (character: Character): boolean => hasCondition(character, 'dead');
export const isDown = (character: Character): boolean => character.pools.hp <= 0;

/** E4: why the character cannot cast, counter or siphon, if anything stops them. */
export function incapacity(character: Character): 'dead' | 'down' | 'helpless' | 'unconscious' | undefined {
  if (isDead(character)) return 'dead';
  if (isDown(character)) return 'down';
  return (['helpless', 'unconscious'] as const).find((condition) => hasCondition(character, condition));
}

export function requireAble(character: Character, toDo: string): void {
  const state = incapacity(character);
  if (!state) return;
  throw new Refusal(
    `${character.name} is ${state} and cannot ${toDo}.`,
    state === 'down' || state === 'unconscious' ? '/rest' : '/gm clear',
  );
}

function requireOutOfCombat(character: Character, toDo: string): void {
  if (character.encounterId)
    throw new Refusal(`${character.name} cannot ${toDo} in combat.`, '/encounter show');
}

/** For what takes both a clear head and time. */
export function requireDowntime(character: Character, toDo: string): void {
  requireAble(character, toDo);
  requireOutOfCombat(character, toDo);
}

/** Severe Illness takes 5 from physical checks. */
export const illnessPenalty = (character: Character): number =>
  hasCondition(character, 'severe-illness') ? -5 : 0;
