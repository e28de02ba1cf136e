import { resist } from '../casting/resistance.js';
import { who, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { lowerPool, raisePool } from '../sheet/pools.js';
import type { Pool } from '../model/stats.js';
import type { School } from '../model/spell.js';
import type { RulesContext } from '../context.js';

/** Damage with a school is magical, and can be resisted. Returns what got through. */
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
  if (amount) lowerPool(game, target, 'hp', amount);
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

/** Returns whether the target took damage. */
export function changePoolByMagic(
  game: RulesContext,
  target: Character,
  { does, pool, school }: { does: 'damage' | 'heal' | 'drain'; pool: Pool; school: School },
  amount: number,
): boolean {
  const positive = Math.max(0, amount);
  if (does === 'damage') return dealDamage(game, target, positive, { school }) > 0;
  (does === 'heal' ? heal : drain)(game, target, pool, positive);
  return false;
}
