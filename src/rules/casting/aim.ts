import { squareOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { obstacleTo, requireClearLine, squaresOf } from '../maps/sight.js';
import type { Cast } from '../model/cast.js';
import { sizeOf, type Character } from '../model/character.js';
import { distance, gapBetween, squareName, type Square } from '../model/grid.js';
import { EFFECT_RULES, isCasters, type SpellEffect } from '../model/spell-effects.js';
import type { SpellDesign } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { counted } from '../text.js';
import { mostOf } from '../effects/amounts.js';
import { teleportSquares } from './displacement.js';
import { isKnown, knownGround, requireKnown } from '../maps/known-ground.js';
import { isHostile } from '../spells/catalog.js';
import { lingers } from './activation.js';
import { onSameStage } from '../maps/stage.js';

/** What the caster named. */
export interface Aim {
  targets: Character[];
  scenery: string | null;
  /** In the order of `squaresTaken`. */
  squares: Square[];
}

type SquareField = keyof Pick<Cast, 'square' | 'wallEnd' | 'destination'>;
export type Placement = Pick<Cast, SquareField | 'overruled'>;

const needing = ({ effects }: SpellDesign, need: 'site' | 'destination'): SpellEffect | undefined =>
  effects.find(({ kind }) => EFFECT_RULES[kind].needsSquare === need);

/** What each square that the caster names stands for. */
export function squaresTaken(spell: SpellDesign): SquareField[] {
  const site = needing(spell, 'site');
  const places: SquareField[] = site || spell.area?.range || spell.area?.shape ? ['square'] : [];
  if (needing(spell, 'destination')) return [...places, 'destination'];
  return site ? [...places, 'wallEnd'] : places;
}

export const mostTargets = ({ area, chain, targets }: SpellDesign): number =>
  area ? LIMITS.combatants : chain ? 1 + chain.jumps : targets;

/**
 * K4, E3: refuses an aim that is known to be too far or behind a wall, and asks where a teleport goes.
 * `unchecked` is the range when it could not be measured, for the table to judge.
 */
export function requireAim(
  game: RulesContext,
  caster: Character,
  spell: SpellDesign,
  aim: Aim,
  variables: Cast['variables'],
): Placement & { unchecked: number | undefined } {
  const named = (place: SquareField): Square | null =>
    aim.squares[squaresTaken(spell).indexOf(place)] ?? null;
  const [square, wallEnd] = [named('square'), named('wallEnd')];
  const { area, chain } = spell;
  const range = area ? area.range : spell.range;
  const from = squaresOf(game, caster);
  const points = area
    ? square
      ? [square]
      : aim.targets.slice(0, 1)
    : [...aim.targets.slice(0, chain ? 1 : undefined), ...(square ? [square] : [])];
  if (from.length && (area?.shape || needing(spell, 'site')))
    requireDirection(game, caster, spell, points[0], aim);

  // A cone or a line starts at its caster, so its square is only a direction.
  const spots = area?.shape && from.length ? [] : [square, wallEnd].filter((each) => each !== null);
  for (const spot of spots) requireKnown(knownGround(game, game.channelId), spot);

  let overruled = false;
  // With nothing named, a harmless spell lands on its caster.
  let measured = points.length > 0 || (!area && aim.scenery === null && !isHostile(spell));
  // A cone or a line may point anywhere, but aimed at someone unseen it would show where they are.
  if (area?.shape && points[0] && 'id' in points[0]) overruled = requireClearLine(game, caster, points[0]);
  for (const point of area?.range === 0 ? [] : points) {
    const to = 'id' in point ? (onSameStage(game, point, caster) ? squaresOf(game, point) : []) : [point];
    const gap = from.length && to.length ? gapBetween(from, to) : undefined;
    // Where a target is out of sight, how far away it is would be a secret.
    if (requireClearLine(game, caster, point)) overruled = true;
    if (gap === undefined) measured &&= point === caster;
    else if (range && gap > range) {
      throw new Refusal(
        `${spell.name} reaches ${counted(range, 'square')}, and ${area && to[0] ? squareName(to[0]) : 'id' in point ? point.name : squareName(point)} is ${gap} away.`,
        '/encounter move',
      );
    }
  }
  const destination = requireDestination(game, caster, spell, aim, named('destination'), variables);
  return { square, wallEnd, destination, overruled, unchecked: range && !measured ? range : undefined };
}

/** A harmless spell that is aimed at nothing goes to its caster, if it has anything to give a target. */
export function targetsOf(
  caster: Character,
  spell: SpellDesign,
  aim: Aim,
  { square }: Placement,
): Character[] {
  const aimless = !aim.targets.length && aim.scenery === null && !spell.area && !square;
  const takesTarget = spell.effects.length ? !spell.effects.every(isCasters) : lingers(spell);
  return aimless && takesTarget && !isHostile(spell) ? [caster] : aim.targets;
}

function requireDirection(
  game: RulesContext,
  caster: Character,
  { name, area }: SpellDesign,
  point: Character | Square | undefined,
  { scenery }: Aim,
): void {
  const isOwn =
    point && ('id' in point ? point.id === caster.id : gapBetween(squaresOf(game, caster), [point]) === 0);
  if ((point ?? scenery) && !isOwn) return;
  throw new Refusal(
    area?.shape
      ? `${name} needs a direction: name a square or a character to aim the ${area.shape} at.`
      : `${name} needs a place: name the square in the middle of the wall, or its two ends, as in D2, D6.`,
    '/cast target:',
  );
}

/** Ten pages of a menu. A square that is farther can be named. */
const MOST_OFFERED = 250;

function requireDestination(
  game: RulesContext,
  caster: Character,
  spell: SpellDesign,
  { targets, scenery }: Aim,
  named: Square | null,
  variables: Cast['variables'],
): Square | null {
  const effect = needing(spell, 'destination');
  const isSelfCast = spell.area !== null || (scenery === null && !isHostile(spell));
  const mover = effect?.onCaster ? caster : (targets[0] ?? (isSelfCast ? caster : undefined));
  const from = mover && onSameStage(game, mover, caster) ? squareOf(game, mover) : null;
  if (!effect || !('dice' in effect) || !mover || !from) return null;
  const reach = mostOf(effect.dice, variables);
  // What another can see from their square is no guide to what the party has seen.
  const known = knownGround(game, game.channelId);
  const open = teleportSquares(game, mover, reach)
    .slice(1)
    .filter((square) => isKnown(known, square, sizeOf(mover)));
  if (named) {
    requireKnown(known, named, sizeOf(mover));
    if (open.some((square) => distance(square, named) === 0)) return named;
    const gap = distance(from, named);
    const obstacle = obstacleTo(game, mover, named);
    const cause = gap > reach ? `is ${gap} away` : obstacle ? `is behind ${obstacle.name}` : 'is not free';
    throw new Refusal(
      `${spell.name} takes ${mover.name} up to ${counted(reach, 'square')}, and ${squareName(named)} ${cause}.`,
      '/cast target:',
    );
  }
  const offered = open.slice(0, MOST_OFFERED).sort((a, b) => a.column - b.column || a.row - b.row);
  if (!offered.length)
    throw new Refusal(`${mover.name} has no free square to teleport to.`, '/encounter show');
  const [picked] = game.ask({
    key: 'destination',
    title: `Where does ${mover.name} go?`,
    lines: [
      `${spell.name} reaches ${counted(reach, 'square')} from ${squareName(from)}.`,
      'To skip this question, name the square in the target option.',
    ],
    options: offered.map((square) => ({
      value: squareName(square),
      label: squareName(square),
      description: `${counted(distance(from, square), 'square')} away`,
    })),
    menu: 1,
    decline: 'Cancel',
  });
  return offered.find((square) => squareName(square) === picked) ?? null;
}
