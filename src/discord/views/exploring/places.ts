import { placesFrom, type Destination } from '../../../rules/exploring/places.js';
import { boardIn } from '../../../rules/maps/board.js';
import { doorsBeside, squareOfDoor } from '../../../rules/map-edits/doors.js';
import type { Character } from '../../../rules/model/character.js';
import { DIRECTIONS, distance, squareName, type Square } from '../../../rules/model/grid.js';
import { counted, tidyLine } from '../../../rules/text.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Menu } from '../../card.js';
import { shorten } from '../../markdown.js';

// Places to go, as the options of a menu.

const TEXT_SHOWN = 60;

/** North is up. */
export function bearing(from: Square, to: Square): string {
  if (distance(from, to) === 0) return 'here';
  const turns = Math.atan2(to.column - from.column, from.row - to.row) / (2 * Math.PI);
  return `to the ${DIRECTIONS.at(Math.round(turns * DIRECTIONS.length))?.name ?? 'south'}`;
}

const NOUNS: Record<Exclude<Destination['kind'], 'text'>, string> = {
  treasure: 'the treasure',
  door: 'the door',
  'passed-door': 'the door',
  opening: 'unexplored ground',
  leyline: 'the leyline',
  room: 'the room',
  ground: 'the floor',
};

/** As it reads after "to" or "toward". */
export const placeName = ({ kind, at, text = '' }: Destination, from: Square): string =>
  kind === 'text' ? `“${shorten(tidyLine(text), TEXT_SHOWN)}”` : `${NOUNS[kind]} ${bearing(from, at)}`;

const VERBS: Partial<Record<Destination['kind'], string>> = {
  door: 'Open',
  opening: 'Scout',
  text: 'Back to',
};

export interface Pick {
  /** Where to go. Absent for a door that is within reach. */
  square?: string;
  door?: string;
}

/** Several options may lead to one square, hence the number. */
export const pickValue = ({ square = '', door = '' }: Pick, number: number): string =>
  `${square}/${door}/${number}`;

export function readPick(value = ''): Pick {
  const [square, door] = value.split('/');
  return { square: square || undefined, door: door || undefined };
}

/** `middle` is where directions are told from, if that is not where the walk starts. */
export function placeOptions(
  game: SeenGame,
  from: Square,
  { size = 1, middle = from } = {},
): Menu['options'] {
  return placesFrom(game, game.channelId, from, size).map((place, index) => {
    const { kind, reach, at } = place;
    return {
      value: pickValue(
        {
          square: squareName(reach.square),
          door: kind === 'door' || kind === 'passed-door' ? squareName(at) : '',
        },
        index,
      ),
      label: `${VERBS[kind] ?? 'Go to'} ${placeName(place, middle)}`,
      description: `${squareName(at)} · ${reach.steps ? counted(reach.steps, 'step') : 'within reach'}`,
    };
  });
}

export function closingOptions(
  game: SeenGame,
  character: Readonly<Character>,
  from: Square,
): Menu['options'] {
  const board = boardIn(game, game.channelId);
  return (board ? doorsBeside(game, board, character) : [])
    .filter(({ state }) => state === 'open')
    .map(squareOfDoor)
    .map((at, index) => ({
      value: pickValue({ door: squareName(at) }, index),
      label: `Close the door ${bearing(from, at)}`,
      description: squareName(at),
    }));
}
