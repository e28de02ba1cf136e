import { rollCheck } from '../checks.js';
import { who, type Character } from '../model/character.js';
import { physicalModifiers } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { RulesContext } from '../context.js';

/** What effects and gear add to any attack roll. */
export const attackModifiers = (attacker: Character): Record<string, number> => ({
  'attack bonus': statOf(attacker, 'attack'),
  ...physicalModifiers(attacker),
});

/** T3: reaching the target's Defense hits. */
export function rollAttack(
  game: RulesContext,
  attacker: Character,
  target: Character,
  bonuses: Record<string, number>,
): boolean {
  const check = rollCheck(game, attacker, bonuses);
  const defense = statOf(target, 'defense');
  const hit = check.total >= defense;
  game.emit({ type: 'attack', who: who(attacker), target: who(target), check, defense, hit });
  return hit;
}
