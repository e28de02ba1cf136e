import { recoverFromConditions, endSustained } from './effect-list.js';
import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { maxOf } from '../sheet/figures.js';
import type { Pool } from '../model/stats.js';

export function setPool(game: RulesContext, character: Character, pool: Pool, after: number): void {
  const before = character.pools[pool];
  character.pools[pool] = after;
  game.emit({ type: 'pool', who: who(character), pool, before, after, max: maxOf(character, pool) });
  if (pool === 'hp' && after <= 0 && before > 0) endSustained(game, character);
  if (after > before) recoverFromConditions(game, character, pool);
}

/** M6, R8: climbs from wherever the pool stands, up to its maximum, and keeps any surplus that a GM granted. */
export function raisePool(game: RulesContext, character: Character, pool: Pool, amount: number): void {
  setPool(game, character, pool, character.pools[pool] + Math.min(amount, roomLeft(game, character, pool)));
}

/** Stops at 0: only overcasting goes below. */
export function lowerPool(game: RulesContext, character: Character, pool: Pool, amount: number): void {
  const current = character.pools[pool];
  setPool(game, character, pool, current - Math.min(amount, Math.max(0, current)));
}

export const roomIn = (character: Character, pool: Pool): number =>
  Math.max(0, maxOf(character, pool) - character.pools[pool]);

/** What the pool can really gain. A3: MP in a ritual still counts against its giver's maximum. */
export function roomLeft(game: RulesContext, character: Character, pool: Pool): number {
  const shares = pool === 'mp' ? game.records.ritual.peekAll().flatMap((ritual) => ritual.shares) : [];
  const given = shares.reduce((sum, { characterId, mp }) => sum + (characterId === character.id ? mp : 0), 0);
  return Math.max(0, roomIn(character, pool) - given);
}
