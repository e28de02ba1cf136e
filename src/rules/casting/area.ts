import { areOpponents, fighters, squareOf } from '../combat/encounter.js';
import { distance, type Square } from '../model/grid.js';
import { party } from '../party.js';
import { isNpc, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';

/** The living who may be near a cast: its encounter, or else its targets and the party. */
export function onTheScene(game: RulesContext, cast: Cast): Character[] {
  const encounter = cast.encounterId === null ? undefined : game.records.encounter.get(cast.encounterId);
  const named = game.records.character.getMany(cast.targets.map(({ id }) => id));
  const present = encounter ? fighters(game, encounter) : [...new Set([...named, ...party(game, cast)])];
  return present.filter((character) => !isDead(character));
}

/** E3: who is known to be within the radius, and whom only the GM can place. */
export function survey(
  game: RulesContext,
  cast: Cast,
  centre: Square | null,
  radius: number,
): { inside: Character[]; unplaced: Character[] } {
  const inside: Character[] = [];
  const unplaced: Character[] = [];
  for (const character of onTheScene(game, cast)) {
    const square = squareOf(game, character);
    if (!centre || !square) unplaced.push(character);
    else if (distance(centre, square) <= radius) inside.push(character);
  }
  return { inside, unplaced };
}

/** An area follows the caster or its first target until it lands, unless it was aimed at a square. */
export function centreOf(game: RulesContext, cast: Cast): Square | null {
  const onCaster = cast.spell.area?.range === 0 || cast.warp === 'reversed';
  if (cast.square && !onCaster) return cast.square;
  const anchor = onCaster ? cast.caster : cast.targets[0];
  const character = anchor && game.records.character.get(anchor.id);
  return character?.encounterId === cast.encounterId ? squareOf(game, character) : null;
}

/** Those whom an area spell catches, and those whom the GM may add. Named targets count unless the map rules them out. */
export function sweep(
  game: RulesContext,
  cast: Cast,
  caster: Character,
  named: Character[],
): { caught: Character[]; unsure: Character[] } {
  const { area } = cast.spell;
  if (!area) return { caught: named, unsure: [] };
  const centre = centreOf(game, cast);
  const { inside, unplaced } = survey(game, cast, centre, area.radius);
  const spared = area.range === 0 && isHostile(cast.spell);
  const reached = (other: Character): boolean => {
    if (other.id === caster.id && spared) return false;
    const opposed = caster.encounterId ? areOpponents(game, caster, other) : isNpc(caster) !== isNpc(other);
    return area.reaches === 'everyone' || opposed === (area.reaches === 'opponents');
  };
  const vouchedFor = named.filter((target) => cast.warp === 'reversed' || !centre || !squareOf(game, target));
  const atCentre = area.range === 0 ? [caster] : [];
  const caught = [...new Set([...[...atCentre, ...inside].filter(reached), ...vouchedFor])];
  const unsure = cast.encounterId
    ? unplaced.filter((other) => reached(other) && !caught.includes(other))
    : [];
  return { caught, unsure };
}
