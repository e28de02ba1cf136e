import { LIMITS } from '../../rules/limits.js';
import { who } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { ActionContext } from '../state/context.js';
import { turnIdOf } from '../lookup/turns.js';
import { toldToTable } from '../viewer/index.js';
import { isOnlyMoving, resultsOf } from '../viewer/stories.js';

// A turn has one message, which also tells what is done from its buttons. That keeps a fight from flooding the channel.

/** Whether the action's report will be a message in the channel. */
export const isReportedOpenly = (game: ActionContext, retold: readonly string[]): boolean =>
  !isOnlyMoving(toldToTable(game, game.events)) &&
  toldToTable(game, game.events).some(({ about = '' }) => !retold.includes(about));

/** Marks the events as told by a turn's message, and returns the subjects that the report must leave out. */
function takeOver(game: ActionContext, id: string, events: GameEvent[]): string[] {
  for (const event of events) game.events[game.events.indexOf(event)] = { about: id, ...event };
  return [...new Set(events.map(({ about = id }) => about))];
}

function begin(game: ActionContext, encounter: Encounter, untold: GameEvent[]): string[] {
  const actor = game.records.character.peek(encounter.turnId ?? '');
  if (!actor) return [];
  const id = turnIdOf(encounter);
  const passing = toldToTable(game, untold).some(({ type }) => type === 'turn')
    ? untold.filter(({ type }) => type === 'round' || type === 'turn')
    : [];
  // Whoever starts a fight by casting is in the middle of their turn already.
  const underWay = game.events.some(({ type }) => type === 'declared');
  const tellsAll = passing.length > 0 && !underWay && toldToTable(game, untold).length <= LIMITS.eventsInTurn;
  const told = tellsAll ? untold : passing;
  const story: GameEvent[] = told.length ? toldToTable(game, told) : [{ type: 'turn', who: who(actor) }];
  game.records.turn.put({ id, channelId: encounter.channelId, userId: game.userId, underWay, story });
  return takeOver(game, id, told);
}

function goOn(game: ActionContext, id: string, untold: GameEvent[]): string[] {
  const turn = game.records.turn.peek(id);
  if (!turn) return [];
  const { story } = turn;
  if (game.undoneGroups.length) {
    const kept = resultsOf(story).filter(
      ([first]) => first?.type !== 'result' || !game.undoneGroups.includes(first.group),
    );
    game.records.turn.put({ ...turn, story: kept.flat() });
  }
  // An edit goes unseen once other messages have come after it.
  const isInView = !game.records.post.peek(id)?.messagesBelow;
  const told = toldToTable(game, untold);
  const takesOver = game.fromPicker && (isInView || isOnlyMoving(told));
  const fits = told.length > 0 && story.length + told.length < LIMITS.eventsInTurn;
  if (!fits || !(takesOver || isOnlyMoving(toldToTable(game, game.events)))) return [];
  game.records.turn.put({ ...turn, story: [...story, { type: 'result', group: game.group }, ...told] });
  return takesOver ? takeOver(game, id, untold) : [];
}

/**
 * Ends, begins and adds to turns' messages. `ownMessages` are the records whose new messages tell their part of the
 * action. Returns the subjects of the events that a turn's message tells.
 */
export function followTurns(game: ActionContext, ownMessages: readonly string[]): string[] {
  const { encounter: encounters, turn: turns } = game.records;
  const untold = game.events.filter(({ about = '' }) => !ownMessages.includes(about));
  const retold: string[] = [];
  for (const { before, after } of encounters.changes()) {
    if (before?.turnCount === after?.turnCount) continue;
    if (before) turns.delete(turnIdOf(before));
    if (after) retold.push(...begin(game, after, after.channelId === game.channelId ? untold : []));
  }
  const here = encounters.peekAll().find(({ channelId }) => channelId === game.channelId);
  return here && !retold.length ? goOn(game, turnIdOf(here), untold) : retold;
}
