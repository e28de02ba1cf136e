import { isDeepStrictEqual } from 'node:util';
import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import type { Creature, CreatureDesign } from '../model/creature.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import { sweepRetired } from '../spells/homebrew.js';
import { spellIdsOf } from '../spells/catalog.js';

export const levelOf = ({ stats }: CreatureDesign): number => stats.level ?? 1;
export const isStarter = (game: RulesContext, { id }: Creature): boolean => !game.records.creature.peek(id);

/** By name. A campaign's own entry takes the place of the starter with its name. */
export function everyCreature(game: RulesContext): Creature[] {
  const all = [...game.content.creatures, ...game.records.creature.peekAll()];
  return [...new Map(all.map((creature) => [nameKey(creature.name), creature])).values()].sort((a, b) =>
    a.name.localeCompare(b.name, 'en'),
  );
}

export function creatureNamed(game: RulesContext, name: string): Creature | undefined {
  const key = nameKey(name);
  const matches = (creature: CreatureDesign): boolean => nameKey(creature.name) === key;
  return game.records.creature.peekAll().find(matches) ?? game.content.creatures.find(matches);
}

export const roomForCreatures = (game: RulesContext): number =>
  LIMITS.creatures - game.records.creature.peekAll().length;

/** Adds the designs, each replacing the entry of its name, or the one that is being `edited`. */
export function saveCreatures(
  game: RulesContext,
  designs: readonly CreatureDesign[],
  edited?: Creature,
): void {
  const byName = new Map(everyCreature(game).map((creature) => [nameKey(creature.name), creature]));
  const names = { created: [] as string[], updated: [] as string[] };
  for (const design of designs) {
    const old = edited ?? byName.get(nameKey(design.name));
    // No form or file carries a portrait.
    const portrait = old?.portraitId === undefined ? {} : { portraitId: old.portraitId };
    const creature = { ...portrait, ...design, id: old?.id ?? '' };
    if (!isDeepStrictEqual(creature, old))
      game.records.creature.put(old && !isStarter(game, old) ? creature : { ...creature, id: game.newId() });
    names[old ? 'updated' : 'created'].push(design.name);
  }
  requireWithin(LIMITS.creatures - roomForCreatures(game), LIMITS.creatures, 'creatures', '/bestiary delete');
  for (const how of ['created', 'updated'] as const)
    if (names[how].length || (how === 'created' && !designs.length))
      game.emit({ type: 'bestiary', how, names: names[how] });
}

/** NPCs and saved encounters have copies of their own, and stay as they are. */
export function deleteCreature(game: RulesContext, creature: Creature): void {
  if (isStarter(game, creature))
    throw new Refusal(
      `${creature.name} is a starter creature, which can be edited but not deleted.`,
      '/bestiary edit',
    );
  game.records.creature.delete(creature.id);
  sweepRetired(game, spellIdsOf(creature));
  const how = creatureNamed(game, creature.name) ? 'restored' : 'deleted';
  game.emit({ type: 'bestiary', how, names: [creature.name] });
}
