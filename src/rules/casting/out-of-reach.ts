import { squaresBetween } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { canSee, whyBlocked } from '../maps/sight.js';
import type { Character } from '../model/character.js';
import type { SpellDesign } from '../model/spell.js';
import { counted } from '../text.js';

/** K4, E3: what keeps a spell from a target as the two stand now, if anything is known to. */
export function whyOutOfReach(
  game: RulesContext,
  caster: Character,
  { name, area, range }: SpellDesign,
  target: Character,
): string | undefined {
  if (target.id === caster.id) return undefined;
  if (!canSee(game, caster, target))
    return whyBlocked(game, caster, target) ?? `${caster.name} cannot see ${target.name}.`;
  const reach = area ? area.range + area.radius : range;
  const gap = squaresBetween(game, caster, target);
  return reach !== null && gap !== undefined && gap > reach
    ? `${name} reaches ${counted(reach, 'square')}, and ${target.name} is ${gap} away.`
    : undefined;
}
