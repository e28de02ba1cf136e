import type { RulesContext } from '../context.js';
import type { Item, ItemKind } from '../model/item.js';
import type { Attack } from '../model/attack.js';

export function newItem(game: RulesContext, kind: ItemKind, name: string, details: Partial<Item>): Item {
  const { spellIds = [] } = details;
  return {
    id: game.newId(),
    kind,
    name,
    carried: 'pack',
    spellIds,
    capacity: spellIds.length,
    minimum: 0,
    mp: 0,
    maxMp: 0,
    bonuses: {},
    ...details,
  };
}

export const newWeapon = (game: RulesContext, { name, ...weapon }: Attack): Item =>
  newItem(game, 'weapon', name, { weapon });
