import { disturb } from '../open-casts/interrupts.js';
import { encounterOf } from '../scene/encounter.js';
import { canGrow } from '../scene/growing.js';
import { requireRoomForEffects } from '../effects/effect-limit.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { isDead, isDown } from '../sheet/conditions.js';
import { POOL_CEILING } from './fields.js';
import { setPool } from '../effects/pools.js';
import { isPenalty, type Pool } from '../model/stats.js';
import type { School } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { titleCase } from '../text.js';
import { isOneOf } from '../typed-values.js';
import { addCondition, addEffect, endConditions, endEffects } from '../effects/effect-list.js';
import type { EffectDetails } from '../model/effect.js';
import { dealDamage, drain, heal } from '../effects/harm.js';
import { raiseFromDown } from '../effects/removal.js';
import { CONDITIONS } from '../model/conditions.js';
import { spanAsDice } from '../model/formula.js';

// What a GM does to characters without a spell.

function rollForGm(game: RulesContext, dice: string, purpose: string, pool: Pool): number {
  if (pool === 'mp') game.requireOn('mana');
  const roll = game.roll(spanAsDice(dice));
  if (roll.total < 0)
    throw new Refusal(`That comes to ${roll.total}, and an amount cannot be negative.`, '/rules topic:dice');
  if (game.diceRolled || roll.label) game.emit({ type: 'amount', purpose, roll });
  return roll.total;
}

export function harm(
  game: RulesContext,
  targets: Character[],
  dice: string,
  pool: Pool,
  school?: School,
): void {
  const amount = rollForGm(game, dice, 'Damage', pool);
  for (const target of targets) {
    if (pool !== 'hp') drain(game, target, pool, amount);
    else if (dealDamage(game, target, amount, { school })) disturb(game, target, 'damage');
  }
}

/** M6: only here, and on a GM's sheet edit, does a pool pass its maximum. */
export function restore(
  game: RulesContext,
  targets: Character[],
  dice: string,
  pool: Pool,
  pastMaximum: boolean,
): void {
  const dead = targets.find(isDead);
  if (dead) throw new Refusal(`${dead.name} is dead, and healing does not undo that.`, '/gm clear');
  const amount = rollForGm(game, dice, 'Healing', pool);
  for (const target of targets) {
    if (pastMaximum) {
      game.emit({ type: 'restored', who: who(target), pool, amount });
      setPool(game, target, pool, Math.min(POOL_CEILING, target.pools[pool] + amount));
    } else {
      heal(game, target, pool, amount);
    }
  }
}

/** In an encounter the rounds count from the turn in which the effect was set. */
export function impose(
  game: RulesContext,
  target: Character,
  name: string,
  substance: EffectDetails,
  rounds: number | null,
): void {
  if (substance.kind !== 'condition' || substance.condition !== 'dead')
    requireRoomForEffects(game, target, 1);
  if (!canGrow(game, target, substance))
    throw new Refusal(`${target.name} has no room to grow there.`, '/encounter move');
  const sourceId = encounterOf(game, target)?.turnId ?? null;
  if (substance.kind === 'condition')
    addCondition(game, target, substance.condition, { name, rounds, sourceId });
  else addEffect(game, target, { name, substance, rounds, sourceId });
  const hinders =
    substance.kind === 'condition' ||
    (substance.kind === 'modifier' && isPenalty(substance.stat, substance.amount < 0));
  if (hinders) disturb(game, target, 'effect');
}

/** What can be cleared from this character: conditions by their key, and whatever has a name of its own by that. */
export function clearable(character: Character): string[] {
  const effects = character.effects.flatMap(({ name, substance }) => {
    if (substance.kind !== 'condition') return [name];
    return name === titleCase(substance.condition) ? [substance.condition] : [substance.condition, name];
  });
  return [...new Set([...effects, ...(isDown(character) && !isDead(character) ? ['down'] : [])])];
}

/** A name ends all that goes by it, such as both halves of a spell that slows and weakens. */
export function clear(game: RulesContext, character: Character, what: string): void {
  const wasDead = isDead(character);
  if (isOneOf(CONDITIONS, what)) endConditions(game, character, what, 'cleared');
  endEffects(game, character, ({ name }) => name === what, 'cleared');
  if (what === 'down' || (wasDead && !isDead(character))) raiseFromDown(game, character);
}
