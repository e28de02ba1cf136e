import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import type { Effect } from '../model/effect.js';
import { DEALT } from '../model/formula.js';
import { EFFECT_RULES, usesDealt, type SpellEffect } from '../model/spell-effects.js';
import type { School, SpellDesign } from '../model/spell.js';
import { statFor } from '../sheet/figures.js';
import { effectsInForce } from '../spells/catalog.js';
import { rollAmount } from '../effects/amounts.js';
import { nameOfTraces } from '../open-casts/unseen.js';

/** A spell taking effect once: as it lands, or each time that its zone strikes. */
export interface Activation {
  cast: Cast;
  caster: Character;
  effects: SpellEffect[];
  /** For each effect, once rolled. */
  amounts: (number | null)[];
  /** Absent for a GM's effect, which is not magic. */
  school?: School | undefined;
  /** What its damage and drains have really taken so far. */
  dealt: number;
  /** What every lasting effect that it leaves has in common. */
  lasting: Pick<Effect, 'name' | 'rounds' | 'spellId' | 'sourceId'>;
  /** What it has left, and on whom. */
  left: Set<string>;
}

/** K3: without a duration, a weave lasts until removed and anything else a round. */
const roundsOf = ({ duration, speed }: SpellDesign): number | null =>
  duration ?? (speed === 'weave' ? null : 1);

/** Such a spell is remembered on its target even when none of its effects lasts. */
export const lingers = ({ duration, speed }: SpellDesign): boolean => speed === 'weave' || duration !== null;

export function newActivation(
  game: RulesContext,
  cast: Cast,
  caster: Character,
  soFar: Partial<Pick<Activation, 'amounts' | 'dealt'>> = {},
): Activation {
  const { spell } = cast;
  const effects = effectsInForce(spell, game.settings);
  return {
    cast,
    caster,
    effects,
    amounts: soFar.amounts ?? effects.map(() => null),
    dealt: soFar.dealt ?? 0,
    lasting: {
      name: nameOfTraces(game, cast),
      rounds: roundsOf(spell),
      spellId: spell.id,
      sourceId: caster.id,
    },
    school: spell.school,
    left: new Set(),
  };
}

/** A mishap does not halve what is worked out from damage that it has halved already. */
export function formulaOf(
  { cast, dealt }: Activation,
  effect: SpellEffect,
): { variables: Cast['variables']; halved: boolean } {
  return usesDealt(effect)
    ? { variables: { ...cast.variables, [DEALT]: dealt }, halved: false }
    : { variables: cast.variables, halved: cast.warp === 'halved' };
}

/** Rolled when first needed, so that a miss rolls no damage. */
export function amountOf(
  game: RulesContext,
  activation: Activation,
  effect: SpellEffect,
  amounts = activation.amounts,
): number {
  if (!('dice' in effect)) return 0;
  const rules = EFFECT_RULES[effect.kind];
  return (amounts[activation.effects.indexOf(effect)] ??= rollAmount(game, {
    purpose: rules.purpose?.(effect) ?? '',
    dice: effect.dice,
    ...formulaOf(activation, effect),
    bonus:
      rules.bonus && !effect.onCaster ? statFor(activation.caster, rules.bonus, activation.cast.spell) : 0,
  }));
}
