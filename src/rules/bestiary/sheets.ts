import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { creatureDesignSchema, type CreatureDesign, type Loot } from '../model/creature.js';
import { STATS, withinRange } from '../model/stats.js';
import { variablesOf } from '../sheet/figures.js';
import { draftCharacter, type Origin } from '../roster.js';
import { findSpell } from '../spells/catalog.js';
import { newDesign } from './design.js';
import { LIMITS } from '../limits.js';
import { copyStem } from '../characters/names.js';
import type { Variables } from '../dice/index.js';
import type { Item } from '../model/item.js';

// From an NPC's sheet to a creature, and back.

/** The NPC as it would be when rested. */
export function designOf(npc: Readonly<Character>, name = copyStem(npc.name)): CreatureDesign {
  return newDesign(
    creatureDesignSchema.parse({
      ...npc,
      name,
      stats: Object.fromEntries(STATS.map((stat) => [stat, withinRange(stat, npc.stats[stat] ?? 0)])),
      numbers: npc.numbers.map((number) => ({ ...number, value: number.maximum ?? number.value })),
      items: npc.items.map((item) => ({ ...item, mp: item.maxMp })),
    }),
  );
}

/** Its pools are yet to be filled. */
export function draftCreature(game: RulesContext, creature: CreatureDesign, origin: Origin): Character {
  const { name, occupation, items, spells, stars, ...sheet } = structuredClone(
    creatureDesignSchema.parse(creature),
  );
  const template = {
    ...sheet,
    id: '',
    name: occupation,
    summary: name,
    picks: [],
    powers: [],
    memorized: [],
  };
  const drafted = draftCharacter(game, template, origin);
  const keepsLevel = drafted.stats.level === sheet.stats.level;
  const npc = {
    ...drafted,
    ...sheet,
    stars,
    stats: keepsLevel ? sheet.stats : drafted.stats,
    spells: spells.filter(({ spellId }) => findSpell(game, spellId)),
  };
  npc.items = rollLoot(game, items, variablesOf(npc, game.settings));
  return npc;
}

/** Real items, with their counts rolled. */
export function rollLoot(game: RulesContext, loot: readonly Loot[], variables?: Variables): Item[] {
  const exists = (spellId: string): boolean => findSpell(game, spellId) !== undefined;
  return loot.flatMap(({ countDice, ...item }) => {
    const count = countDice ? game.roll(countDice, variables).total : item.count;
    if (count !== undefined && count < 1) return [];
    const stack = count === undefined ? {} : { count: Math.min(count, LIMITS.ofOneThing) };
    return { ...item, ...stack, id: game.newId(), spellIds: item.spellIds.filter(exists) };
  });
}
