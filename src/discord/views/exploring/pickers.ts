import { squareOf } from '../../../rules/scene/encounter.js';
import { travellers } from '../../../rules/exploring/march.js';
import { moveOptions } from '../../../rules/combat/move-options.js';
import { sizeOf, type Character } from '../../../rules/model/character.js';
import type { Stage } from '../../../rules/model/encounter.js';
import { squareName } from '../../../rules/model/grid.js';
import { Refusal } from '../../../rules/refusal.js';
import { incapacity, requireMobile } from '../../../rules/sheet/conditions.js';
import { counted } from '../../../rules/text.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { DISCORD } from '../../limits.js';
import { bold, code, md, subtext } from '../../markdown.js';
import { trackerMap } from '../battle-map.js';
import { stepButton } from '../steps.js';
import { COLOURS } from '../style.js';
import { closingOptions, pickValue, placeOptions } from './places.js';
import { charactersInHand } from '../../../service/lookup/characters.js';

/** Leaves most of the menu for places. */
const MOST_COMPANIONS = 8;

/** Where one character can go between fights. One who has no square yet sets out from beside the party. */
export function walkCard(game: SeenGame, stage: Stage, walker: Character): Card {
  requireMobile(walker);
  const own = squareOf(game, walker);
  const from = own ?? travellers(game, stage)[0]?.token.square;
  if (!from)
    throw new Refusal('The party is not on this map yet. A GM chooses where it starts.', '/party move');
  const companions = moveOptions(game, stage, walker)
    .approaches.filter(({ reach }) => reach.steps > 0 || !own)
    .slice(0, MOST_COMPANIONS)
    .map(({ other, reach }, index) => ({
      value: pickValue({ square: squareName(reach.square) }, -1 - index),
      label: `Go to ${other.name}`,
      description: `${squareName(reach.square)} · ${counted(reach.steps, 'step')}`,
    }));
  const first = [...closingOptions(game, walker, from), ...companions];
  const options = [
    ...placeOptions(game, from, { size: sizeOf(walker) }).slice(0, DISCORD.menuOptions - first.length),
    ...first,
  ];
  const id = controlId('walk', { stageId: stage.id, characterId: walker.id });
  return {
    title: `${walker.name}: Move alone`,
    colour: COLOURS.plain,
    lines: [
      own ? md`On ${bold(squareName(own))}.` : 'Not on the map yet.',
      subtext(md`For any one square, type ${code('/encounter move')}.`),
    ],
    map: trackerMap(game, stage),
    menus: options.length ? [{ id, placeholder: 'Go to…', options }] : [],
    buttons: charactersInHand(game)
      .filter((other) => other.id !== walker.id && !incapacity(other, 'walk'))
      .map((other) => ({
        id: controlId('walk-as', { stageId: stage.id, characterId: other.id }),
        label: `Move ${other.name}`,
      })),
    private: true,
  };
}

/** A GM rests the party, and a player their own character. */
export function restCard(game: SeenGame): Card {
  const [who, party] = game.isGm ? ['The party rests', ' party:true'] : ['Rest', ''];
  return {
    title: 'Rest for how long?',
    colour: COLOURS.question,
    lines: [
      game.on('mana')
        ? 'An hour refills Stamina and some MP. Eight hours refill all MP, and begin a new day.'
        : 'An hour refills Stamina. Eight hours also begin a new day.',
    ],
    buttons: [
      stepButton({ label: `${who} 1 hour`, command: `/rest length:short${party}` }),
      stepButton({ label: `${who} 8 hours`, command: `/rest length:long${party}` }, 'primary'),
      ...(game.isGm ? [] : charactersInHand(game).slice(1)).flatMap(({ id, name }) => [
        stepButton({ label: `${name} rests 1 hour`, command: `/rest length:short as:${id}` }),
        stepButton({ label: `${name} rests 8 hours`, command: `/rest length:long as:${id}` }),
      ]),
    ],
    private: true,
  };
}
