import { disturb } from '../casting/interrupts.js';
import { rollCheck } from '../checks.js';
import { dealDamage } from '../effects/harm.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { physicalModifiers, isDead, requireAble } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { RulesContext } from '../context.js';
import { requireInRange } from './encounter.js';
import { spendTurn } from './turn-budget.js';

const BOOK_DAMAGE = '1d6';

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

/** B10: with Bludgeon proficiency, a book in hand is a weapon. */
export function strikeWithBook(game: RulesContext, attacker: Character, target: Character): void {
  requireAble(attacker, 'attack');
  if (target.id === attacker.id)
    throw new Refusal(`${attacker.name} needs someone else to hit.`, '/spellbook strike');
  if (isDead(target)) throw new Refusal(`${target.name} is already dead.`, '/encounter show');
  const bludgeon = statOf(attacker, 'bludgeon');
  const book = attacker.items.find(
    ({ kind, carried }) => carried === 'hand' && (kind === 'spellbook' || kind === 'tome'),
  );
  if (!bludgeon)
    throw new Refusal(`${attacker.name} has no Bludgeon proficiency.`, '/character set field:bludgeon');
  if (!book) throw new Refusal(`${attacker.name} has no book in hand.`, '/inventory hold');
  const measured = requireInRange(game, attacker, target, 1, 'A book');
  game.emit({ type: 'swung', who: who(attacker), target: who(target), item: book.name });
  spendTurn(game, attacker, 'action');
  if (!measured) game.emit({ type: 'distance-unchecked', squares: 1 });
  if (!rollAttack(game, attacker, target, { Bludgeon: bludgeon, ...attackModifiers(attacker) })) return;
  const roll = game.roll(BOOK_DAMAGE);
  game.emit({ type: 'amount', purpose: 'Damage', roll });
  if (dealDamage(game, target, roll.total, { from: 'bludgeon' })) disturb(game, target, 'damage');
}
