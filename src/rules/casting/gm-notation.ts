import { newActivation } from './activation.js';
import { newCast } from './new-cast.js';
import { requireRoomToLand } from './room.js';
import { begin, stepsOf, takeStep } from './spell-effects.js';
import { encounterOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { namesIn } from '../dice/index.js';
import type { Character } from '../model/character.js';
import { DEALT } from '../model/formula.js';
import { EFFECT_RULES, isCasters, type SpellEffect } from '../model/spell-effects.js';
import type { Spell, SpellDesign } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { isDead } from '../sheet/conditions.js';

export const needsCaster = (effect: SpellEffect): boolean =>
  isCasters(effect) ||
  effect.when === 'missed' ||
  EFFECT_RULES[effect.kind].needsCaster === true ||
  ('dice' in effect && namesIn(effect.dice, [DEALT]).some((name) => name !== DEALT));

const NO_VARIABLES = { P: 0, S: 0, L: 0 };
const unlisted = (design: SpellDesign): Spell => ({ ...design, id: '', retired: false });
const nobodyLike = (target: Character): Character => ({
  ...target,
  id: '',
  encounterId: null,
  stats: {},
  items: [],
  effects: [],
});

/**
 * Applies a spell's effects with no caster, attack roll or stars. They are not magic, so nothing resists or dispels
 * them. In an encounter the rounds count from the turn in which they were set.
 */
export function imposeEffects(game: RulesContext, target: Character, design: SpellDesign): void {
  if (design.effects.some(needsCaster))
    throw new Refusal(
      'That needs a caster. Use plain dice here, or cast it as a spell with /cast as:.',
      '/homebrew create',
    );
  if (isDead(target)) throw new Refusal(`${target.name} is dead.`, '/gm clear');
  requireRoomToLand(game, nobodyLike(target), unlisted(design), [target], NO_VARIABLES);
  applyEffects(game, target, design);
}

/** The same with no refusal, for what cannot be taken back: what there is no room for does not take hold. */
export function applyEffects(game: RulesContext, target: Character, design: SpellDesign): void {
  const [spell, nobody, variables] = [unlisted(structuredClone(design)), nobodyLike(target), NO_VARIABLES];
  const aim = { targets: [], square: null, wallEnd: null, destination: null, overruled: false };
  const cast = newCast(game, nobody, spell, { ...aim, variables, paid: 0, fromRecord: false, slow: false });
  const sourceId = encounterOf(game, target)?.turnId ?? null;
  const lasting = { name: spell.name, rounds: spell.duration, spellId: null, sourceId };
  const activation = { ...newActivation(game, cast, nobody), school: undefined, lasting };
  const progress = { ...begin(activation, []), states: [{ target, reach: 'hit' as const }] };
  for (const step of stepsOf(activation.effects, 1)) if (step.does !== 'meet') takeStep(game, progress, step);
}
