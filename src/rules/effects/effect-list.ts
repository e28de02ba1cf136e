import { LIMITS } from '../limits.js';
import { who, type Character } from '../model/character.js';
import { hasCondition } from '../sheet/conditions.js';
import type { EffectEnding } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { titleCase } from '../text.js';
import type { Effect } from '../model/effect.js';
import { CONDITION_RULES, CONDITIONS, type Condition } from '../model/conditions.js';
import type { Pool } from '../model/stats.js';

type NewEffect = Pick<Effect, 'name' | 'substance' | 'rounds'> &
  Partial<Pick<Effect, 'spellId' | 'sourceId'>>;

export function addEffect(
  game: RulesContext,
  bearer: Character,
  { name, substance, rounds, spellId = null, sourceId = null }: NewEffect,
): void {
  // A spell that is landing can no longer be refused, so at the limit the oldest effect gives way.
  // Conditions go last, or a heap of blessings would cure them.
  if (bearer.effects.length >= LIMITS.effectsPerCharacter) {
    const oldest =
      bearer.effects.find(({ substance }) => substance.kind !== 'condition') ??
      bearer.effects.find((effect) => !isCondition(effect, 'dead'));
    endEffects(game, bearer, (effect) => effect === oldest, 'crowded-out');
  }
  bearer.effects.push({
    id: game.newId(),
    name,
    substance,
    rounds,
    spellId,
    sourceId,
    since: game.now,
    channelId: game.channelId,
  });
  game.emit({ type: 'effect-began', who: who(bearer), name, substance, rounds });
}

export function addCondition(
  game: RulesContext,
  bearer: Character,
  condition: Condition,
  details: Partial<Omit<NewEffect, 'substance'>> = {},
): void {
  const { rounds = null, name = titleCase(condition) } = details;
  if (rounds === null && CONDITION_RULES[condition].mundane && hasCondition(bearer, condition)) return;
  addEffect(game, bearer, { ...details, name, rounds, substance: { kind: 'condition', condition } });
}

/** Returns how many ended. */
export function endEffects(
  game: RulesContext,
  bearer: Character,
  test: (effect: Effect) => boolean,
  why: EffectEnding,
): number {
  const ending = bearer.effects.filter(test);
  bearer.effects = bearer.effects.filter((effect) => !ending.includes(effect));
  for (const { name, substance } of ending)
    game.emit({ type: 'effect-ended', who: who(bearer), name, substance, why });
  return ending.length;
}

export const endConditions = (
  game: RulesContext,
  bearer: Character,
  condition: Condition,
  why: EffectEnding,
): number => endEffects(game, bearer, (effect) => isCondition(effect, condition), why);

/** Ends the conditions that a rest cures or, with `pool`, those that a rise in it does. */
export function recoverFromConditions(game: RulesContext, bearer: Character, pool?: Pool): void {
  // Backwards, so that one comes to before standing up.
  for (const condition of CONDITIONS.toReversed()) {
    const { recovery } = CONDITION_RULES[condition];
    if (recovery && (!pool || recovery.pool === pool)) endConditions(game, bearer, condition, recovery.why);
  }
}

export const isCondition = ({ substance }: Effect, condition: Condition): boolean =>
  substance.kind === 'condition' && substance.condition === condition;
