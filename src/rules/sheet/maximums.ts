import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { POOLS } from '../model/stats.js';
import { maxOf } from './figures.js';

/** M6: when a change lowers a maximum, the pool comes down to it. */
export function withinMaximums(game: RulesContext, character: Character, change: () => void): void {
  const old = POOLS.map((pool) => [pool, maxOf(character, pool)] as const);
  change();
  for (const [pool, oldMax] of old) {
    const [before, max] = [character.pools[pool], maxOf(character, pool)];
    if (max >= oldMax || before <= max) continue;
    character.pools[pool] = max;
    // Without mana, MP is kept in step but never spoken of.
    if (pool !== 'mp' || game.on('mana'))
      game.emit({ type: 'pool', who: who(character), pool, before, after: max, max });
  }
}
