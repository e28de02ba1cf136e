import { disturb } from '../open-casts/interrupts.js';
import type { RulesContext } from '../context.js';
import { namesIn, type Variables } from '../dice/index.js';
import { dealDamage } from '../effects/harm.js';
import { who, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { reveal } from '../secrecy.js';
import { isDead, requireAble } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { sheetVariables } from '../sheet/variables.js';
import { attackModifiers, rollAttack } from '../attack-roll.js';
import { encounterOf, requireInRange } from '../scene/encounter.js';
import { requireSameFight, spendTurn } from '../scene/turn-budget.js';
import { booksInHand, type Means } from './weapons.js';
import type { Ruling } from '../model/ruling.js';

/** A1: what is added to the check die. */
export const bonusesToHit = (attacker: Character, { kind, bonus }: Means): Record<string, number> => ({
  [kind === 'book' ? 'Bludgeon' : 'to hit']: bonus,
  ...attackModifiers(attacker),
});

/** A weapon may change hands, so a number that its wielder's sheet lacks counts as 0. */
export function weaponVariables(game: RulesContext, attacker: Character, damage: string): Variables {
  const variables = sheetVariables(attacker, game.settings);
  for (const name of namesIn(damage, Object.keys(variables))) variables[name] ??= 0;
  return variables;
}

/** A1: it costs no MP, cannot be countered, ignores resistance and stars, and its damage interrupts. */
export function attack(
  game: RulesContext,
  attacker: Character,
  target: Character,
  means: Means,
  ruling?: Ruling,
): void {
  const { name, kind, item, reach, damage } = means;
  requireAble(attacker, 'attack');
  if (target.id === attacker.id) throw new Refusal(`${attacker.name} needs someone else to hit.`, '/attack');
  if (isDead(target)) throw new Refusal(`${target.name} is already dead.`, '/encounter show');
  if (item && item.carried !== 'hand')
    throw new Refusal(`${name} must be in hand to attack with.`, {
      label: `Hold ${name}`,
      command: `/inventory hold item:${item.id} as:${attacker.id}`,
    });
  if ((encounterOf(game, attacker)?.channelId ?? game.channelId) !== game.channelId) {
    throw new Refusal(
      `${attacker.name} is in an encounter in another channel, and must attack there or leave it.`,
      '/encounter leave',
    );
  }
  requireSameFight(game, attacker, [target]);
  const measured = requireInRange(game, attacker, target, reach, kind === 'book' ? 'A book' : name);

  reveal(game, attacker);
  const sides = { who: who(attacker), target: who(target), provokes: !attacker.encounterId };
  if (kind === 'book') game.emit({ type: 'swung', ...sides, item: name });
  else game.emit({ type: 'attacks', ...sides, with: kind === 'punch' ? null : name });
  spendTurn(game, attacker, 'action');
  if (!measured) game.emit({ type: 'distance-unchecked', squares: reach });
  if (!rollAttack(game, attacker, target, bonusesToHit(attacker, means), ruling)) return;

  const roll = game.roll(damage, weaponVariables(game, attacker, damage));
  const bonus = statOf(attacker, 'damage');
  game.emit({ type: 'amount', purpose: 'Damage', roll, ...(bonus !== 0 && { bonus }) });
  const source = kind === 'book' ? ({ from: 'bludgeon' } as const) : {};
  if (dealDamage(game, target, Math.max(0, roll.total + bonus), source)) disturb(game, target, 'damage');
}

export function strikeWithBook(game: RulesContext, attacker: Character, target: Character): void {
  requireAble(attacker, 'attack');
  if (!statOf(attacker, 'bludgeon'))
    throw new Refusal(`${attacker.name} has no Bludgeon proficiency.`, '/character set field:bludgeon');
  const [book] = booksInHand(attacker);
  if (!book) throw new Refusal(`${attacker.name} has no book in hand.`, '/inventory hold');
  attack(game, attacker, target, book);
}
