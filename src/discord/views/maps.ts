import { LIMITS } from '../../rules/limits.js';
import { boardIn } from '../../rules/maps/board.js';
import { figuresOf } from '../../rules/map-edits/library.js';
import { playersPlayIn } from '../../rules/played-channels.js';
import { Refusal } from '../../rules/refusal.js';
import { counted } from '../../rules/text.js';
import type { Card, Form } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, code, joined, md } from '../markdown.js';
import { wholeMap } from './battle-map.js';
import { COLOURS } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';
import { stepButton } from './steps.js';

const EXAMPLE_PLAN = ['##########', '#....#...#', '#....+...#', '#....#...#', '##+#######'].join('\n');

const FOG_WAITS = 'No player has played in this channel yet. Until one does, characters lift no fog here.';

export const mapFigures = ({
  columns,
  rows,
  walls,
  doors,
}: Omit<ReturnType<typeof figuresOf>, 'name'>): string =>
  [
    `${columns} by ${rows} squares`,
    ...(walls ? [counted(walls, 'wall')] : []),
    ...(doors ? [counted(doors, 'door')] : []),
  ].join(', ');

export function mapCard(game: SeenGame): Card {
  const board = boardIn(game, game.channelId);
  const map = wholeMap(game);
  if (!map) throw new Refusal('This channel has no map. A GM can import, draw or choose one.', '/map use');
  const key = game.isGm
    ? 'Doors are orange when closed, green when open and red when locked. Players cannot see a token in a dashed ring.'
    : 'Doors are orange when closed, green when open, and grey when out of sight.';
  return {
    title: game.isGm && board ? board.map.name : 'The map',
    colour: COLOURS.combat,
    lines:
      game.isGm && board
        ? [
            `${mapFigures(figuresOf(game, board.map))}. Fog is ${board.fog ? 'on' : 'off'}.`,
            ...(board.fog && !playersPlayIn(game, game.channelId) ? [FOG_WAITS] : []),
          ]
        : [],
    footer: board && `${key}${board.map.windows?.length ? ' Windows are light blue.' : ''}`,
    map,
    private: true,
  };
}

export function mapListCard(game: SeenGame): Card {
  const maps = game.records.map.peekAll().sort((a, b) => a.name.localeCompare(b.name));
  const here = boardIn(game, game.channelId)?.map.id;
  const lines = maps.map((map) =>
    joined([bold(map.name), mapFigures(figuresOf(game, map)), map.id === here && 'in use here']),
  );
  return {
    title: 'Maps',
    colour: COLOURS.plain,
    lines: maps.length
      ? lines
      : [md`There are none yet. Try ${code('/map import')} or ${code('/map draw')}.`],
    buttons: maps.length ? [] : [stepButton({ label: 'Draw a map', command: '/map draw' })],
    private: true,
  };
}

export const planForm = (name: string, fog: boolean | undefined, encounter?: string): Form => ({
  id: controlId('map-plan', { fog, encounter }),
  title: 'Draw a map',
  inputs: [
    {
      id: 'plan',
      label: 'Plan',
      hint: 'One character for each square: # is a wall, + a door, and . or a space is floor',
      kind: 'paragraph',
      value: EXAMPLE_PLAN,
      maxLength: LIMITS.planLength,
      required: true,
    },
    { id: 'name', label: 'Name', kind: 'line', value: name, maxLength: LIMITS.nameLength },
  ],
});
