import { LIMITS } from '../limits.js';
import { who, type Character } from '../model/character.js';
import { hasCondition } from '../sheet/conditions.js';
import type { Condition } from '../model/stats.js';
import type { EffectEnding } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { titleCase } from '../text.js';
import type { Effect } from '../model/effect.js';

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
  if (rounds === null && (condition === 'prone' || condition === 'dead') && hasCondition(bearer, condition))
    return;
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

export const isCondition = ({ substance }: Effect, condition: Condition): boolean =>
  substance.kind === 'condition' && substance.condition === condition;
