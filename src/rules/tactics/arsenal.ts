import { weaponVariables } from '../combat/weapon-attack.js';
import { readyAttacks, stowedWeapons, type Means } from '../combat/weapons.js';
import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { isBook } from '../model/item.js';
import { incapacity } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { averageOf } from './averages.js';
import { reachOfSpell, readySpells, type ReadySpell } from './ready-spells.js';

/** What a character has to fight with. */
export interface Arsenal {
  attacks: { means: Means; damage: number }[];
  spells: ReadySpell[];
  /** What it hits hardest with, which may be a spell that is cooling. */
  favourite: { reach: number; damage: number };
}

/** It draws a weapon only if that puts no book away. */
export const meansOf = (character: Character): Means[] => [
  ...readyAttacks(character),
  ...(character.items.some((item) => item.carried === 'hand' && isBook(item))
    ? []
    : stowedWeapons(character)),
];

/** 0 for a formula that cannot be rolled. */
function averageDamage(game: RulesContext, attacker: Character, { damage }: Means): number {
  const { mean } = averageOf(damage, weaponVariables(game, attacker, damage));
  return mean && Math.max(0, mean + statOf(attacker, 'damage'));
}

const damageOfSpell = ({ effects }: ReadySpell): number =>
  effects.reduce(
    (sum, { effect, amount }) => sum + (effect.kind === 'damage' && !effect.onCaster ? amount : 0),
    0,
  );

export function arsenalOf(game: RulesContext, character: Character): Arsenal {
  const attacks = (incapacity(character, 'attack') ? [] : meansOf(character)).map((means) => ({
    means,
    damage: averageDamage(game, character, means),
  }));
  // Casting would give away one whom a GM has hidden, which only a blow at the foe is worth.
  const lurks = character.hidden && !character.fogged;
  const spells = (incapacity(character, 'cast') ? [] : readySpells(game, character)).filter(
    ({ isHostile }) => isHostile || !lurks,
  );
  const favourite = [
    ...attacks.map(({ means, damage }) => ({ reach: means.reach, damage })),
    ...spells.map((ready) => ({ reach: reachOfSpell(ready.spell), damage: damageOfSpell(ready) })),
  ].reduce((best, each) => (each.damage > best.damage ? each : best), { reach: 1, damage: 0 });
  return { attacks, spells, favourite };
}
