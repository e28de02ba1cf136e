import { squaresTaken } from '../../../rules/casting/aim.js';
import { attackBonuses, rollsToAttack } from '../../../rules/casting/reach.js';
import { strainOf } from '../../../rules/checks.js';
import { squareOf } from '../../../rules/scene/encounter.js';
import { terrainIn } from '../../../rules/maps/board.js';
import { obstacleTo } from '../../../rules/maps/sight.js';
import type { Character } from '../../../rules/model/character.js';
import { DIRECTIONS, isOn, shifted, squareName } from '../../../rules/model/grid.js';
import { isCasters, reachesDead } from '../../../rules/model/spell-effects.js';
import type { Spell } from '../../../rules/model/spell.js';
import { isDead } from '../../../rules/sheet/conditions.js';
import { isHostile } from '../../../rules/spells/catalog.js';
import { counted } from '../../../rules/text.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Menu } from '../../card.js';
import { describeTarget, isWithin, pairLabel, type Target } from './picker.js';

// Where a spell can be aimed, as the options of a menu.

/** The value of the option that casts a spell with nothing named. */
export const NO_TARGET = '-';
const WALL_DISTANCES = [1, 2, 4];

const isWall = (spell: Spell): boolean => squaresTaken(spell).includes('wallEnd');

/** False for a spell that goes off around its caster, and for a wall with no map to stand on. */
export function takesAim(game: SeenGame, caster: Character, spell: Spell): boolean {
  const { area, effects } = spell;
  if (isWall(spell)) return squareOf(game, caster) !== null;
  return area ? Boolean(area.range) || Boolean(area.shape) : !effects.length || !effects.every(isCasters);
}

/** Whether it would be wasted with no target named. Any other spell that takes aim goes to its caster. */
export const needsTarget = (game: SeenGame, caster: Character, spell: Spell): boolean =>
  takesAim(game, caster, spell) &&
  (isHostile(spell) || squaresTaken(spell).includes('square') || reachesDead(spell.effects));

/** Squares around the caster, for the middle of a wall. */
function sites(game: SeenGame, caster: Character, spell: Spell): Menu['options'] {
  const from = squareOf(game, caster);
  if (!from) return [];
  const terrain = terrainIn(game, game.channelId);
  return WALL_DISTANCES.filter((steps) => steps <= (spell.range ?? steps)).flatMap((steps) =>
    DIRECTIONS.map((direction) => ({ direction, square: shifted(from, direction, steps) }))
      .filter(({ square }) => isOn(terrain, square) && !obstacleTo(game, caster, square))
      .map(({ direction, square }) => ({
        value: squareName(square),
        label: pairLabel(spell.name, squareName(square)),
        description: `${counted(steps, 'square')} ${direction.name}`,
      })),
  );
}

/** The likeliest first: foes for a hostile spell, and friends for any other. */
export function aimOptions(
  game: SeenGame,
  caster: Character,
  spell: Spell,
  targets: Target[],
  fromRecord: boolean,
): Menu['options'] {
  const { area, effects } = spell;
  if (!takesAim(game, caster, spell))
    return [{ value: NO_TARGET, label: pairLabel(spell.name, area ? 'around you' : 'cast it') }];
  if (isWall(spell)) return sites(game, caster, spell);
  const bonuses = rollsToAttack(game, spell)
    ? {
        ...attackBonuses(game, { spell, fromRecord, warp: null }, caster),
        ...strainOf(caster, game.settings),
      }
    : undefined;
  const range = area ? (area.shape ? area.radius : area.range) : spell.range;
  const hostile = isHostile(spell);
  // A dispel counts as hostile, but also frees a friend.
  const suitsAllies = !hostile || effects.every(({ kind }) => kind === 'dispel');
  const isSelf = ({ character }: Target): boolean => character.id === caster.id;
  // Outside a fight there are no sides, and a duel has to start somehow.
  const suits = (target: Target): boolean =>
    target.isFoe || suitsAllies || (!caster.encounterId && !isSelf(target));
  return targets
    .filter((target) => isWithin(range, target) && suits(target) && !(area?.shape && isSelf(target)))
    .filter(({ character }) => !isDead(character) || reachesDead(effects))
    .sort((a, b) => Number(a.isFoe !== hostile) - Number(b.isFoe !== hostile))
    .map((target) => ({
      value: target.character.id,
      label: pairLabel(spell.name, target.character.name),
      description: describeTarget(game, target, bonuses),
    }));
}
