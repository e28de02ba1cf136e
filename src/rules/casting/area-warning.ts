import { squareOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { isInFog } from '../maps/sight.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import { allOf } from '../text.js';
import { areaReaches, isOpposed, isPassedOver, sweep } from './area.js';

function whyMissed(game: RulesContext, cast: Cast, caster: Character, target: Character): string {
  if (isDead(target)) return 'is dead';
  if (isPassedOver(cast, target)) return 'is already down';
  return squareOf(game, target) && !areaReaches(game, cast, caster, target)
    ? 'is not among those that it affects'
    : 'is outside the area';
}

/** Asks first when an area would miss someone who was named, or harm the caster or an ally who was not. */
export function confirmArea(game: RulesContext, cast: Cast, caster: Character, named: Character[]): void {
  const { spell } = cast;
  if (!spell.area) return;
  const { caught } = sweep(game, cast, caster, named);
  // A warning that costs nothing would be a way to search the fog.
  const missed = named.filter((target) => !caught.includes(target) && (game.isGm || !isInFog(game, target)));
  const friends = caught.filter(
    (other) =>
      isHostile(spell) &&
      !named.includes(other) &&
      !isOpposed(game, caster, other) &&
      (game.isGm || !other.hidden),
  );
  if (!missed.length && !friends.length) return;
  const ids = (characters: Character[]): string => characters.map(({ id }) => id).join();
  game.confirm({
    key: `area:${ids(missed)}:${ids(friends)}`,
    title: `Cast ${spell.name} there?`,
    lines: [
      ...missed.map(
        (target) => `${target.name} ${whyMissed(game, cast, caster, target)}, and will not be caught.`,
      ),
      ...(friends.length
        ? [`It will catch ${allOf(friends.map(({ name }) => name))}, on the caster’s own side.`]
        : []),
      'Cancelling costs nothing.',
    ],
    accept: 'Cast anyway',
  });
}
