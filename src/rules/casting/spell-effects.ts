import { areOpponents } from '../combat/encounter.js';
import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { EFFECT_RULES, isCasters, reachesDead, usesDealt, type SpellEffect } from '../model/spell-effects.js';
import { combatTypeOf } from '../model/spell.js';
import { isDead } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import { amountOf, lingers, type Burst } from './burst.js';
import { impactOn, leave, type Fate } from './impact.js';
import { disturb, meetAntiMagic } from './interrupts.js';
import { reachOf } from './reach.js';

/**
 * Effects run left to right, in steps. Each target in turn gets all of a step's effects, and a step that is the
 * caster's, or that counts the damage dealt, waits until the one before has reached everyone.
 */
function stepsOf(effects: SpellEffect[]): SpellEffect[][] {
  const steps: SpellEffect[][] = [];
  for (const effect of effects) {
    const last = steps.at(-1);
    if (!last || isCasters(effect) || usesDealt(effect) || last.some(isCasters)) steps.push([effect]);
    else last.push(effect);
  }
  return effects.every(isCasters) ? [[], ...steps] : steps;
}

export function prepare(game: RulesContext, burst: Burst): void {
  const fate: Fate = { target: burst.caster, reach: 'hit' };
  for (const effect of burst.effects)
    EFFECT_RULES[effect.kind].prepare?.(impactOn(game, burst, fate, { effect, amount: 0, saved: false }));
}

/**
 * Runs a burst's effects. All who are caught take the same rolled amounts, unless the spell is one of several
 * named targets. `casterGets` says which of the caster's own effects are due.
 */
export function affect(
  game: RulesContext,
  burst: Burst,
  targets: Character[],
  casterGets: (effect: SpellEffect) => boolean,
): void {
  const { cast, caster, effects } = burst;
  const casterFate: Fate = { target: caster, reach: 'hit' };
  const seen = new Map<Character, { fate: Fate; amounts: Burst['amounts'] }>();
  const steps = stepsOf(effects);
  const lastForTargets = steps.findLast((step) => !step.some(isCasters));

  /** Whose save an effect goes by: that of whoever rolled the last one before it. */
  const savers = (effect: SpellEffect, fates: Fate[]): Fate[] =>
    effects.slice(0, effects.indexOf(effect)).findLast(({ kind }) => kind === 'save')?.onCaster
      ? [casterFate]
      : fates;

  /** `about` is the target, or for an effect on the caster everyone who was caught. */
  function run(effect: SpellEffect, fate: Fate, about: Fate[], amounts: Burst['amounts']): void {
    const saves = savers(effect, about).map(({ saved }) => saved);
    const holds = {
      saved: saves.includes(true),
      failed: saves.includes(false),
      missed: about.some(({ reach }) => reach === 'missed'),
    };
    if (effect.when && !holds[effect.when]) return;
    if (fate.reach !== (effect.when === 'missed' && fate !== casterFate ? 'missed' : 'hit')) return;
    const rules = EFFECT_RULES[effect.kind];
    const amount = amountOf(game, burst, effect, amounts);
    rules.apply(impactOn(game, burst, fate, { effect, amount, saved: holds.saved }), effect);
    const isEffectSpell = isHostile(cast.spell) && combatTypeOf(cast.spell) === 'effect';
    if (isEffectSpell && (rules.interrupts?.(areOpponents(game, caster, fate.target)) ?? true))
      fate.disturbance ??= 'effect';
  }

  for (const step of steps) {
    const [first] = step;
    if (first && isCasters(first)) {
      if (!casterGets(first)) continue;
      const fates = [...seen.values()].map(({ fate }) => fate);
      if (isSpared(burst, caster)) game.emit({ type: 'unaffected', who: who(caster), why: 'dead' });
      else run(first, casterFate, fates, burst.amounts);
      continue;
    }
    for (const target of targets) {
      const { fate, amounts } = seen.get(target) ?? meet(game, burst, target);
      seen.set(target, { fate, amounts });
      for (const effect of step) run(effect, fate, [fate], amounts);
      if (step === lastForTargets) finish(game, burst, fate);
    }
  }
  meetAntiMagic(game, caster.encounterId);
}

const isSpared = ({ effects }: Burst, character: Character): boolean =>
  isDead(character) && !reachesDead(effects);

function meet(
  game: RulesContext,
  burst: Burst,
  target: Character,
): { fate: Fate; amounts: Burst['amounts'] } {
  const spared = isSpared(burst, target);
  if (spared) game.emit({ type: 'unaffected', who: who(target), why: 'dead' });
  return {
    fate: { target, reach: spared ? 'untouched' : reachOf(game, burst, target) },
    amounts: burst.cast.spell.targets > 1 ? burst.effects.map(() => null) : burst.amounts,
  };
}

function finish(game: RulesContext, burst: Burst, { target, reach, saved, disturbance }: Fate): void {
  const { spell } = burst.cast;
  const leavesSomething = burst.effects.some((effect) => EFFECT_RULES[effect.kind].lasts(effect));
  if (reach === 'hit' && !saved && lingers(spell) && !spell.zone && !leavesSomething)
    leave(game, burst, target, { kind: 'marker' });
  // I1: one spell is one interrupt event, whatever it does.
  if (disturbance) disturb(game, target, disturbance);
}
