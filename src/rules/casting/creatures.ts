import type { RulesContext } from '../context.js';
import type { SpellDesign } from '../model/spell.js';
import type { Template } from '../model/template.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import { creatureNamed } from '../bestiary/catalog.js';
import type { Creature } from '../model/creature.js';

/** What a summoning spell means by a name: an entry of the bestiary, or else a template. */
export const findCreature = (game: RulesContext, name: string): Template | Creature | undefined =>
  creatureNamed(game, name) ?? game.content.templates.find((each) => nameKey(each.name) === nameKey(name));

/** A spell that would summon nothing is refused before it is paid for. */
export function requireCreatures(game: RulesContext, { name, effects }: SpellDesign): void {
  for (const effect of effects) {
    if ('creature' in effect && !findCreature(game, effect.creature))
      throw new Refusal(
        `${name} summons ${effect.creature}, and there is no such creature.`,
        '/homebrew edit',
      );
  }
}
