import type { RulesContext } from '../context.js';
import type { SpellDesign } from '../model/spell.js';
import type { Template } from '../model/template.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import { creatureNamed } from '../bestiary/catalog.js';
import type { Creature } from '../model/creature.js';

const PLURALS = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
  [/men$/i, 'man'],
] as const;

/** What a summoning spell means by a name, or by its plural: an entry of the bestiary, or else a template. */
export function findCreature(game: RulesContext, name: string): Template | Creature | undefined {
  return [name, ...PLURALS.map(([ending, singular]) => name.replace(ending, singular))]
    .map(
      (each) =>
        creatureNamed(game, each) ??
        game.content.templates.find((template) => nameKey(template.name) === nameKey(each)),
    )
    .find(Boolean);
}

/** Says so if the spell would summon a creature that the campaign lacks. */
export function missingCreature(game: RulesContext, { name, effects }: SpellDesign): string | undefined {
  for (const effect of effects) {
    if ('creature' in effect && !findCreature(game, effect.creature))
      return `${name} summons ${effect.creature}, and there is no such creature.`;
  }
  return undefined;
}

/** A spell that would summon nothing is refused before it is paid for. */
export function requireCreatures(game: RulesContext, spell: SpellDesign): void {
  const problem = missingCreature(game, spell);
  if (problem) throw new Refusal(problem, '/homebrew edit');
}
