import { isCondition } from '../../../rules/effects/effect-list.js';
import { LEYLINE_REACH, leylineSquare } from '../../../rules/scene/leyline.js';
import { travellers } from '../../../rules/exploring/march.js';
import { isKnown, knownGround } from '../../../rules/maps/known-ground.js';
import { piecesOn } from '../../../rules/maps/stage.js';
import type { Character } from '../../../rules/model/character.js';
import { CONDITIONS, conditionName } from '../../../rules/model/conditions.js';
import type { Stage, Token } from '../../../rules/model/encounter.js';
import { distance, squareName, type Square } from '../../../rules/model/grid.js';
import { isDead } from '../../../rules/sheet/conditions.js';
import { maxOf } from '../../../rules/sheet/figures.js';
import { seesFigures, type SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { DISCORD } from '../../limits.js';
import { bold, joined, md, subtext, type Text } from '../../markdown.js';
import { trackerMap } from '../battle-map.js';
import { stepButton } from '../steps.js';
import { COLOURS, healthWord, poolFigure, SIDE_MARKS } from '../style.js';
import { notesButton, siphonButton, startFightButtons } from './buttons.js';
import { placeOptions } from './places.js';

/** The picture's legend has the rest. */
const MOST_LISTED = 10;
const TOGETHER_WITHIN = 3;

function lineFor(game: SeenGame, { side, square }: Token, character: Readonly<Character>): Text {
  const figures = (game.on('mana') ? (['hp', 'mp'] as const) : (['hp'] as const)).map((pool) =>
    poolFigure(pool, character.pools[pool], maxOf(character, pool)),
  );
  const health = seesFigures(game, character)
    ? figures
    : [healthWord(character.pools.hp, maxOf(character, 'hp'))];
  return joined([
    md`${SIDE_MARKS[side] ?? ''} ${bold(character.name)}`,
    square && squareName(square),
    ...(isDead(character) ? [] : health),
    ...CONDITIONS.filter((each) => character.effects.some((effect) => isCondition(effect, each))).map(
      conditionName,
    ),
  ]);
}

/** The member who is nearest to the others. Steps are counted from there. */
function heartOf(squares: Square[]): Square | undefined {
  const spread = (square: Square): number => squares.reduce((sum, other) => sum + distance(square, other), 0);
  return squares.toSorted((a, b) => spread(a) - spread(b))[0];
}

/** The middle of those who are with that member. It is seldom a whole square. */
function middleOf(squares: Square[], heart: Square): Square {
  const group = squares.filter((square) => distance(square, heart) <= TOGETHER_WITHIN);
  const mean = (axis: keyof Square): number =>
    group.reduce((sum, square) => sum + square[axis], 0) / group.length;
  return { column: mean('column'), row: mean('row') };
}

/** The map between fights. It is the same message as the tracker. */
export function exploringCard(game: SeenGame, stage: Stage): Card {
  const stageId = stage.id;
  const pieces = piecesOn(game, stage)
    .filter(({ token }) => token.square)
    .sort((a, b) => a.token.side - b.token.side);
  const squares = travellers(game, stage).flatMap(({ token }) => token.square ?? []);
  const from = heartOf(squares);
  const options = from
    ? placeOptions(game, from, { middle: middleOf(squares, from) }).slice(0, DISCORD.menuOptions)
    : [];
  const leyline = leylineSquare(game, stage.channelId);
  const canSiphon =
    leyline &&
    game.on('mana') &&
    Boolean(game.records.leyline.peek(stage.channelId)?.mp) &&
    isKnown(knownGround(game, stage.channelId), leyline) &&
    squares.some((square) => distance(square, leyline) <= LEYLINE_REACH);
  const more = pieces.length - MOST_LISTED;
  return {
    title: 'Exploring',
    colour: COLOURS.plain,
    lines: [
      ...pieces.slice(0, MOST_LISTED).map(({ token, character }) => lineFor(game, token, character)),
      ...(more > 0 ? [subtext(`and ${more} more`)] : []),
      ...(from ? [] : ['The party is not on this map yet.']),
    ],
    footer: 'Anyone can move the party. North is up.',
    map: trackerMap(game, stage),
    menus: options.length
      ? [{ id: controlId('party-go', { stageId }), placeholder: 'Move the party…', options }]
      : [],
    buttons: [
      ...startFightButtons(game),
      { id: controlId('search'), label: 'Search', style: 'primary' },
      { id: controlId('walk-open', { stageId }), label: 'Move alone' },
      stepButton({ label: 'Cast', command: '/cast' }),
      { id: controlId('rest-open'), label: 'Rest' },
      ...(canSiphon ? [siphonButton()] : []),
      notesButton(),
    ],
  };
}
