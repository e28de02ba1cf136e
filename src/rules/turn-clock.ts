import { peekFighters, allFights, sidesStanding } from './scene/encounter.js';
import { hasOpenWindow } from './combat/held-turn.js';
import { actedUnseen } from './scene/turn-budget.js';
import { takesTurns } from './combat/turns.js';
import type { RulesContext } from './context.js';
import { LIMITS } from './limits.js';
import { playerOf, type Character } from './model/character.js';
import type { Encounter } from './model/encounter.js';
import type { GameEvent } from './model/events.js';
import type { TurnClock } from './model/turn-clock.js';
import { isInTheOpen } from './secrecy.js';

// E7, E8: after each action, what the clock is to do about each fight's turn, and when. auto-turn.ts does it.

/** Long enough to read the last turn or stop the run, and to stay within what Discord lets a channel be sent. */
export const PAUSE_SECONDS = 2;

const PLAY: GameEvent['type'][] = ['turn', 'auto-turn', 'moved', 'attacks', 'declared', 'counter', 'passed'];

const DEEDS: GameEvent['type'][] = ['moved', 'attacks', 'declared', 'cast-ended', 'effect-ended'];

/** S1: the clock goes only by what the table can see. */
const isSeenIn = (game: RulesContext, fight: Encounter, types: GameEvent['type'][]): boolean =>
  game.channelId === fight.channelId &&
  game.events.some(
    (event) => types.includes(event.type) && !event.unseen && !('who' in event && event.who?.hidden),
  );

const isPersonPlaying = (game: RulesContext, fight: Encounter): boolean =>
  game.userId !== null && isSeenIn(game, fight, PLAY);

/** The fight's clock as it stands, or an idle one. */
export function clockOf(game: RulesContext, { id, channelId, turnCount }: Encounter): TurnClock {
  const old = game.records.turnClock.peek(id);
  if (old?.turnCount === turnCount) return old;
  const partyId = channelId === game.channelId ? game.partyId : (old?.partyId ?? channelId);
  return {
    ...{ id, channelId, partyId, turnCount },
    ...{ task: null, deadline: null, left: null, group: null, stopped: null },
    ...{ unattended: old?.unattended ?? 0, missed: old?.missed ?? [], idle: old?.idle ?? [] },
  };
}

/** As far as the players can tell, there is nobody left to fight, and either someone has fallen or nobody would end it. */
function isOver(game: RulesContext, fight: Encounter): boolean {
  const inSight = peekFighters(game, fight).filter(isInTheOpen);
  const { sides, fallen } = sidesStanding(game, fight);
  return sides < 2 && (fallen > 0 || inSight.every(({ autoTurn }) => autoTurn === 'always'));
}

function whyStopped(game: RulesContext, fight: Encounter, actor: Character, clock: TurnClock) {
  const { stopped, unattended, missed, idle } = clock;
  if (stopped === 'stuck') return stopped;
  if (isOver(game, fight)) return 'won';
  if (actor.autoTurn !== 'always') return missed.includes(actor.id) ? 'absent' : null;
  // These hold for the rest of the turn, which someone may be playing by hand.
  if (stopped === 'undone' || stopped === 'asked' || stopped === 'limit') return stopped;
  if (idle.includes(actor.id)) return 'idle';
  return unattended >= LIMITS.automaticTurns ? 'limit' : null;
}

function taskFor(game: RulesContext, actor: Character, stopped: TurnClock['stopped']): TurnClock['task'] {
  if (!stopped && actor.autoTurn === 'always') return 'play';
  const isTimed = !stopped || stopped === 'undone' || stopped === 'asked';
  if (!isTimed || game.settings['turn-deadline'] === null) return null;
  return playerOf(actor) === null || actor.autoTurn !== 'ask' ? 'play-late' : 'pass-late';
}

const isLate = (task: TurnClock['task']): boolean => task === 'play-late' || task === 'pass-late';

/** A new setting, or a new player, gets the whole time. */
const startsAfresh = ({ records, settings }: RulesContext, actor: Character): boolean =>
  records.settings.changes().some(({ before }) => before?.['turn-deadline'] !== settings['turn-deadline']) ||
  records.character
    .changes(({ id }) => id === actor.id)
    .some(({ before }) => before && playerOf(before) !== playerOf(actor));

function timeAllowed(
  game: RulesContext,
  actor: Character,
  clock: TurnClock,
  task: TurnClock['task'],
): number {
  const seconds = game.settings['turn-deadline'];
  const left = clock.deadline === null ? clock.left : clock.deadline - game.now;
  // At slow pace a spell's result is a message, which should come before the next turn's.
  if (task === 'finish' && game.settings.pace === 'live') return 0;
  if (task === 'play' || task === 'finish')
    return (clock.task === task ? left : null) ?? 1000 * PAUSE_SECONDS;
  return (isLate(clock.task) && !startsAfresh(game, actor) ? left : null) ?? 1000 * (seconds ?? 0);
}

/** An undo has brought this turn back, or taken back the part of it that Auto had played. */
const wasUndone = (game: RulesContext, fight: Encounter, { group }: TurnClock): boolean =>
  game.undoneGroups.length > 0 &&
  (game.undoneGroups.includes(group ?? -1) ||
    game.records.encounter
      .changes(({ id }) => id === fight.id)
      .some(({ before }) => before?.turnCount !== fight.turnCount));

function nextClock(game: RulesContext, fight: Encounter): TurnClock | undefined {
  const actor = game.records.character.peek(fight.turnId ?? '');
  if (actor?.encounterId !== fight.id) return undefined;
  const clock = { ...clockOf(game, fight) };
  const isUndone = wasUndone(game, fight, clock);
  if (isUndone) Object.assign(clock, { task: null, group: null, stopped: 'undone' });
  if (isUndone || isPersonPlaying(game, fight)) Object.assign(clock, { unattended: 0, missed: [] });
  if (!clock.unattended || isSeenIn(game, fight, DEEDS)) clock.idle = [];
  const isFinishing = clock.task === 'finish';
  const isWanted = actor.autoTurn === 'always' || game.settings['turn-deadline'] !== null;
  if (!isFinishing && !isWanted && clock.stopped !== 'stuck') return undefined;
  const stopped = isFinishing ? null : whyStopped(game, fight, actor, clock);
  const task = isFinishing ? 'finish' : taskFor(game, actor, stopped);
  const time = task && timeAllowed(game, actor, clock, task);
  const isHeld = time === null || hasOpenWindow(game, fight);
  return { ...clock, task, stopped, deadline: isHeld ? null : game.now + time, left: isHeld ? time : null };
}

/** S4: a hidden NPC on Auto acts as the order passes over it, in an action of its own. */
function queueUnseen(game: RulesContext): void {
  const { character, encounter, turnClock } = game.records;
  for (const [index, event] of game.events.entries()) {
    const npc = event.type === 'turn' && event.unseen ? character.peek(event.who.id) : undefined;
    const fight = encounter.peek(npc?.encounterId ?? '');
    if (!fight || npc?.autoTurn !== 'always' || !takesTurns(npc)) continue;
    const round = fight.round - game.events.slice(index).filter(({ type }) => type === 'round').length;
    if (actedUnseen({ ...fight, round }, npc)) continue;
    turnClock.put({ ...clockOf(game, fight), id: npc.id, task: 'play-unseen', deadline: game.now, round });
  }
}

/** For a campaign that is archived. */
export function holdTurnClocks({ records }: RulesContext): void {
  for (const clock of records.turnClock.filter(({ deadline }) => deadline !== null)) clock.deadline = null;
}

/** A run goes on. A turn's deadline comes due with nothing to do, after which it is set afresh and shown. */
export function releaseTurnClocks({ records, now }: RulesContext): void {
  for (const clock of records.turnClock.filter(({ task, deadline }) => task !== null && deadline === null)) {
    clock.deadline = now;
    if (isLate(clock.task)) clock.task = null;
  }
}

export function setTurnClocks(game: RulesContext): void {
  const { turnClock } = game.records;
  const fights = allFights(game);
  for (const { id, task } of turnClock.peekAll()) {
    const isObsolete =
      task === 'play-unseen' ? game.undoneGroups.length > 0 : !fights.some((fight) => fight.id === id);
    if (isObsolete) turnClock.delete(id);
  }
  for (const fight of fights) {
    const clock = nextClock(game, fight);
    if (clock) turnClock.put(clock);
    else if (turnClock.peek(fight.id)) turnClock.delete(fight.id);
  }
  queueUnseen(game);
}
