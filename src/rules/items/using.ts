import { encounterOf, requireInRange } from '../scene/encounter.js';
import { spendTurn } from '../scene/turn-budget.js';
import type { RulesContext } from '../context.js';
import { addEffect } from '../effects/effect-list.js';
import { heal } from '../effects/harm.js';
import { who, type Character } from '../model/character.js';
import type { Item, ItemKind, Potion } from '../model/item.js';
import { listBonuses } from '../model/bonuses.js';
import { requireRoomForEffects } from '../effects/effect-limit.js';
import { Refusal } from '../refusal.js';
import { isDead, requireAble } from '../sheet/conditions.js';
import { variablesOf } from '../sheet/figures.js';
import { takeFrom } from './inventory.js';
import { countOf, isStackable } from './stacks.js';

const USED_WITH: Partial<Record<ItemKind, `/${string}`>> = { weapon: '/attack', item: '/inventory wear' };

/** E1: using an item is a turn's action. It spends one, and a potion acts on whoever is within touch. */
export function useItem(game: RulesContext, user: Character, item: Item, target: Character): void {
  if (!isStackable(item))
    throw new Refusal(
      `Only potions and plain things are spent by using them, and ${item.name} is neither.`,
      USED_WITH[item.kind] ?? '/cast',
    );
  requireAble(user, 'use an item');
  if (item.potion && isDead(target))
    throw new Refusal(`${target.name} is dead, and no potion undoes that.`, '/gm clear');
  if (item.potion?.restores && item.potion.pool === 'mp') game.requireOn('mana');
  const onOther = target.id !== user.id;
  if (onOther && user.encounterId !== target.encounterId && !game.isGm)
    throw new Refusal(`${user.name} and ${target.name} are not in the same fight.`, '/encounter show');
  if (onOther) requireInRange(game, user, target, 1, item.name);
  const left = countOf(item) - 1;
  game.emit({
    type: 'item-used',
    who: who(user),
    item: item.name,
    left,
    ...(onOther && { target: who(target) }),
  });
  spendTurn(game, user, 'action');
  takeFrom(game, user, item, 1);
  if (item.potion) drink(game, target, item.name, item.potion);
}

function drink(game: RulesContext, drinker: Character, name: string, potion: Potion): void {
  const { restores, pool, bonuses, rounds } = potion;
  if (restores !== null) {
    const roll = game.roll(restores, variablesOf(drinker, game.settings));
    game.emit({ type: 'amount', purpose: 'Healing', roll });
    heal(game, drinker, pool, Math.max(0, roll.total));
  }
  // A second dose renews the first. It does not stack.
  drinker.effects = drinker.effects.filter(
    (effect) => effect.name !== name || effect.spellId !== null || effect.substance.kind !== 'modifier',
  );
  const sourceId = encounterOf(game, drinker)?.turnId ?? null;
  const given = listBonuses(bonuses);
  requireRoomForEffects(game, drinker, given.length);
  for (const bonus of given)
    addEffect(game, drinker, { name, substance: { kind: 'modifier', ...bonus }, rounds, sourceId });
}
