import { rollCheck } from './checks.js';
import { who, type Character } from './model/character.js';
import { physicalModifiers } from './sheet/conditions.js';
import { statFor, statOf } from './sheet/figures.js';
import type { RulesContext } from './context.js';
import type { SpellKind } from './model/scope.js';
import type { Ruling } from './model/ruling.js';
import { cannotDodge } from './sheet-checks.js';

/** What effects and gear add to any attack roll. */
export const attackModifiers = (attacker: Character, spell?: SpellKind): Record<string, number> => ({
  'attack bonus': spell ? statFor(attacker, 'attack', spell) : statOf(attacker, 'attack'),
  ...physicalModifiers(attacker),
});

/** T3: reaching the target's Defense hits. E5: so does any roll against someone helpless. */
export function rollAttack(
  game: RulesContext,
  attacker: Character,
  target: Character,
  bonuses: Record<string, number>,
  ruling?: Ruling,
): boolean {
  const check = rollCheck(game, attacker, bonuses, ruling);
  const defense = statOf(target, 'defense');
  const hit = cannotDodge(game, target) || check.total >= defense;
  game.emit({ type: 'attack', who: who(attacker), target: who(target), check, defense, hit });
  return hit;
}
