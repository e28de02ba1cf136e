import { forecast, type Outlook } from '../casting/forecast.js';
import { matchupOf } from '../casting/matchup.js';
import { attackBonuses, rollsToAttack } from '../casting/reach.js';
import { resist } from '../effects/resistance.js';
import type { Allowance } from '../casting/scratch-game.js';
import { bonusesToHit } from '../combat/weapon-attack.js';
import type { Means } from '../combat/weapons.js';
import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { isCasters, type SpellEffect } from '../model/spell-effects.js';
import { traitsOf } from '../model/spell-effects/kind.js';
import { resultOrRefusal } from '../refusal-of.js';
import { Refusal } from '../refusal.js';
import { defenselessBy } from '../sheet/conditions.js';
import { maxOf, reaches, starDefense, statOf } from '../sheet/figures.js';
import { nameKey } from '../text.js';
import { averageOf, chanceToRoll } from './averages.js';
import type { Field } from './field.js';
import type { ReadySpell } from './ready-spells.js';

// What an attack or a spell can be expected to do. Estimates from average dice pick the few spells that get a forecast,
// and stand in where one would take too long.

/** For the target, and for the caster by the effects that are its own. */
export interface Prospect {
  target: Outlook;
  caster: Outlook;
}

export const shieldOf = ({ effects }: Character): number =>
  Math.max(0, ...effects.map(({ substance }) => (substance.kind === 'shield' ? substance.points : 0)));

function chanceToHit(game: RulesContext, bonuses: Record<string, number>, target: Character): number {
  const bonus = Object.values(bonuses).reduce((sum, each) => sum + each, 0);
  return defenselessBy(target) ? 1 : chanceToRoll(game, statOf(target, 'defense') - bonus);
}

/** Dice are taken to fall evenly, from half their average to half as much again. */
function blow(target: Character, lands: number, damage: number): Outlook {
  const [{ hp }, shield] = [target.pools, shieldOf(target)];
  const drops = damage > 0 && hp > 0 ? Math.max(0, Math.min(1, 1.5 - (hp + shield) / damage)) : 0;
  const hpLost = Math.max(0, Math.min(hp, damage - shield));
  return {
    lands,
    damage: lands * damage,
    hpLost: lands * hpLost,
    drops: lands * drops,
    damageEachRound: 0,
    healing: 0,
  };
}

export const estimateAttack = (
  { game, self }: Field,
  means: Means,
  damage: number,
  target: Character,
): Outlook => blow(target, chanceToHit(game, bonusesToHit(self.sheet, means), target), damage);

/** The chance that an effect's `if` holds, and that the spell gets so far. */
export function chanceOf(
  { when, trait, hpBelow }: SpellEffect,
  target: Character,
  { lands, failsSave = 0.5 }: Pick<Outlook, 'lands' | 'failsSave'>,
): number {
  const isNamed = (name: string): boolean => target.traits.some((own) => nameKey(own) === nameKey(name));
  if (trait && traitsOf(trait).some(isNamed) === Boolean(trait.not)) return 0;
  if (hpBelow && target.pools.hp >= hpBelow) return 0;
  return when
    ? { failed: lands * failsSave, saved: lands * (1 - failsSave), missed: 1 - lands }[when]
    : lands;
}

function estimateOn(
  game: RulesContext,
  ready: ReadySpell,
  target: Character,
  lands: number,
  onCaster: boolean,
): Outlook {
  let [damage, damageEachRound, healing] = [0, 0, 0];
  for (const { effect, amount } of ready.effects) {
    if (isCasters(effect) !== onCaster || (effect.kind !== 'damage' && effect.kind !== 'heal')) continue;
    const mean =
      Math.max(0, amount) * chanceOf(effect, target, { lands: 1 }) * (effect.halfIfSaved ? 0.75 : 1);
    if (effect.kind === 'heal') healing += effect.pool === 'hp' ? mean : 0;
    else {
      const taken = game.on('resistance') ? resist(target, ready.spell.school, mean).amount : mean;
      damage += taken;
      if (effect.eachRound) damageEachRound += taken;
    }
  }
  return {
    ...blow(target, lands, damage),
    damageEachRound: lands * damageEachRound,
    healing: healing && lands * Math.max(0, Math.min(healing, maxOf(target, 'hp') - target.pools.hp)),
  };
}

export function estimateSpell({ game, self }: Field, ready: ReadySpell, target: Character): Prospect {
  const { spell, cast, isHostile } = ready;
  const isWarded =
    isHostile && game.on('stars') && spell.stars !== null && !reaches(cast.rating, starDefense(target));
  const hits = rollsToAttack(game, spell)
    ? chanceToHit(game, attackBonuses(game, cast, self.sheet), target)
    : 1;
  return {
    target: estimateOn(game, ready, target, isWarded ? 0 : hits, false),
    caster: estimateOn(game, ready, self.sheet, 1, true),
  };
}

/** Undefined if it would take more than is left of the allowance. */
export function forecastSpell(
  { game, self }: Field,
  ready: ReadySpell,
  target: Character,
  allowance: Allowance,
): Prospect | undefined {
  if (allowance.runs <= 0 || !ready.isSmall || !averageOf(game.settings['check-dice']).isSmall)
    return undefined;
  // Whom it catches is settled already, so it is put to one target at a time.
  const single = { ...ready.spell, area: null, chain: null };
  const matchup = { ...matchupOf(game, self.sheet, single, [target]), cast: ready.cast };
  const result = resultOrRefusal(() => forecast(matchup, allowance));
  return result instanceof Refusal || !result.targets[0]
    ? undefined
    : { target: result.targets[0], caster: result.caster };
}
