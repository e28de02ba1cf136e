import { attackModifiers, rollAttack } from '../combat/attacks.js';
import { areOpponents } from '../combat/encounter.js';
import { addEffect } from '../effects/effect-list.js';
import { who, type Character } from '../model/character.js';
import { incapacity, isDead } from '../sheet/conditions.js';
import { reaches, starDefense, statOf } from '../sheet/figures.js';
import { effectsInForce, isHostile } from '../spells/catalog.js';
import { combatTypeOf } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { halve } from './amounts.js';
import { onTheScene, sweep } from './area.js';
import { openChoice } from './cast.js';
import { endCast, isOpen } from './ending.js';
import { disturb, meetAntiMagic } from './interrupts.js';
import { proficiencyFor, readsByGeneralMagic } from './requirements.js';
import { amountOf, applyEffect, lastingPartOf, type Burst } from './spell-effects.js';
import type { Cast } from '../model/cast.js';

export const ECHOES = 2;

export function land(game: RulesContext, cast: Cast): void {
  if (!isOpen(game, cast)) return;
  const caster = game.records.character.get(cast.caster.id);
  const felled = caster && cast.deadline === null && !cast.outlastsCaster && incapacity(caster);
  if (!caster || felled) {
    endCast(game, cast, 'fizzled', `the caster is ${felled || 'gone'}`);
    return;
  }
  endCast(game, cast, 'landed');
  game.within(cast, () => {
    goOff(game, cast, caster, cast.warp === 'reversed' ? [caster] : targetsStillThere(game, cast));
    if (cast.warp !== 'tripled') return;
    const fresh = onTheScene(game, cast).filter(({ id }) => cast.targets[0]?.id !== id);
    if (fresh.length > ECHOES) openChoice(game, cast, { kind: 'echoes' }, fresh.map(who));
    else echo(game, cast, caster, fresh);
  });
}

/** A target who was deleted, or left the fight while a slow spell was being cast, is missed. */
function targetsStillThere(game: RulesContext, cast: Cast): Character[] {
  return cast.targets.flatMap((named) => {
    const target = game.records.character.get(named.id);
    if (target && !cast.escaped.includes(target.id)) return [target];
    game.emit({ type: 'unaffected', who: named, why: 'gone' });
    return [];
  });
}

/** Mishap 10: twice more, at new targets while there are any and then at the first again. */
export function echo(game: RulesContext, cast: Cast, caster: Character, fresh: Character[]): void {
  for (let index = 0; index < ECHOES; index++) {
    const [target] = fresh[index] ? fresh.slice(index) : targetsStillThere(game, cast);
    game.emit({ type: 'echo', spell: cast.spell.name, target: target ? who(target) : null });
    goOff(
      game,
      target ? { ...cast, targets: [who(target)], square: null } : cast,
      caster,
      target ? [target] : [],
    );
  }
}

function goOff(game: RulesContext, cast: Cast, caster: Character, named: Character[]): void {
  const effects = effectsInForce(cast.spell, game.settings);
  const burst: Burst = { cast, caster, effects, amounts: effects.map(() => null) };
  const { caught, unsure } = sweep(game, cast, caster, named);
  if (cast.spell.area && caught.length)
    game.emit({ type: 'caught', victims: caught.map(who), byDefault: false });
  if (effects.some(({ kind }) => kind === 'anti-magic')) raiseField(game, cast, caster);
  affect(game, burst, caught);
  if (!caught.length) {
    effects.forEach((_, index) => amountOf(game, burst, index));
    if (!unsure.length) game.emit({ type: 'unaffected', who: null, why: 'no-target' });
  }
  if (unsure.length) openChoice(game, cast, { kind: 'area', amounts: burst.amounts }, unsure.map(who));
}

function raiseField(game: RulesContext, cast: Cast, caster: Character): void {
  const { spell } = cast;
  caster.effects = caster.effects.filter(({ spellId }) => spellId !== spell.id);
  const { radius = 1, reaches: whom = 'everyone' } = spell.area ?? {};
  addEffect(game, caster, {
    ...lastingPartOf(cast),
    substance: { kind: 'anti-magic', radius, stars: spell.stars ?? 0, reaches: whom, covers: [] },
  });
}

/** Everyone caught in one burst takes the same rolled amounts. */
export function affect(game: RulesContext, burst: Burst, targets: Character[]): void {
  const { cast, effects } = burst;
  const { spell } = cast;
  for (const target of targets) {
    if (isDead(target) && !effects.some((effect) => effect.kind === 'cure' && effect.condition === 'dead')) {
      game.emit({ type: 'unaffected', who: who(target), why: 'dead' });
      continue;
    }
    if (isHostile(spell) && !getsThrough(game, burst, target)) continue;
    // Casting a spell again renews it. It does not stack.
    target.effects = target.effects.filter(
      ({ spellId, substance }) => spellId !== spell.id || substance.kind === 'anti-magic',
    );
    const marks = effects.map((_, index) => applyEffect(game, burst, index, target));
    const lingers = spell.speed === 'weave' || spell.duration !== null;
    if (lingers && !effects.some(leavesSomething))
      addEffect(game, target, { ...lastingPartOf(cast), substance: { kind: 'marker' } });
    // I1: one spell is one interrupt event, whatever it does.
    if (marks.includes('damaged')) disturb(game, target, 'damage');
    else if (marks.includes('hindered') || isUnfriendlyEffect(game, burst, target))
      disturb(game, target, 'effect');
  }
  if (effects.some(({ kind }) => kind === 'anti-magic')) meetAntiMagic(game, burst.caster.encounterId);
}

/** I1. Damage counts only when some gets through, and an ally's dispel is a friendly Effect. */
function isUnfriendlyEffect(
  game: RulesContext,
  { cast, caster, effects }: Burst,
  target: Character,
): boolean {
  const harmless = areOpponents(game, caster, target) ? ['damage'] : ['damage', 'dispel'];
  return (
    isHostile(cast.spell) &&
    combatTypeOf(cast.spell) === 'effect' &&
    effects.some(({ kind }) => !harmless.includes(kind))
  );
}

const leavesSomething = (effect: Burst['effects'][number]): boolean =>
  'eachRound' in effect ? effect.eachRound : ['modify', 'condition', 'anti-magic'].includes(effect.kind);

/** T3, T4: a hostile spell must hit if it is Physical, and reach the target's stars if it has any. */
function getsThrough(game: RulesContext, { cast, caster }: Burst, target: Character): boolean {
  if (
    combatTypeOf(cast.spell) === 'physical' &&
    !rollAttack(game, caster, target, attackBonuses(game, cast, caster))
  )
    return false;
  if (!game.on('stars') || cast.spell.stars === null) return true;
  const stars = starDefense(target);
  const passed = reaches(cast.rating, stars);
  game.emit({ type: 'star-check', target: who(target), rating: cast.rating, stars, passed });
  return passed;
}

function attackBonuses(game: RulesContext, cast: Cast, caster: Character): Record<string, number> {
  const general =
    cast.fromRecord && readsByGeneralMagic(game, caster, cast.spell) ? statOf(caster, 'magic') : 0;
  const [name, skill] = game.on('requirements')
    ? ['proficiency', Math.max(general, proficiencyFor(caster, cast.spell))]
    : ['half Spellcasting', Math.floor(statOf(caster, 'spellcasting') / 2)];
  return {
    ...(cast.warp === 'halved' ? { [`${name}, halved`]: halve(skill) } : { [name]: skill }),
    ...attackModifiers(caster),
  };
}
