import { LIMITS } from '../../rules/limits.js';
import { who } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import { runsByItself } from '../../rules/model/turn-clock.js';
import type { AllRecords } from '../state/records.js';
import type { ActionContext } from '../state/context.js';
import { encounterAt, turnIdOf } from '../lookup/turns.js';
import { toldToTable } from '../viewer/index.js';
import { hasAutoTurn, isOnlyMoving, resultsOf } from '../viewer/stories.js';

// A turn has one message, which also tells what is done from its buttons. That keeps a fight from flooding the channel.
// Turns that play themselves go further, and share one.

type Turn = AllRecords['turn'];

/** With one more turn after these, a shared message still fits a phone's screen. */
const EVENTS_IN_RUN = 16;

/** Whether the action's report will be a message in the channel. */
export const isReportedOpenly = (game: ActionContext, retold: readonly string[]): boolean =>
  !isOnlyMoving(toldToTable(game, game.events)) &&
  toldToTable(game, game.events).some(({ about = '' }) => !retold.includes(about));

/** Marks the events as told by a turn's message, and returns the subjects that the report must leave out. */
function takeOver(game: ActionContext, id: string, events: GameEvent[]): string[] {
  for (const event of events) game.events[game.events.indexOf(event)] = { about: id, ...event };
  return [...new Set(events.map(({ about = id }) => about))];
}

export const messageOfTurn = (game: ActionContext, encounter: Encounter): Readonly<Turn> | undefined =>
  game.records.turn.peekAll().find(({ id, run }) => (run?.turnId ?? id) === turnIdOf(encounter));

/** An edit goes unseen once other messages have come after it. */
const isInView = (game: ActionContext, { id }: Turn): boolean => !game.records.post.peek(id)?.messagesBelow;

const hasRoom = ({ story }: Turn, told: GameEvent[]): boolean =>
  story.length + told.length < LIMITS.eventsInTurn;

const withResult = (game: ActionContext, story: GameEvent[], told: GameEvent[]): GameEvent[] => [
  ...story,
  { type: 'result', group: game.group },
  ...told,
];

/** Where Auto does no more than this, even a message that has scrolled away can tell it. */
const isRoutine = (told: GameEvent[]): boolean =>
  told.every(
    (event) => event.type === 'moved' || (event.type === 'auto-turn' && !event.how.endsWith('late')),
  );

function begin(game: ActionContext, encounter: Encounter, untold: GameEvent[]): string[] {
  const actor = game.records.character.peek(encounter.turnId ?? '');
  if (!actor) return [];
  const turnId = turnIdOf(encounter);
  const run = runsByItself(game.records.turnClock.peek(encounter.id)) ? { turnId } : undefined;
  const id = run ? game.newId() : turnId;
  const passing = toldToTable(game, untold).some(({ type }) => type === 'turn')
    ? untold.filter(({ type }) => type === 'round' || type === 'turn')
    : [];
  // Whoever starts a fight by casting is in the middle of their turn already.
  const underWay = !hasAutoTurn(game.events) && game.events.some(({ type }) => type === 'declared');
  const tellsAll = passing.length > 0 && !underWay && toldToTable(game, untold).length <= LIMITS.eventsInTurn;
  const told = tellsAll ? untold : passing;
  const lines: GameEvent[] = told.length ? toldToTable(game, told) : [{ type: 'turn', who: who(actor) }];
  const story = hasAutoTurn(lines) ? withResult(game, [], lines) : lines;
  const { channelId } = encounter;
  game.records.turn.put({ id, channelId, userId: game.userId, underWay, story, ...(run && { run }) });
  return takeOver(game, id, told);
}

function goOn(game: ActionContext, turn: Turn, untold: GameEvent[]): string[] {
  const { id, story } = turn;
  if (game.undoneGroups.length) {
    const kept = resultsOf(story).filter(
      ([first]) => first?.type !== 'result' || !game.undoneGroups.includes(first.group),
    );
    game.records.turn.put({ ...turn, story: kept.flat() });
  }
  const told = toldToTable(game, untold);
  const takesOver = hasAutoTurn(told)
    ? isInView(game, turn) || isRoutine(told)
    : game.fromPicker && (isInView(game, turn) || isOnlyMoving(told));
  const fits = told.length > 0 && hasRoom(turn, told);
  if (!fits || !(takesOver || isOnlyMoving(toldToTable(game, game.events)))) return [];
  game.records.turn.put({ ...turn, story: withResult(game, story, told) });
  return takesOver ? takeOver(game, id, untold) : [];
}

/** Adds the next automatic turn to the message of the last, while that is in view and fits a screen. */
function runOn(
  game: ActionContext,
  turn: Turn,
  encounter: Encounter,
  untold: GameEvent[],
): string[] | undefined {
  const { run } = turn;
  const told = toldToTable(game, untold);
  const goesOn = run && hasAutoTurn(told) && runsByItself(game.records.turnClock.peek(encounter.id));
  if (!goesOn || !isInView(game, turn) || turn.story.length + told.length > EVENTS_IN_RUN) return undefined;
  const story = withResult(game, turn.story, told);
  game.records.turn.put({ ...turn, story, run: { turnId: turnIdOf(encounter) } });
  return takeOver(game, turn.id, untold);
}

/** What Auto did before it passed the turn on, if that turn's own message can tell it. */
function playedIn(game: ActionContext, turn: Turn, untold: GameEvent[]): GameEvent[] {
  const passed = untold.findIndex(({ type, unseen }) => type === 'round' || (type === 'turn' && !unseen));
  const played = passed < 0 ? untold : untold.slice(0, passed);
  const told = toldToTable(game, played);
  return hasAutoTurn(told) && hasRoom(turn, told) && (isInView(game, turn) || isRoutine(told)) ? played : [];
}

interface Followed {
  /** The subjects of the events that turns' messages tell. */
  retells: string[];
  /** Messages that have ended with more to tell. */
  lastWords: Turn[];
}

function changeTurn(
  game: ActionContext,
  turn: Turn | undefined,
  next: Encounter | undefined,
  untold: GameEvent[],
): Followed {
  const goneOn = turn && next && runOn(game, turn, next, untold);
  if (goneOn) return { retells: goneOn, lastWords: [] };
  const played = turn ? playedIn(game, turn, untold) : [];
  const followed: Followed = { retells: [], lastWords: [] };
  if (turn) game.records.turn.delete(turn.id);
  if (turn && played.length) {
    followed.lastWords.push({ ...turn, story: withResult(game, turn.story, toldToTable(game, played)) });
    followed.retells.push(...takeOver(game, turn.id, played));
  }
  if (next) followed.retells.push(...begin(game, next, untold.slice(played.length)));
  return followed;
}

/**
 * Ends, begins and adds to turns' messages. `ownMessages` are the records whose new messages tell their part of the
 * action.
 */
export function followTurns(game: ActionContext, ownMessages: readonly string[]): Followed {
  const { encounter: encounters, turn: turns, turnClock: clocks } = game.records;
  const untold = game.events.filter(({ about = '' }) => !ownMessages.includes(about));
  const changed = encounters
    .changes(({ before, after }) => before?.turnCount !== after?.turnCount)
    .map(({ before, after }) => {
      const turn = before && messageOfTurn(game, before);
      return changeTurn(game, turn, after, after?.channelId === game.channelId ? untold : []);
    });
  const retells = changed.flatMap((each) => each.retells);
  // Once Auto has stopped, the turn needs a message with its buttons.
  for (const { id, run } of turns.peekAll()) {
    const fight = run && encounterAt(game, run.turnId);
    if (!fight || runsByItself(clocks.peek(fight.id))) continue;
    turns.delete(id);
    begin(game, fight, []);
    retells.push(
      ...takeOver(
        game,
        turnIdOf(fight),
        untold.filter(({ type }) => type === 'auto-stopped'),
      ),
    );
  }
  const here = encounters.peekAll().find(({ channelId }) => channelId === game.channelId);
  const turn = here && !retells.length ? messageOfTurn(game, here) : undefined;
  return {
    retells: turn ? goOn(game, turn, untold) : retells,
    lastWords: changed.flatMap(({ lastWords }) => lastWords),
  };
}
