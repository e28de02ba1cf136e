import { LIMITS } from '../limits.js';
import { who, type Character } from '../model/character.js';
import { hasCondition } from '../sheet/conditions.js';
import type { EffectEnding } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { titleCase } from '../text.js';
import type { Effect } from '../model/effect.js';
import { CONDITION_RULES, CONDITIONS, type Condition } from '../model/conditions.js';
import type { Pool } from '../model/stats.js';
import { rulesOf } from '../model/effect-kinds.js';
import { withinMaximums } from '../sheet/maximums.js';
import { findSpell } from '../spells/catalog.js';
import { changesSize, shiftToFit } from '../scene/growing.js';
import { expendable } from './effect-limit.js';

type NewEffect = Pick<Effect, 'name' | 'substance' | 'rounds'> &
  Partial<Pick<Effect, 'spellId' | 'sourceId'>>;

export function addEffect(
  game: RulesContext,
  bearer: Character,
  { name, substance, rounds, spellId = null, sourceId = null }: NewEffect,
): Effect {
  // Those who can be refused have asked for room. Death and mishaps cannot wait for it, and go past the limit.
  if (bearer.effects.length >= LIMITS.effectsPerCharacter) {
    const [oldest] = expendable(game, bearer);
    endEffects(game, bearer, (each) => each === oldest, 'crowded-out');
  }
  const effect: Effect = {
    id: game.newId(),
    name,
    substance,
    rounds,
    spellId,
    sourceId,
    since: game.now,
    channelId: game.channelId,
  };
  game.emit({ type: 'effect-began', who: who(bearer), name, substance, rounds });
  withinMaximums(game, bearer, () => bearer.effects.push(effect));
  if (changesSize(substance)) shiftToFit(game, bearer);
  // E5: nobody concentrates while helpless.
  if (substance.kind === 'condition' && CONDITION_RULES[substance.condition].defenseless)
    endEffects(game, bearer, (each) => each.substance.kind === 'concentration', 'unsustained');
  return effect;
}

export function addCondition(
  game: RulesContext,
  bearer: Character,
  condition: Condition,
  details: Partial<Omit<NewEffect, 'substance'>> = {},
): void {
  const { rounds = null, name = titleCase(condition) } = details;
  const isFull = bearer.effects.length >= LIMITS.effectsPerCharacter;
  const addsNothing = isFull || (rounds === null && CONDITION_RULES[condition].mundane);
  if (addsNothing && hasCondition(bearer, condition)) return;
  addEffect(game, bearer, { ...details, name, rounds, substance: { kind: 'condition', condition } });
  if (condition === 'dead') endSustained(game, bearer);
}

/** Returns how many ended. */
export function endEffects(
  game: RulesContext,
  bearer: Character,
  test: (effect: Effect) => boolean,
  why: EffectEnding,
): number {
  const ending = bearer.effects.filter(test);
  if (!ending.length) return 0;
  for (const { name, substance } of ending)
    game.emit({ type: 'effect-ended', who: who(bearer), name, substance, why });
  withinMaximums(game, bearer, () => {
    bearer.effects = bearer.effects.filter((effect) => !ending.includes(effect));
  });
  if (ending.some(({ substance }) => changesSize(substance))) shiftToFit(game, bearer);
  for (const effect of ending) release(game, bearer, effect, why);
  return ending.length;
}

/** Ends what an effect on a caster stood for. Summoned creatures go when the action is done. */
function release(
  game: RulesContext,
  caster: Character,
  { id, spellId, substance }: Effect,
  why: EffectEnding,
): void {
  if (substance.kind === 'concentration') endSpells(game, caster, (other) => other === spellId, why);
  if (substance.kind !== 'zone' && substance.kind !== 'wall') return;
  // Between fights it may end while its caster is busy in another channel.
  const [stage] = game.records.encounter.filter(({ zones, spellWalls }) =>
    [...zones, ...spellWalls].some((each) => each.id === id),
  );
  if (!stage) return;
  stage.zones = stage.zones.filter((zone) => zone.id !== id);
  const isHeld = (effect: Effect): boolean => effect.spellId === spellId && isHeldByZone(effect, caster.id);
  const isLast = !caster.effects.some(
    (other) => other.spellId === spellId && other.substance.kind === 'zone',
  );
  if (substance.kind === 'zone' && isLast)
    for (const bearer of game.records.character.filter(({ effects }) => effects.some(isHeld)))
      endEffects(game, bearer, isHeld, why);
  stage.spellWalls = stage.spellWalls.filter((wall) => wall.id !== id);
}

/** Ends some of a caster's spells, on everyone. */
export function endSpells(
  game: RulesContext,
  caster: Character,
  test: (spellId: string) => boolean,
  why: EffectEnding,
): void {
  const matches = ({ sourceId, spellId }: Effect): boolean =>
    sourceId === caster.id && spellId !== null && test(spellId);
  for (const bearer of game.records.character.filter(({ effects }) => effects.some(matches)))
    endEffects(game, bearer, matches, why);
}

/** E4: the auras, zones, summons and concentration of someone dead or down end. */
export function endSustained(game: RulesContext, caster: Character): void {
  endEffects(game, caster, ({ substance }) => rulesOf(substance).sustained === true, 'unsustained');
  endSpells(game, caster, (id) => findSpell(game, id)?.types.includes('aura') === true, 'unsustained');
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

/** Whether one spell of one caster's left both. A GM's effects go by their name. */
export const isFrom = (source: Pick<Effect, 'name' | 'spellId' | 'sourceId'>, effect: Effect): boolean =>
  effect.spellId === source.spellId &&
  (source.spellId === null ? effect.name === source.name : effect.sourceId === source.sourceId);

/** Of what a caster's zone has left on someone, all but a shield lasts only while they are in it. */
export const isHeldByZone = ({ sourceId, substance }: Effect, casterId: string): boolean =>
  sourceId === casterId && !rulesOf(substance).survivesRecast;
