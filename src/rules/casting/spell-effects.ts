import { addCondition, addEffect, endEffects } from '../effects/effect-list.js';
import type { Effect } from '../model/effect.js';
import { changePoolByMagic } from '../effects/harm.js';
import { cure } from '../effects/removal.js';
import { who, type Character } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import type { SpellEffect } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { titleCase } from '../text.js';
import { rollAmount } from './amounts.js';
import { disturb } from './interrupts.js';
import type { Cast } from '../model/cast.js';
import { isPenalty } from '../model/stats.js';

/** One going-off of a spell. */
export interface Burst {
  cast: Cast;
  caster: Character;
  effects: SpellEffect[];
  /** For each effect, once rolled. */
  amounts: (number | null)[];
}

/** What an effect did to its target, as far as interrupts care. */
type Mark = 'damaged' | 'hindered' | undefined;

/** K3: without a duration, a weave lasts until removed and anything else a round. */
export function lastingPartOf({
  spell,
  caster,
}: Cast): Pick<Effect, 'name' | 'rounds' | 'spellId' | 'sourceId'> {
  return {
    name: spell.name,
    rounds: spell.duration ?? (spell.speed === 'weave' ? null : 1),
    spellId: spell.id,
    sourceId: caster.id,
  };
}

/** Rolled when first needed, so that a miss rolls no damage. */
export function amountOf(
  game: RulesContext,
  { cast, caster, effects, amounts }: Burst,
  index: number,
): number {
  const effect = effects[index];
  if (!effect || !('dice' in effect)) return 0;
  return (amounts[index] ??= rollAmount(game, {
    purpose: purposeOf(effect),
    dice: effect.dice,
    variables: cast.variables,
    halved: cast.warp === 'halved',
    bonus: effect.kind === 'damage' ? statOf(caster, 'damage') : 0,
  }));
}

function purposeOf(effect: Extract<SpellEffect, { dice: string }>): string {
  if (effect.kind === 'modify') return titleCase(effect.stat);
  if (effect.kind === 'drain') return `${titleCase(effect.pool)} drain`;
  return effect.kind === 'damage' ? 'Damage' : 'Healing';
}

/** Each kind of spell effect gets its meaning here. */
export function applyEffect(game: RulesContext, burst: Burst, index: number, target: Character): Mark {
  const { cast, caster } = burst;
  const effect = burst.effects[index];
  const amount = amountOf(game, burst, index);
  const lasting = lastingPartOf(cast);
  const sayIfIdle = (didSomething: boolean): void => {
    if (!didSomething && burst.effects.length === 1)
      game.emit({ type: 'unaffected', who: who(target), why: 'nothing-to-end' });
  };
  switch (effect?.kind) {
    case 'damage':
    case 'heal':
    case 'drain': {
      const change = {
        does: effect.kind,
        pool: effect.kind === 'damage' ? 'hp' : effect.pool,
        school: cast.spell.school,
      } as const;
      const damaged = changePoolByMagic(game, target, change, amount);
      if (effect.eachRound) {
        const roll = { dice: effect.dice, variables: cast.variables, halved: cast.warp === 'halved' };
        addEffect(game, target, { ...lasting, substance: { kind: 'recurring', ...change, ...roll } });
      }
      return damaged ? 'damaged' : undefined;
    }
    case 'modify':
      addEffect(game, target, { ...lasting, substance: { kind: 'modifier', stat: effect.stat, amount } });
      return isPenalty(effect.stat, amount < 0) ? 'hindered' : undefined;
    case 'condition':
      // Being knocked down is no magic to dispel or wait out.
      addCondition(game, target, effect.condition, effect.condition === 'prone' ? {} : lasting);
      return 'hindered';
    case 'cure':
      sayIfIdle(cure(game, target, effect.condition, 'cured') > 0);
      return undefined;
    case 'dispel':
      sayIfIdle(
        endEffects(
          game,
          target,
          ({ spellId }) => spellId !== null && spellId !== cast.spell.id,
          'dispelled',
        ) > 0,
      );
      return undefined;
    case 'interrupt':
      sayIfIdle(disturb(game, target, 'spell'));
      return undefined;
    case 'anti-magic':
      for (const { spellId, substance } of caster.effects) {
        if (spellId === cast.spell.id && substance.kind === 'anti-magic') substance.covers.push(target.id);
      }
      return undefined;
    case undefined:
      return undefined;
  }
}
