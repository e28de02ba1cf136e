import { squaresTaken } from '../../../rules/casting/aim.js';
import { priceOf } from '../../../rules/casting/boost.js';
import { attackBonuses, rollsToAttack } from '../../../rules/casting/reach.js';
import { bestSource, repertoire } from '../../../rules/casting/sources.js';
import { strainOf } from '../../../rules/checks.js';
import { squareOf } from '../../../rules/combat/encounter.js';
import { terrainIn } from '../../../rules/maps/board.js';
import { obstacleTo } from '../../../rules/maps/sight.js';
import { DIRECTIONS, isOn, shifted, squareName } from '../../../rules/model/grid.js';
import { isCasters, reachesDead } from '../../../rules/model/spell-effects.js';
import type { Spell } from '../../../rules/model/spell.js';
import { isDead, requireAble } from '../../../rules/sheet/conditions.js';
import { maxOf } from '../../../rules/sheet/figures.js';
import { isHostile } from '../../../rules/spells/catalog.js';
import { counted } from '../../../rules/text.js';
import type { Turn } from '../../../service/lookup/turns.js';
import type { Menu } from '../../card.js';
import { bold, joined, subtext, type Text } from '../../markdown.js';
import { areaWord, whatItDoes } from '../spell.js';
import { poolBar } from '../style.js';
import { describeTarget, isWithin, pairLabel, targetsOf, type Offer, type Target } from './picker.js';
import type { SeenGame } from '../../../service/viewer/index.js';

/** The value of the option that casts a spell with nothing named. */
export const NO_TARGET = '-';
const WALL_DISTANCES = [1, 2, 4];
const MOST_LISTED = 12;

/** Squares around the caster, for the middle of a wall. */
function sites(game: SeenGame, { encounter, actor }: Turn, spell: Spell): Menu['options'] {
  const from = squareOf(game, actor);
  if (!from) return [];
  const terrain = terrainIn(game, encounter.channelId);
  return WALL_DISTANCES.filter((steps) => steps <= (spell.range ?? steps)).flatMap((steps) =>
    DIRECTIONS.map((direction) => ({ direction, square: shifted(from, direction, steps) }))
      .filter(({ square }) => isOn(terrain, square) && !obstacleTo(game, actor, square))
      .map(({ direction, square }) => ({
        value: squareName(square),
        label: pairLabel(spell.name, squareName(square)),
        description: `${counted(steps, 'square')} ${direction.name}`,
      })),
  );
}

function aims(
  game: SeenGame,
  turn: Turn,
  spell: Spell,
  targets: Target[],
  fromRecord: boolean,
): Menu['options'] {
  const { area, effects } = spell;
  const unaimed = [{ value: NO_TARGET, label: pairLabel(spell.name, area ? 'around you' : 'cast it') }];
  if (squaresTaken(spell).includes('wallEnd'))
    return squareOf(game, turn.actor) ? sites(game, turn, spell) : unaimed;
  if (area ? !area.range && !area.shape : effects.length && effects.every(isCasters)) return unaimed;
  const bonuses = rollsToAttack(game, spell)
    ? {
        ...attackBonuses(game, { spell, fromRecord, warp: null }, turn.actor),
        ...strainOf(turn.actor, game.settings),
      }
    : undefined;
  const range = area ? (area.shape ? area.radius : area.range) : spell.range;
  const hostile = isHostile(spell);
  // A dispel counts as hostile, but also frees a friend.
  const suitsAllies = !hostile || effects.every(({ kind }) => kind === 'dispel');
  return targets
    .filter((target) => isWithin(range, target) && (target.isFoe || suitsAllies))
    .filter(({ character }) => !isDead(character) || reachesDead(effects))
    .filter(({ character }) => !area?.shape || character.id !== turn.actor.id)
    .sort((a, b) => Number(a.isFoe !== hostile) - Number(b.isFoe !== hostile))
    .map((target) => ({
      value: target.character.id,
      label: pairLabel(spell.name, target.character.name),
      description: describeTarget(game, target, bonuses),
    }));
}

export function castOffer(game: SeenGame, turn: Turn): Offer {
  const { actor } = turn;
  requireAble(actor, 'cast');
  const targets = targetsOf(game, turn);
  const menus: Offer['menus'] = [];
  const [usable, unusable]: [Text[], Text[]] = [[], []];
  for (const spell of repertoire(game, actor)) {
    const { source, obstacles } = bestSource(game, actor, spell);
    const obstacle = spell.ritual ? 'a ritual' : obstacles[0]?.brief;
    const options = obstacle ? [] : aims(game, turn, spell, targets, source.kind === 'written');
    if (!options.length) {
      unusable.push(subtext(`⛔ ${spell.name}: ${obstacle ?? 'no target in reach'}`));
      continue;
    }
    const cost = priceOf(game, actor, spell, 0);
    const price = game.on('mana') && `${cost} MP${cost > Math.max(0, actor.pools.mp) ? ', overcast' : ''}`;
    const isSlow = game.on('speeds') && (spell.speed !== 'fast' || source.kind === 'written');
    usable.push(
      joined([bold(spell.name), price, isSlow && 'slow', areaWord(spell), whatItDoes(game, spell)]),
    );
    menus.push({
      using: spell.id,
      placeholder: [spell.name, price].filter(Boolean).join(' · '),
      options,
      most: spell.targets > 1 ? spell.targets : undefined,
    });
  }
  const lines = [
    ...(game.on('mana') ? [poolBar('mp', actor.pools.mp, maxOf(actor, 'mp'))] : []),
    ...usable.slice(0, MOST_LISTED),
    ...unusable.slice(0, MOST_LISTED),
  ];
  return { lines: usable.length + unusable.length ? lines : [`${actor.name} has no spells.`], menus };
}
