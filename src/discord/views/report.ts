import type { GameEvent } from '../../rules/model/events.js';
import type { Done } from '../../service/service.js';
import { seenBy, type SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { subtext } from '../markdown.js';
import { EVERYONE, narrate, worthSaying, wordingOf } from './narration/index.js';
import { reportPings, resultsIn } from './pings.js';
import { COLOURS } from './style.js';
import { buttonsAfterPick, buttonsOfTurn } from './turn-buttons.js';
import { undoButton } from './undo-button.js';
import { isOnlyMoving } from '../../service/viewer/stories.js';
import { titleText } from '../../rules/model/title.js';

function cardFor(game: SeenGame, events: readonly GameEvent[]): Card | undefined {
  const worded = events.map((event) => ({ event, ...wordingOf(event) }));
  const [first] = worded;
  const whole = worded.length === 1 && first?.card?.(first.event, game);
  if (whole) return whole;
  const lines = narrate(worthSaying(events), game, { resultIn: game });
  if (!lines.length) return undefined;
  const hint = worded.map(({ event, hint }) => hint?.(event, game)).findLast(Boolean);
  const buttons = [
    // At slow pace, the turn's own message has scrolled away by the time that a spell lands.
    ...(game.settings.pace === 'slow' && resultsIn(game).length ? buttonsOfTurn(game) : []),
    ...worded.flatMap(({ event, buttons }) => buttons?.(event, game) ?? []),
    ...(worded.some(({ event, offersUndo }) => offersUndo?.(event, game))
      ? [undoButton(game.group, game.campaignId)]
      : []),
  ];
  return {
    title: first?.title?.(first.event, titleText(game.title)),
    colour: worded.flatMap(({ event, colour }) => colour?.(event) ?? [])[0] ?? COLOURS.plain,
    lines: hint ? [...lines, subtext(hint)] : lines,
    buttons: [...new Map(buttons.map((button) => [button.id, button])).values()],
    map: worded.flatMap(({ event, map }) => map?.(event, game) ?? [])[0],
  };
}

/**
 * What an action did, as one message: the table's, or its caller's alone when the table is told nothing.
 * `isWanted` leaves out what other messages tell. Undefined when there is nothing to say.
 */
export function reportCard({ game }: Done, isWanted: (event: GameEvent) => boolean): Card | undefined {
  const table = seenBy(EVERYONE, game);
  const told = table.events.filter(isWanted);
  if (table.events.length && !isOnlyMoving(told)) {
    const card = cardFor(table, told);
    return card && { ...card, ping: reportPings(table, told, game.userId) };
  }
  const card = cardFor(game, game.events.filter(isWanted));
  return card && { ...card, buttons: [...buttonsAfterPick(game), ...(card.buttons ?? [])], private: true };
}
