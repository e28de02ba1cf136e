import { who, type Character } from '../model/character.js';
import { incapacity } from '../sheet/conditions.js';
import type { RulesContext } from '../context.js';
import { isOpposed, isPassedOver, onTheScene, sweep, type Catch } from './area.js';
import { openChoice } from '../open-casts/find.js';
import { endCast, isOpen } from '../open-casts/ending.js';
import type { Cast } from '../model/cast.js';
import { amountOf, newActivation, type Activation } from './activation.js';
import { affect, prepare } from './spell-effects.js';
import { followChain } from './chain.js';
import { keepUp, shiftConcentration } from './concentration.js';
import { noteCaught, openZone } from './zones.js';
import { isCasters, testsTarget, usesDealt, type SpellEffect } from '../model/spell-effects.js';
import { obstacleTo, squaresOf } from '../maps/sight.js';
import type { Barrier } from '../maps/terrain.js';
import { gapBetween, type Square } from '../model/grid.js';
import { isHostile } from '../spells/catalog.js';
import { isInTheOpen } from '../secrecy.js';
import { onSameStage } from '../maps/stage.js';

export const ECHOES = 2;

export function land(game: RulesContext, cast: Cast): void {
  if (!isOpen(game, cast)) return;
  const caster = game.records.character.get(cast.caster.id);
  const felled = caster && cast.deadline === null && !cast.outlastsCaster && incapacity(caster, 'cast');
  if (!caster || felled) {
    endCast(game, cast, 'fizzled', felled ? { why: 'caster-unable', by: felled } : { why: 'caster-gone' });
    return;
  }
  const site = siteOf(game, cast);
  const obstacle = site && obstacleFor(game, cast, caster, site);
  if (obstacle) {
    endCast(game, cast, 'fizzled', { why: 'blocked', by: obstacle.name });
    return;
  }
  if (site && isOutOfRange(game, cast, caster, site)) {
    endCast(game, cast, 'fizzled', { why: 'out-of-range' });
    return;
  }
  endCast(game, cast, 'landed');
  game.within(cast, () => {
    shiftConcentration(game, caster, cast.spell);
    goOff(game, cast, caster, cast.warp === 'reversed' ? [caster] : targetsStillThere(game, cast));
    if (cast.warp !== 'tripled') return;
    const first = cast.targets.slice(0, cast.spell.targets);
    const fresh = onTheScene(game, cast).filter(
      (other) =>
        isInTheOpen(other) &&
        !first.some(({ id }) => id === other.id) &&
        !isPassedOver(cast, other) &&
        !obstacleFor(game, cast, caster, other),
    );
    if (fresh.length > ECHOES || !fresh.every((other) => suitsEcho(game, cast, caster, other)))
      openChoice(game, cast, { kind: 'echoes' }, fresh.map(who));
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

/** O3 row 10: unless the player says so, a hostile spell never goes to an ally, nor a harmless one to an opponent. */
export const suitsEcho = (game: RulesContext, cast: Cast, caster: Character, other: Character): boolean =>
  isOpposed(game, caster, other) === isHostile(cast.spell);

/** Mishap 10: twice more, at new targets while there are any and then at the first again. */
export function echo(game: RulesContext, cast: Cast, caster: Character, fresh: Character[]): void {
  for (let index = 0; index < ECHOES; index++) {
    const [target] = fresh[index] ? fresh.slice(index) : targetsStillThere(game, cast);
    game.emit({ type: 'echo', spell: cast.spell.name, target: target ? who(target) : null });
    goOff(
      game,
      target ? { ...cast, targets: [who(target)], square: null, wallEnd: null } : cast,
      caster,
      target ? [target] : [],
    );
  }
}

/** K4: no spell passes an obstruction, unless a GM has overruled it. */
const obstacleFor = (
  game: RulesContext,
  cast: Cast,
  caster: Character,
  target: Character | Square,
): Barrier | undefined =>
  !cast.overruled && caster.encounterId === cast.encounterId ? obstacleTo(game, caster, target) : undefined;

/** K4: a slow spell checks its range again as it lands. An explosion's echoes go wherever they can see. */
function isOutOfRange(
  game: RulesContext,
  cast: Cast,
  caster: Character,
  target: Character | Square,
): boolean {
  const range = cast.warp !== 'tripled' && (cast.spell.area ? cast.spell.area.range : cast.spell.range);
  if (!range || cast.deadline !== null || ('id' in target && !onSameStage(game, target, caster)))
    return false;
  const [from, to] = [squaresOf(game, caster), 'id' in target ? squaresOf(game, target) : [target]];
  return from.length > 0 && to.length > 0 && gapBetween(from, to) > range;
}

const isCutOff = (game: RulesContext, cast: Cast, caster: Character, target: Character): boolean =>
  obstacleFor(game, cast, caster, target) !== undefined || isOutOfRange(game, cast, caster, target);

/** The place that an area or a wall was aimed at. */
function siteOf(game: RulesContext, cast: Cast): Character | Square | undefined {
  const { area } = cast.spell;
  const target = area ? game.records.character.get(cast.targets[0]?.id ?? '') : undefined;
  return area?.range === 0 || cast.warp === 'reversed' ? undefined : (cast.square ?? target);
}

function findCaught(game: RulesContext, cast: Cast, caster: Character, named: Character[]): Catch {
  const { area, chain, name } = cast.spell;
  if (area) {
    const found = sweep(game, cast, caster, named);
    for (const target of named.filter((each) => !found.caught.includes(each)))
      game.emit({ type: 'unaffected', who: who(target), why: 'not-caught' });
    const unseen = !found.caught.some(isInTheOpen) && { unseen: true };
    if (found.caught.length)
      game.emit({ type: 'caught', victims: found.caught.map(who), byDefault: false, ...unseen });
    return found;
  }
  const blocked = named
    .slice(0, chain ? 1 : undefined)
    .filter((target) => isCutOff(game, cast, caster, target));
  for (const target of blocked) game.emit({ type: 'unaffected', who: who(target), why: 'blocked' });
  if (!chain) return { caught: named.filter((target) => !blocked.includes(target)), unsure: [] };
  const found = followChain(game, cast, caster, blocked.length ? [] : named);
  if (found.caught.length > 1)
    game.emit({ type: 'chained', spell: name, victims: found.caught.slice(1).map(who) });
  for (const target of named.slice(1).filter((each) => !found.caught.includes(each)))
    game.emit({ type: 'unaffected', who: who(target), why: 'blocked' });
  return found;
}

function goOff(game: RulesContext, cast: Cast, caster: Character, named: Character[]): void {
  const { spell } = cast;
  const activation = newActivation(game, cast, caster);
  const { caught, most, ...found } = findCaught(game, cast, caster, named);
  // S3: all that the table sees goes as if no hidden NPC were there.
  const unsure = found.unsure.some(isInTheOpen) ? found.unsure : [];
  const forTargets = activation.effects.filter((effect) => !isCasters(effect));
  if (!activation.effects.length) game.emit({ type: 'described', description: spell.description });
  prepare(game, activation);
  if (spell.zone) openZone(game, activation);
  if (!caught.some((each) => caster.hidden || isInTheOpen(each)) && !spell.zone && forTargets.length) {
    // The table may want the numbers for scenery.
    for (const effect of forTargets)
      if (!effect.when && !testsTarget(effect) && !usesDealt(effect)) amountOf(game, activation, effect);
    const why = spell.area || cast.targets.some(isInTheOpen) ? 'no-target' : 'scenery';
    if (!unsure.length) game.emit({ type: 'unaffected', who: null, why });
  }
  strikeAt(game, activation, caught, (effect) => !unsure.length || !waitsForAll(effect));
  if (spell.reminder) game.emit({ type: 'reminded', reminder: spell.reminder });
  if (unsure.length)
    openChoice(
      game,
      cast,
      { kind: 'area', amounts: activation.amounts, dealt: activation.dealt, ...(most && { most }) },
      unsure.map(who),
    );
}

/** What the caster gets from the damage dealt waits until the GM has said who else was caught. */
const waitsForAll = usesDealt;

function strikeAt(
  game: RulesContext,
  activation: Activation,
  caught: Character[],
  casterGets: (effect: SpellEffect) => boolean,
): void {
  noteCaught(game, activation, caught);
  affect(game, activation, caught, casterGets);
  keepUp(game, activation, activation.caster.hidden ? caught : caught.filter(isInTheOpen));
}

/** Finishes an activation with those whom the GM added to it. */
export function catchOthers(
  game: RulesContext,
  cast: Cast,
  caster: Character,
  soFar: Pick<Activation, 'amounts' | 'dealt'>,
  chosen: Character[],
): void {
  strikeAt(game, newActivation(game, cast, caster, soFar), chosen, waitsForAll);
}
