import { newDesign, newLoot } from '../../rules/bestiary/design.js';
import type { Attack } from '../../rules/model/attack.js';
import type { Creature, CreatureDesign, Loot } from '../../rules/model/creature.js';
import type { Pool } from '../../rules/model/stats.js';
import { asKey } from '../../rules/typed-values.js';
import { POTION_ROUNDS } from '../../rules/items/new-item.js';

type Entry = Partial<Omit<CreatureDesign, 'spells'>> & { spells?: string[] };

/** Its spells are Granted, so that it can cast them under every rule set. */
export function creature(
  name: string,
  [level, hp, defense]: [number, number, number],
  notes: string,
  { spells = [], stats, ...entry }: Entry,
): Creature {
  // Drive and Intuition are what most spells are saved against. A caster's P stays as it is given.
  const will = 2 + Math.ceil(level / 2);
  const saves = (['drive', 'intuition'] as const).filter((stat) => stat !== entry.primary);
  const design = newDesign({
    stars: 1 + Math.floor(level / 5),
    ...entry,
    name,
    notes,
    stats: {
      ...Object.fromEntries(saves.map((stat) => [stat, will])),
      ...stats,
      level,
      'max-hp': hp,
      defense,
    },
    spells: spells.map((spellId) => ({ spellId, origin: 'granted', memorized: false })),
  });
  return { ...design, id: asKey(name) };
}

/** Gives the trait to those that state none of their own. */
export const ofKind = (trait: string, creatures: Creature[]): Creature[] =>
  creatures.map((each) => (each.traits.length ? each : { ...each, traits: [trait] }));

export const attack = (name: string, damage: string, bonus: number, reach = 1): Attack => ({
  name,
  damage,
  reach,
  bonus,
});

export const some = (countDice: string, name: string): Loot => newLoot('plain', name, { countDice });
export const gold = (dice: string): Loot => some(dice, 'gold pieces');
export const trophy = (name: string, description: string): Loot => newLoot('plain', name, { description });

export const potion = (name: string, restores: string, pool: Pool = 'hp'): Loot =>
  newLoot('potion', name, { potion: { restores, pool, bonuses: {}, rounds: POTION_ROUNDS } });

export const wielding = ({ name, ...weapon }: Attack): Loot =>
  newLoot('weapon', name, { weapon, carried: 'hand' });

export const written = (kind: 'tome' | 'scroll', name: string, spellId: string, minimum: number): Loot =>
  newLoot(kind, name, { spellIds: [spellId], minimum });
