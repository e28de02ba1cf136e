import { areOpponents } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import {
  EFFECT_RULES,
  isCasters,
  reachesDead,
  testsTarget,
  usesDealt,
  type SpellEffect,
} from '../model/spell-effects.js';
import { traitsOf } from '../model/spell-effects/kind.js';
import { combatTypeOf } from '../model/spell.js';
import { isDead } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import { amountOf, lingers, type Activation } from './activation.js';
import { impactOn, leave, type TargetState } from './impact.js';
import { disturb, meetAntiMagic } from '../open-casts/interrupts.js';
import { reachOf } from './reach.js';
import { nameKey } from '../text.js';
import { isInTheOpen } from '../secrecy.js';

/** An activation on its way through those whom it caught. */
export interface Progress {
  activation: Activation;
  casterState: TargetState;
  states: TargetState[];
}

/** One small step of an activation. A cast runs each once, and a forecast once for every way that its dice can fall. */
export type Step =
  | { does: 'meet' | 'finish'; target: number }
  | { does: 'apply'; effect: SpellEffect; target: number | 'caster' };

/** An effect that is the caster's, or that counts the damage dealt, waits until those before have reached everyone. */
function groupsOf(effects: SpellEffect[]): SpellEffect[][] {
  const groups: SpellEffect[][] = [];
  for (const effect of effects) {
    const last = groups.at(-1);
    if (!last || isCasters(effect) || usesDealt(effect) || last.some(isCasters)) groups.push([effect]);
    else last.push(effect);
  }
  return effects.every(isCasters) ? [[], ...groups] : groups;
}

/** Effects run left to right, and each target in turn gets all of a group. */
export function stepsOf(effects: SpellEffect[], targets: number): Step[] {
  const groups = groupsOf(effects);
  const forTargets = groups.filter((group) => !group.some(isCasters));
  return groups.flatMap((group): Step[] => {
    if (group.some(isCasters)) return group.map((effect) => ({ does: 'apply', effect, target: 'caster' }));
    return Array.from({ length: targets }, (_, target): Step[] => [
      ...(group === forTargets[0] ? [{ does: 'meet', target } as const] : []),
      ...group.map((effect) => ({ does: 'apply', effect, target }) as const),
      ...(group === forTargets.at(-1) ? [{ does: 'finish', target } as const] : []),
    ]).flat();
  });
}

export const begin = (activation: Activation, targets: Character[]): Progress => ({
  activation,
  casterState: { target: activation.caster, reach: 'hit' },
  states: targets.map((target) => ({ target })),
});

export function prepare(game: RulesContext, activation: Activation): void {
  const state: TargetState = { target: activation.caster, reach: 'hit' };
  for (const effect of activation.effects)
    EFFECT_RULES[effect.kind].prepare?.(
      impactOn(game, activation, state, { effect, amount: 0, saved: false }),
    );
}

/**
 * Runs an activation's effects. All who are caught take the same rolled amounts, unless the spell is one of several
 * named targets. `casterGets` says which of the caster's own effects are due.
 */
export function affect(
  game: RulesContext,
  activation: Activation,
  targets: Character[],
  casterGets: (effect: SpellEffect) => boolean,
): void {
  // S3: the hidden come last, so that a shared amount is rolled in the open if anyone there takes it.
  const progress = begin(activation, [...new Set([...targets.filter(isInTheOpen), ...targets])]);
  for (const step of stepsOf(activation.effects, progress.states.length))
    if (step.does !== 'apply' || step.target !== 'caster' || casterGets(step.effect))
      game.concerning(stateIn(progress, step)?.target ?? activation.caster, () => {
        takeStep(game, progress, step);
      });
  meetAntiMagic(game, activation.caster.encounterId);
}

const stateIn = ({ casterState, states }: Progress, { target }: Step): TargetState | undefined =>
  target === 'caster' ? casterState : states[target];

export function takeStep(game: RulesContext, progress: Progress, step: Step): void {
  const { activation, casterState } = progress;
  const state = stateIn(progress, step);
  if (!state) return;
  if (step.does === 'meet') meet(game, activation, state);
  else if (step.does !== 'apply') finish(game, activation, state);
  else if (state !== casterState || !isSpared(game, activation, activation.caster))
    apply(game, progress, state, step.effect);
}

function apply(
  game: RulesContext,
  { activation, casterState, states }: Progress,
  state: TargetState,
  effect: SpellEffect,
): void {
  const { cast, caster, effects } = activation;
  // An effect on the caster goes by how the spell went for anyone whom it caught and who is seen (S3).
  const about =
    state === casterState ? states.filter(({ target }) => caster.hidden || isInTheOpen(target)) : [state];
  const lastSave = effects.slice(0, effects.indexOf(effect)).findLast(({ kind }) => kind === 'save');
  const saves = (lastSave?.onCaster ? [casterState] : about).map(({ saved }) => saved);
  const holds = {
    saved: saves.includes(true),
    failed: saves.includes(false),
    missed: about.some(({ reach }) => reach === 'missed'),
  };
  if (effect.when && !holds[effect.when]) return;
  // A spell that is all for its caster, and is aimed at nobody, tests the caster.
  const tested = about.length || !effects.every(isCasters) ? about : [casterState];
  if (testsTarget(effect) && !tested.some((each) => passes(effect, each))) return;
  if (state.reach !== (effect.when === 'missed' && state !== casterState ? 'missed' : 'hit')) return;
  const rules = EFFECT_RULES[effect.kind];
  const amount = amountOf(game, activation, effect, state.amounts);
  rules.apply(impactOn(game, activation, state, { effect, amount, saved: holds.saved }), effect);
  const isEffectSpell = isHostile(cast.spell) && combatTypeOf(cast.spell) === 'effect';
  if (isEffectSpell && (rules.interrupts?.(areOpponents(game, caster, state.target)) ?? true))
    state.disturbance ??= 'effect';
}

/** Whether the effect's `if` about a trait or HP holds for them now. */
function passes({ trait, hpBelow = Infinity, when }: SpellEffect, { target, reach }: TargetState): boolean {
  const names = trait ? traitsOf(trait) : [];
  // One trait may itself be called Dead or Alive.
  const wanted = [...names, names.join(' or ')].map(nameKey);
  const hasTrait = target.traits.some((name) => wanted.includes(nameKey(name)));
  const isReached = reach === undefined || reach === (when === 'missed' ? 'missed' : 'hit');
  return isReached && target.pools.hp < hpBelow && (!trait || hasTrait !== Boolean(trait.not));
}

/** The dead are spared, and the table is told so, unless the spell revives. */
function isSpared(game: RulesContext, { effects }: Activation, character: Character): boolean {
  const spared = isDead(character) && !reachesDead(effects);
  if (spared) game.emit({ type: 'unaffected', who: who(character), why: 'dead' });
  return spared;
}

function meet(game: RulesContext, activation: Activation, state: TargetState): void {
  state.reach = isSpared(game, activation, state.target)
    ? 'untouched'
    : reachOf(game, activation, state.target);
  if (activation.cast.spell.targets > 1) state.amounts = activation.effects.map(() => null);
}

function finish(
  game: RulesContext,
  activation: Activation,
  { target, reach, saved, disturbance }: TargetState,
): void {
  const { spell } = activation.cast;
  const leavesSomething = activation.effects.some((effect) => EFFECT_RULES[effect.kind].lasts(effect));
  if (reach === 'hit' && !saved && lingers(spell) && !spell.zone && !leavesSomething)
    leave(game, activation, target, { kind: 'marker' });
  // I1: one spell is one interrupt event, whatever it does.
  if (disturbance) disturb(game, target, disturbance);
}
