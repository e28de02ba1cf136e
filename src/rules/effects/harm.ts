import { resist } from './resistance.js';
import { who, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { lowerPool, raisePool } from './pools.js';
import type { Pool } from '../model/stats.js';
import type { School } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { endOnDamage } from './early-ends.js';

/** Damage with a school is magical, and can be resisted. Returns what is left of it then, which a shield may soak. */
export function dealDamage(
  game: RulesContext,
  target: Character,
  rolled: number,
  source: { school?: School; from?: 'overcast' | 'bludgeon' },
): number {
  const { school, from } = source;
  const { amount, resisted } =
    school && game.on('resistance') ? resist(target, school, rolled) : { amount: rolled };
  game.emit({ type: 'damage', who: who(target), amount, resisted, from });
  // O2: overcasting goes straight to HP.
  const toHp = from === 'overcast' ? amount : amount - soak(game, target, amount);
  if (toHp) {
    lowerPool(game, target, 'hp', toHp);
    endOnDamage(game, target);
  }
  return amount;
}

/** Returns how much of the damage the target's shield takes. */
function soak(game: RulesContext, target: Character, damage: number): number {
  const shield = target.effects.find(({ substance }) => substance.kind === 'shield');
  if (shield?.substance.kind !== 'shield' || damage < 1) return 0;
  const amount = Math.min(damage, shield.substance.points);
  const left = shield.substance.points - amount;
  game.emit({ type: 'soaked', who: who(target), amount, left });
  if (left) shield.substance = { kind: 'shield', points: left };
  else target.effects = target.effects.filter((effect) => effect !== shield);
  return amount;
}

export function drain(game: RulesContext, target: Character, pool: Pool, amount: number): void {
  game.emit({ type: 'drained', who: who(target), pool, amount });
  lowerPool(game, target, pool, amount);
}

export function heal(game: RulesContext, target: Character, pool: Pool, amount: number): void {
  if (isDead(target)) {
    game.emit({ type: 'unaffected', who: who(target), why: 'dead' });
    return;
  }
  game.emit({ type: 'restored', who: who(target), pool, amount });
  raisePool(game, target, pool, amount);
}

/** Returns the damage that the target took. */
export function changePoolByMagic(
  game: RulesContext,
  target: Character,
  { does, pool, school }: { does: 'damage' | 'heal' | 'drain'; pool: Pool; school?: School | undefined },
  amount: number,
): number {
  const positive = Math.max(0, amount);
  if (does === 'damage') return dealDamage(game, target, positive, { school });
  (does === 'heal' ? heal : drain)(game, target, pool, positive);
  return 0;
}
