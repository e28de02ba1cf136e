import { keyOf } from '../../../rules/scene/map-key.js';
import { travellers } from '../../../rules/exploring/march.js';
import { SEARCH_RADIUS } from '../../../rules/exploring/search.js';
import { requireBoard } from '../../../rules/map-edits/library.js';
import { peekStageIn } from '../../../rules/maps/stage.js';
import { gapBetween } from '../../../rules/model/grid.js';
import { requireGm } from '../../../service/lookup/characters.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { subtext } from '../../markdown.js';
import { wholeMap } from '../battle-map.js';
import { COLOURS } from '../style.js';
import { entryLines } from './key-lines.js';

const MOST_SHOWN = 4;
const NEARBY = 2 * SEARCH_RADIUS;
/** Only the nearest is given in full. */
const CUT_TO = 200;

/** What the key has around the party, nearest first. */
export function notesCard(game: SeenGame): Card {
  requireGm(game, 'read the GM’s notes');
  const { map } = requireBoard(game);
  const stage = peekStageIn(game, game.channelId);
  const around = (stage ? travellers(game, stage) : []).flatMap(({ token }) => token.square ?? []);
  const near = keyOf(game, map.id)
    .map((entry) => ({ entry, gap: gapBetween(around, [entry.square]) }))
    .filter(({ gap }) => gap <= NEARBY)
    .sort((a, b) => a.gap - b.gap);
  const more = near.length - MOST_SHOWN;
  return {
    title: `GM’s notes: ${map.name}`,
    colour: COLOURS.plain,
    lines: [
      ...near
        .slice(0, MOST_SHOWN)
        .flatMap(({ entry }, index) => entryLines(game, entry, index ? CUT_TO : Infinity)),
      ...(more > 0 ? [subtext(`and ${more} more nearby`)] : []),
      ...(near.length ? [] : [`The key has nothing within ${NEARBY} squares.`]),
    ],
    map: wholeMap(game),
    buttons: [
      { id: controlId('key', { mapId: map.id, page: 0 }), label: 'The whole key' },
      ...(stage?.exploring
        ? [{ id: controlId('explore-stop', { stageId: stage.id }), label: 'Stop exploring' }]
        : []),
    ],
    private: true,
  };
}
