import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import { CONDITION_RULES, CONDITIONS, conditionName, type Condition } from '../model/conditions.js';

export const hasCondition = (character: Character, condition: Condition): boolean =>
  character.effects.some(
    ({ substance }) => substance.kind === 'condition' && substance.condition === condition,
  );

export const isDead = (character: Character): boolean => hasCondition(character, 'dead');
export const isDown = (character: Character): boolean => character.pools.hp <= 0;

/** Each of the character's conditions once, in the registry's order. */
const conditionsOf = (character: Character): Condition[] =>
  character.effects.length ? CONDITIONS.filter((condition) => hasCondition(character, condition)) : [];

/** E4: why the character cannot cast, counter or siphon, if anything stops them. */
export function incapacity(character: Character): Condition | 'down' | undefined {
  if (isDead(character)) return 'dead';
  if (isDown(character)) return 'down';
  return conditionsOf(character).find((condition) => CONDITION_RULES[condition].incapacitates);
}

export function requireAble(character: Character, toDo: string): void {
  const state = incapacity(character);
  if (!state) return;
  throw new Refusal(
    `${character.name} is ${state} and cannot ${toDo}.`,
    (state !== 'down' && CONDITION_RULES[state].incapacitates) || '/rest',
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

/** What conditions add to a physical check, by the name of each term. */
export const physicalModifiers = (character: Character): Record<string, number> =>
  Object.fromEntries(
    conditionsOf(character)
      .flatMap((condition) => CONDITION_RULES[condition].physicalChecks ?? [])
      .map(({ name, amount }) => [name, amount]),
  );

export function requireMobile(character: Character): void {
  requireAble(character, 'move');
  for (const condition of conditionsOf(character)) {
    const { stopsMoving } = CONDITION_RULES[condition];
    if (!stopsMoving) continue;
    throw new Refusal(
      `${character.name} is ${conditionName(condition)}, and must ${stopsMoving.until} first.`,
      stopsMoving.command,
    );
  }
}

/** The share of a move that conditions leave. */
export const paceOf = (character: Character): number =>
  conditionsOf(character).reduce((share, condition) => share * (CONDITION_RULES[condition].pace ?? 1), 1);

/** Whether a condition will act on the character in the rounds to come. */
export const isWasting = (character: Character): boolean =>
  conditionsOf(character).some((condition) => 'eachRound' in CONDITION_RULES[condition]);
