import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import { CONDITION_RULES, CONDITIONS, conditionName, type Condition } from '../model/conditions.js';
import type { Act, Ban } from '../model/conditions/rules.js';

export const hasCondition = (character: Character, condition: Condition): boolean =>
  character.effects.some(
    ({ substance }) => substance.kind === 'condition' && substance.condition === condition,
  );

export const isDead = (character: Character): boolean => hasCondition(character, 'dead');
export const isDown = (character: Character): boolean => character.pools.hp <= 0;
export const hasFallen = (character: Character): boolean => isDown(character) || isDead(character);

/** Each of the character's conditions once, in the registry's order. */
const conditionsOf = (character: Character): Condition[] =>
  character.effects.length ? CONDITIONS.filter((condition) => hasCondition(character, condition)) : [];

/** E4: what keeps the character from this act, if anything does. */
export function banOn(character: Character, act: Act): (Ban & { state: string }) | undefined {
  if (isDown(character) && !isDead(character)) return { state: 'down', command: '/rest' };
  // The gravest conditions are last in the registry.
  for (const condition of conditionsOf(character).reverse()) {
    const ban = CONDITION_RULES[condition].forbids?.(act);
    if (ban) return { ...ban, state: conditionName(condition) };
  }
  return undefined;
}

/** The word for what keeps the character from this act, or by default from doing anything. */
export const incapacity = (character: Character, act: Act = 'act'): string | undefined =>
  banOn(character, act)?.state;

export function requireAble(character: Character, act: Act, toDo: string = act): void {
  const ban = banOn(character, act);
  if (!ban) return;
  const ending = ban.until ? `, and must ${ban.until} first` : ` and cannot ${toDo}`;
  throw new Refusal(`${character.name} is ${ban.state}${ending}.`, ban.command);
}

/** E5: the condition that leaves the character open to every attack, if they have one. */
export const defenselessBy = (character: Character): Condition | undefined =>
  conditionsOf(character).findLast((condition) => CONDITION_RULES[condition].defenseless);

function requireOutOfCombat(character: Character, toDo: string): void {
  if (character.encounterId)
    throw new Refusal(`${character.name} cannot ${toDo} in combat.`, '/encounter show');
}

/** For what takes both a clear head and time. */
export function requireDowntime(character: Character, toDo: string): void {
  requireAble(character, 'act', toDo);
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
  requireAble(character, 'walk', 'move');
}

/** The share of a move that conditions leave. */
export const paceOf = (character: Character): number =>
  conditionsOf(character).reduce((share, condition) => share * (CONDITION_RULES[condition].pace ?? 1), 1);

/** Whether a condition will act on the character in the rounds to come. */
export const isWasting = (character: Character): boolean =>
  conditionsOf(character).some((condition) => 'eachRound' in CONDITION_RULES[condition]);
