import { squareOf } from '../scene/encounter.js';
import { distance, squareName, squaresWithin, type Square } from '../model/grid.js';
import { partyIds } from '../scene/party.js';
import { isNpc, type Character, type Who } from '../model/character.js';
import { isDead, isDown } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import { terrainIn } from '../maps/board.js';
import { coneFrom, rayFrom } from '../maps/shapes.js';
import { squaresOf } from '../maps/sight.js';
import { facingSquares } from '../maps/facing.js';
import { onSameStage, peekStageIn, peekStageOf, peekToken } from '../maps/stage.js';

/** The living who may be near a cast: those on its map, and outside a fight its targets and the party too. */
export function onTheScene(
  game: RulesContext,
  cast: Cast,
  test: (character: Character) => boolean = () => true,
): Character[] {
  const { character } = game.records;
  const stage = peekStageIn(game, cast.channelId);
  const isInFight = stage?.id === cast.encounterId && !stage.exploring;
  const present = [
    ...new Set([
      ...(isInFight ? stage.combatants : cast.targets).map(({ id }) => id),
      ...(isInFight ? [] : partyIds(game, cast)),
      ...(stage?.bystanders ?? []).map(({ id }) => id),
    ]),
  ];
  // Only those who pass are copied for editing.
  return character.getMany(
    present.filter((id) => {
      const other = character.peek(id);
      return other && !isDead(other) && test(other);
    }),
  );
}

/** E3, K4: who is known to be within the radius and in a clear line, and whom only the GM can place. */
export function survey(
  game: RulesContext,
  cast: Cast,
  centres: Square[],
  radius: number,
): { inside: Character[]; unplaced: Character[] } {
  if (!centres.length) return sortOut(game, cast, null);
  const terrain = terrainIn(game, cast.channelId);
  const reached = centres.map((centre) => ({ centre, squares: terrain.reachedFrom(centre, radius) }));
  return sortOut(game, cast, (square) =>
    reached.some(({ centre, squares }) => distance(centre, square) <= radius && squares.has(square)),
  );
}

function sortOut(
  game: RulesContext,
  cast: Cast,
  covers: ((square: Square) => boolean) | null,
): ReturnType<typeof survey> {
  const inside: Character[] = [];
  const unplaced: Character[] = [];
  const fightId = cast.encounterId ?? game.records.character.peek(cast.caster.id)?.encounterId;
  for (const character of onTheScene(game, cast)) {
    // E1: nothing reaches into a fight from outside it.
    const squares = (character.encounterId ?? fightId) === fightId ? placeOf(game, cast, character) : [];
    if (!covers || !squares.length) unplaced.push(character);
    else if (squares.some(covers)) inside.push(character);
  }
  return { inside, unplaced };
}

function placeOf(game: RulesContext, cast: Cast, anchor: Who | undefined): Square[] {
  const character = anchor && game.records.character.peek(anchor.id);
  return character && peekStageOf(game, character)?.channelId === cast.channelId
    ? squaresOf(game, character)
    : [];
}

/** The square that was aimed at, or else those of the first target. */
const aimOf = (game: RulesContext, cast: Cast): Square[] =>
  cast.square ? [cast.square] : placeOf(game, cast, cast.targets[0]);

/**
 * The squares that an area spreads from. It follows the caster or its first target until it lands, unless it was
 * aimed at a square. It starts from all of a large caster, and from a large target's side that faces the caster.
 */
export function centresOf(game: RulesContext, cast: Cast): Square[] {
  const caster = placeOf(game, cast, cast.caster);
  if (cast.spell.area?.range === 0 || cast.warp === 'reversed') return caster;
  const aim = aimOf(game, cast);
  return caster.length ? facingSquares(caster, aim).map(({ to }) => to) : aim.slice(0, 1);
}

export const centreOf = (game: RulesContext, cast: Cast): Square | null => centresOf(game, cast)[0] ?? null;

/** K4: the squares that an area reaches, each in a clear line from its centre. Null while those are not known. */
export function squaresOfArea(game: RulesContext, cast: Cast): Square[] | null {
  const { area } = cast.spell;
  const centres = centresOf(game, cast);
  if (!area || !centres.length) return null;
  if (area.shape && cast.warp === 'reversed') return centres;
  const terrain = terrainIn(game, cast.channelId);
  const parts = area.shape
    ? facingSquares(centres, aimOf(game, cast)).map(({ from, to }) =>
        terrain.reached(
          from,
          area.shape === 'cone' ? coneFrom(terrain, from, to, area.radius) : rayFrom(from, to, area.radius),
        ),
      )
    : centres.map((centre) => terrain.reached(centre, squaresWithin(terrain, centre, area.radius)));
  if (parts.length < 2) return parts[0] ?? null;
  return [...new Map(parts.flat().map((square) => [squareName(square), square])).values()];
}

/** Off a map and outside a fight there are no sides but players and NPCs. */
export function isOpposed(game: RulesContext, caster: Character, other: Character): boolean {
  const [own, theirs] = [peekToken(game, caster), peekToken(game, other)];
  if (own && theirs && onSameStage(game, caster, other)) return own.side !== theirs.side;
  return !caster.encounterId && isNpc(caster) !== isNpc(other);
}

/** An NPC who is down is out of the fight, and more dice against it would only fill the channel. */
export const isPassedOver = ({ spell }: Cast, other: Character): boolean =>
  isNpc(other) && isDown(other) && isHostile(spell);

/** Whether the area affects this character when they are in it. A hostile one spares the caster that it starts from. */
export function areaReaches(game: RulesContext, cast: Cast, caster: Character, other: Character): boolean {
  const { spell } = cast;
  if (isPassedOver(cast, other)) return false;
  const { range, shape, reaches = 'everyone' } = spell.area ?? {};
  if (other.id === caster.id && range === 0 && (isHostile(spell) || shape)) return false;
  return reaches === 'everyone' || isOpposed(game, caster, other) === (reaches === 'opponents');
}

/** Those whom a spell catches, and those whom the GM may add, up to `most`. */
export interface Catch {
  caught: Character[];
  unsure: Character[];
  most?: number;
}

/** Named targets count unless the map rules them out. */
export function sweep(game: RulesContext, cast: Cast, caster: Character, named: Character[]): Catch {
  const squares = squaresOfArea(game, cast);
  const covered = new Set(squares?.map(squareName));
  const { inside, unplaced } = sortOut(game, cast, squares && ((square) => covered.has(squareName(square))));
  const reached = (other: Character): boolean => areaReaches(game, cast, caster, other);
  const vouchedFor = named.filter(
    (target) =>
      cast.warp === 'reversed' || ((!squares || !squareOf(game, target)) && !isPassedOver(cast, target)),
  );
  const atCentre = cast.spell.area?.range === 0 ? [caster] : [];
  const caught = [...new Set([...[...atCentre, ...inside].filter(reached), ...vouchedFor])];
  // Outside a fight, a caster who names nobody for an aura is asked which of those with no square are near.
  const unsure =
    cast.encounterId !== null || (atCentre.length > 0 && !named.length)
      ? unplaced.filter(
          (other) => reached(other) && !caught.includes(other) && other.encounterId === cast.encounterId,
        )
      : [];
  return { caught, unsure };
}
