import { z } from 'zod';
import { DEALT, namesInFormula } from './formula.js';
import { antiMagic } from './spell-effects/anti-magic.js';
import { condition } from './spell-effects/condition.js';
import { cure } from './spell-effects/cure.js';
import { damage } from './spell-effects/damage.js';
import { dispel } from './spell-effects/dispel.js';
import { drain } from './spell-effects/drain.js';
import { heal } from './spell-effects/heal.js';
import { interrupt } from './spell-effects/interrupt.js';
import { traitText, type EffectRules } from './spell-effects/kind.js';
import { mark } from './spell-effects/mark.js';
import { modify } from './spell-effects/modify.js';
import { pull } from './spell-effects/pull.js';
import { push } from './spell-effects/push.js';
import { save } from './spell-effects/save.js';
import { shield } from './spell-effects/shield.js';
import { summon } from './spell-effects/summon.js';
import { teleport } from './spell-effects/teleport.js';
import { wall } from './spell-effects/wall.js';
import { untilText } from './effect-kinds.js';

/** Every kind of spell effect. The schema, the notation and casting all follow from this list. */
const KINDS = [
  damage,
  heal,
  drain,
  modify,
  condition,
  cure,
  interrupt,
  antiMagic,
  dispel,
  save,
  shield,
  push,
  pull,
  teleport,
  summon,
  wall,
  mark,
] as const;

const [first, ...others] = KINDS;
export const spellEffectSchema = z.discriminatedUnion('kind', [
  first.schema,
  ...others.map(({ schema }) => schema),
]);
export type SpellEffect = z.infer<typeof spellEffectSchema>;
export type EffectKind = SpellEffect['kind'];

export const EFFECT_RULES = Object.fromEntries(
  KINDS.map((kind): [EffectKind, EffectRules<SpellEffect>] => [kind.schema.shape.kind.value, kind]),
) as Record<EffectKind, EffectRules<SpellEffect>>;
export const EFFECT_KINDS = Object.keys(EFFECT_RULES) as EffectKind[];

/** It happens once, on the caster's side, and not to each target. */
export const isCasters = (effect: SpellEffect): boolean =>
  Boolean(effect.onCaster ?? EFFECT_RULES[effect.kind].once);

export const reachesDead = (effects: readonly SpellEffect[]): boolean =>
  effects.some((effect) => EFFECT_RULES[effect.kind].reachesDead?.(effect));

export const namesUsedBy = (effect: SpellEffect, known?: readonly string[]): string[] =>
  'dice' in effect ? namesInFormula(effect.dice, known) : [];

export const usesDealt = (effect: SpellEffect): boolean =>
  'dice' in effect && /dealt/i.test(effect.dice) && namesUsedBy(effect).includes(DEALT);

export const dependsOnSave = (effect: SpellEffect): boolean =>
  effect.when === 'failed' ||
  effect.when === 'saved' ||
  'halfIfSaved' in effect ||
  effect.untilSaved === true;

const WHEN = { failed: 'on a failed save', saved: 'on a save', missed: 'on a miss' };

/** Whether it has an `if` about the target's own sheet, which must then hold. */
export const testsTarget = ({ trait, hpBelow }: SpellEffect): boolean => (trait ?? hpBelow) !== undefined;

/** A whole effect in plain words, as a lower-case clause. */
export function effectSummary(effect: SpellEffect): string {
  const { when, trait, hpBelow, onCaster } = effect;
  const conditions = [
    when && WHEN[when],
    trait && `if ${traitText(trait)}`,
    hpBelow && `below ${hpBelow} HP`,
  ].filter(Boolean);
  return [
    conditions.length && `${conditions.join(', ')}:`,
    EFFECT_RULES[effect.kind].summary(effect),
    untilText(effect),
    onCaster && '(on the caster)',
  ]
    .filter(Boolean)
    .join(' ');
}
