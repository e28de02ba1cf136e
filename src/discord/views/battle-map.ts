import anyAscii from 'any-ascii';
import { LRUCache } from 'lru-cache';
import { boardIn, gridIn, type Board } from '../../rules/maps/board.js';
import { partySight } from '../../rules/maps/fog.js';
import { SquareSet } from '../../rules/maps/square-set.js';
import { sizeOf } from '../../rules/model/character.js';
import type { Stage } from '../../rules/model/encounter.js';
import { distance, footprint, type Square } from '../../rules/model/grid.js';
import { hasFallen } from '../../rules/sheet/conditions.js';
import type { Drawing } from '../card.js';
import { withoutEmoji } from '../map/style.js';
import { isMark, type BattleMap, type MapArea, type MapToken, type View } from '../map/types.js';
import { frame, FRAMINGS, wholeView } from '../map/view.js';
import { areasIn } from './map-areas.js';
import type { SeenGame } from '../../service/viewer/index.js';
import { leylineSquare } from '../../rules/scene/leyline.js';
import { isKnown, knownGround } from '../../rules/maps/known-ground.js';
import { peekStageIn, piecesOn } from '../../rules/maps/stage.js';
import { markAt, marksOn } from './exploring/marks.js';

// What a channel's map shows to the viewer whose game is given.

/** Initials, or an initial and the copy's number, in Latin letters. */
export function tokenLabels(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((original, index) => {
    const name = anyAscii(withoutEmoji(original)).trim();
    const letters = name.replace(/[^A-Za-z]/g, '');
    const number = /\d{1,2}$/.exec(name)?.[0];
    const initials = /^([A-Za-z])\S* .*\b([A-Za-z])\S*$/.exec(name)?.slice(1).join('');
    const wishes = number
      ? [letters.charAt(0) + number]
      : [initials, letters.slice(0, 2), letters.slice(0, 3)];
    const label = wishes.find((wish) => wish && !taken.has(wish)) ?? `#${index + 1}`;
    taken.add(label);
    return label;
  });
}

function tokensIn(game: SeenGame, stage: Stage): MapToken[] {
  const pieces = piecesOn(game, stage);
  const labels = tokenLabels(pieces.map(({ character }) => character.name));
  return pieces.flatMap(({ token: { id, side, square, sighting }, character }, index): MapToken[] => {
    if (!square) return [];
    return [
      {
        label: labels[index] ?? '?',
        name: character.name,
        side,
        ...square,
        current: id === stage.turnId,
        out: hasFallen(character),
        size: sizeOf(character),
        portraitId: character.portraitId,
        unseen: character.hidden || sighting === 'out of sight',
      },
    ];
  });
}

/** Players cannot tell a locked door from a closed one. */
const groundOf = ({ map, state }: Board, isGm: boolean): Pick<BattleMap, 'floor' | 'doors'> => ({
  floor: { pictureId: map.pictureId, walls: map.walls, windows: map.windows, solid: map.solid },
  doors: state.doors.map((door) => (door.state === 'locked' && !isGm ? { ...door, state: 'closed' } : door)),
});

function keyMarks(game: SeenGame, { map }: Board, channelId: string): MapArea[] {
  const leyline = leylineSquare(game, channelId);
  const isShown = leyline && isKnown(knownGround(game, channelId), leyline);
  const marks = marksOn(game, map).filter((mark) => !isShown || distance(mark, leyline) > 0);
  return isShown ? [markAt(map, leyline, 'leyline', 'Leyline'), ...marks] : marks;
}

function contentsOf(game: SeenGame, channelId: string): Omit<BattleMap, 'view'> {
  const stage = peekStageIn(game, channelId);
  const board = boardIn(game, channelId);
  const { columns, rows } = gridIn(game, channelId);
  const visible = game.isGm ? undefined : partySight(game, channelId);
  return {
    grid: { columns, rows },
    tokens: stage ? tokensIn(game, stage) : [],
    areas: [
      ...(stage ? areasIn(game, stage, visible) : []),
      ...(board ? keyMarks(game, board, channelId) : []),
    ],
    ...(board && groundOf(board, game.isGm)),
    fog: board && visible && { visible: visible.toString(), seen: board.state.seen },
  };
}

/** The squares that a view must hold. On a map an area may run out of it, or each Fireball would move the view. */
const actionOn = ({ grid, tokens, areas, floor }: Omit<BattleMap, 'view'>): Square[] => [
  ...tokens.flatMap((token) => footprint(token, token.size ?? 1)),
  ...areas
    .filter((area) => !isMark(area))
    .flatMap((area) => (floor ? [area] : [...new SquareSet(grid, area.squares)])),
];

/** Each tracker's last view. It is no part of the game, so after a restart the action is framed afresh. */
const views = new LRUCache<string, View>({ max: 10_000 });

/** The tracker's picture. Without a map there is none until someone has a square. */
export function trackerMap(game: SeenGame, { id, channelId }: Stage): Drawing | undefined {
  const contents = contentsOf(game, channelId);
  const { grid, tokens, floor } = contents;
  const source = game.pictures;
  if (!tokens.length) return floor && { ...contents, view: wholeView(grid), source };
  const key = `${game.campaignId} ${id} ${boardIn(game, channelId)?.map.id ?? ''}`;
  const view = frame(grid, actionOn(contents), floor ? FRAMINGS.map : FRAMINGS.blank, views.get(key));
  views.set(key, view);
  return { ...contents, view, source };
}

/** All of this channel's map, or under fog all that has been seen, or of the blank grid as much as is in use. */
export function wholeMap(game: SeenGame): Drawing | undefined {
  const contents = contentsOf(game, game.channelId);
  const { grid, tokens, floor, fog } = contents;
  if (!floor && !tokens.length) return undefined;
  const seen = fog ? [...new SquareSet(grid, fog.seen)] : [];
  const view =
    floor && !seen.length
      ? wholeView(grid)
      : frame(grid, [...actionOn(contents), ...seen], floor ? FRAMINGS.map : FRAMINGS.blank);
  return { ...contents, view, source: game.pictures };
}
