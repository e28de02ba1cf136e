import { areOpponents, squareOf } from '../../../rules/scene/encounter.js';
import { moveOptions } from '../../../rules/combat/move-options.js';
import { boardIn } from '../../../rules/maps/board.js';
import { doorsBeside, squareOfDoor } from '../../../rules/map-edits/doors.js';
import { partySight } from '../../../rules/maps/fog.js';
import type { Reach } from '../../../rules/maps/paths.js';
import { DIRECTIONS, distance, shifted, squareName, type Square } from '../../../rules/model/grid.js';
import { hasCondition, requireAble, requireMobile } from '../../../rules/sheet/conditions.js';
import { counted } from '../../../rules/text.js';
import type { Turn } from '../../../service/lookup/turns.js';
import type { Menu } from '../../card.js';
import { DISCORD } from '../../limits.js';
import { bold, md } from '../../markdown.js';
import { trackerMap } from '../battle-map.js';
import type { Offer } from './picker.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { placesFrom } from '../../../rules/exploring/places.js';
import { sizeOf } from '../../../rules/model/character.js';
import { placeName } from '../exploring/places.js';

/** What a pick in the move picker does, and where. Several shortcuts may lead to one square, hence the number. */
const value = (deed: 'move' | 'door' | 'stand', square = '', number = 0): string =>
  `${deed}/${square}/${number}`;

function doors(game: SeenGame, { encounter, actor }: Turn): Menu['options'] {
  const board = boardIn(game, encounter.channelId);
  return (board ? doorsBeside(game, board, actor) : []).map((door, index) => {
    const square = squareName(squareOfDoor(door));
    return {
      value: value('door', square, index),
      label: `${door.state === 'open' ? 'Close' : 'Open'} the door at ${square}`,
    };
  });
}

interface Shortcut {
  reach: Reach;
  label: string;
}

/** As far toward each place, and in each direction, as one move goes. */
function placesWithin(
  game: SeenGame,
  { encounter, actor }: Turn,
  from: Square,
  squares: Reach[],
): Shortcut[] {
  const free = new Map(squares.map((reach) => [squareName(reach.square), reach]));
  const places = placesFrom(game, encounter.channelId, from, sizeOf(actor)).flatMap((place) => {
    let step: Reach | undefined = place.reach;
    while (step && !free.has(squareName(step.square))) step = step.previous;
    const label = `${step === place.reach ? 'To' : 'Toward'} ${placeName(place, from)}`;
    return step && place.kind !== 'ground' && place.kind !== 'passed-door' ? { reach: step, label } : [];
  });
  const directions = DIRECTIONS.flatMap((direction) => {
    const reach = squares.findLast(
      ({ square, steps }) => distance(square, shifted(from, direction, steps)) === 0,
    );
    return reach ? { reach, label: `Straight ${direction.name}` } : [];
  });
  return [...places.slice(0, DISCORD.menuOptions - directions.length), ...directions];
}

export function moveOffer(game: SeenGame, turn: Turn): Offer {
  const { encounter, actor } = turn;
  requireAble(actor, 'move');
  if (hasCondition(actor, 'prone')) {
    const options = [{ value: value('stand'), label: 'Stand up' }];
    return {
      lines: [`${actor.name} is prone.`],
      menus: [{ using: 'stand', placeholder: 'Stand up', options }],
    };
  }
  requireMobile(actor);

  const from = squareOf(game, actor);
  const { squares, approaches, retreat } = moveOptions(game, encounter, actor);
  const visible = game.isGm ? undefined : partySight(game, encounter.channelId);
  const about = ({ square, steps }: Reach): string[] => [
    ...(from ? [counted(steps, 'step')] : []),
    ...encounter.zones
      .filter(
        (zone) => (visible?.has(square) ?? true) && zone.squares.some((each) => distance(each, square) === 0),
      )
      .map(({ name }) => `in ${name}`),
  ];
  const shortcuts = [
    ...approaches
      .map((each) => ({
        ...each,
        rank: 2 * Number(!areOpponents(game, actor, each.other)) + Number(!each.beside),
      }))
      .sort((a, b) => a.rank - b.rank || a.reach.steps - b.reach.steps)
      .map(({ other, reach, beside }) => ({
        reach,
        label: `${beside ? 'Next to' : 'Toward'} ${other.name}`,
      })),
  ];
  if (retreat) shortcuts.splice(DISCORD.menuOptions / 2, 0, { reach: retreat, label: 'Back away' });

  const toPlaces = from ? placesWithin(game, turn, from, squares) : [];
  const optionsFor = (list: Shortcut[], first = 0): Menu['options'] =>
    list.map(({ reach, label }, index) => ({
      value: value('move', squareName(reach.square), first + index),
      label,
      description: [squareName(reach.square), ...about(reach)].join(' · '),
    }));
  const menus: Offer['menus'] = [
    {
      using: 'shortcuts',
      placeholder: 'Go to someone, or back away',
      options: [...doors(game, turn), ...optionsFor(shortcuts)],
    },
    {
      using: 'places',
      placeholder: 'Go to a place, or in a direction',
      options: optionsFor(toPlaces, shortcuts.length),
    },
  ];
  // One who has no square yet has little else to pick from.
  const firstPage = from ? menus.filter(({ options }) => options.length).length : undefined;
  const byColumn = squares.toSorted(
    (a, b) => a.square.column - b.square.column || a.square.row - b.square.row,
  );
  while (byColumn.length) {
    const options = byColumn.splice(0, DISCORD.menuOptions).map((reach) => ({
      value: value('move', squareName(reach.square)),
      label: squareName(reach.square),
      description: about(reach).join(' · '),
    }));
    menus.push({
      using: String(menus.length),
      placeholder: `Squares ${options[0]?.label ?? ''} to ${options.at(-1)?.label ?? ''}`,
      options,
    });
  }
  const where = from ? md`On ${bold(squareName(from))}.` : 'Not on the map yet. Pick a square to start on.';
  const nowhere = from
    ? [where, 'There is no free square within a move.']
    : ['Not on the map yet, and the party has seen no free square. Ask a GM for one.'];
  return {
    lines: squares.length ? [where] : nowhere,
    menus,
    firstPage: firstPage ? { menus: firstPage, moreLabel: 'Pick a square' } : undefined,
    map: trackerMap(game, encounter),
  };
}
