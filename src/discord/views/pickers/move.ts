import { areOpponents, squareOf } from '../../../rules/combat/encounter.js';
import { moveOptions } from '../../../rules/combat/move-options.js';
import { boardIn } from '../../../rules/maps/board.js';
import { doorsBeside, squareOfDoor } from '../../../rules/maps/doors.js';
import { partySight } from '../../../rules/maps/fog.js';
import type { Reach } from '../../../rules/maps/paths.js';
import { distance, squareName } from '../../../rules/model/grid.js';
import { hasCondition, requireAble, requireMobile } from '../../../rules/sheet/conditions.js';
import { counted } from '../../../rules/text.js';
import type { Turn } from '../../../service/lookup/turns.js';
import type { Menu } from '../../card.js';
import { DISCORD } from '../../limits.js';
import { bold, md } from '../../markdown.js';
import { trackerMap } from '../battle-map.js';
import type { Offer } from './picker.js';
import type { SeenGame } from '../../../service/viewer/index.js';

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

  const menus: Offer['menus'] = [
    {
      using: 'shortcuts',
      placeholder: 'Go to someone, or back away',
      options: [
        ...doors(game, turn),
        ...shortcuts.map(({ reach, label }, index) => ({
          value: value('move', squareName(reach.square), index),
          label,
          description: [squareName(reach.square), ...about(reach)].join(' · '),
        })),
      ],
    },
  ];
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
    map: trackerMap(game, encounter),
  };
}
