import { followUp } from './after-action.js';
import { openCastsBy } from './open-casts/find.js';
import { hasOpenWindow } from './combat/held-turn.js';
import { actedUnseen, beginUnseenTurn, endUnseenTurn } from './scene/turn-budget.js';
import { passTurn } from './combat/turns.js';
import type { RulesContext } from './context.js';
import { who, type Character } from './model/character.js';
import type { Encounter } from './model/encounter.js';
import type { EventOf } from './model/events.js';
import { title, type Title } from './model/title.js';
import { runsByItself, type TurnClock } from './model/turn-clock.js';
import { Refusal } from './refusal.js';
import { nextStep } from './tactics/tactician.js';
import { takeTurnStep } from './tactics/take-step.js';
import { clockOf } from './turn-clock.js';

// E6: the tactician plays a turn, when Auto is pressed or the turn's clock runs out.

/** More than a turn can hold: standing up, a door, a move and an action. */
const MOST_STEPS = 6;

/** Each step is followed up as a person's would be, so that the next one knows what it set off. */
function takeSteps(game: RulesContext, actor: Character, mayGoOn: () => boolean): void {
  for (let taken = 0; taken < MOST_STEPS && mayGoOn(); taken++) {
    const step = nextStep(game, actor);
    if (!step) return;
    takeTurnStep(game, actor, step);
    followUp(game);
  }
}

/** Plays what is left of the turn and passes it on. K1: a counter window leaves the rest to the clock. */
function playOn(game: RulesContext, fight: Encounter, actor: Character, how: EventOf<'auto-turn'>['how']) {
  const { turnCount } = fight;
  const isStillOn = (): boolean => fight.turnCount === turnCount && actor.encounterId === fight.id;
  game.emit({ type: 'auto-turn', who: who(actor), how });
  if (how !== 'passed-late') takeSteps(game, actor, () => isStillOn() && !hasOpenWindow(game, fight));
  if (!isStillOn()) return;
  if (hasOpenWindow(game, fight))
    game.records.turnClock.put({ ...clockOf(game, fight), task: 'finish', group: game.group });
  else passTurn(game, fight);
}

/** S4: the turn that the order passed over. It is no public turn, so there is none to pass on. */
function playUnseen(game: RulesContext, fight: Encounter, actor: Character, round = fight.round): void {
  const before = game.events.length;
  game.emit({ type: 'auto-turn', who: who(actor), how: 'played' });
  beginUnseenTurn(game, actor);
  takeSteps(game, actor, () => actor.encounterId === fight.id && !actedUnseen(fight, actor));
  if (game.events.length === before + 1) return;
  endUnseenTurn({ ...fight, round }, actor);
  for (const { id } of openCastsBy(game, actor)) {
    const cast = game.records.cast.get(id);
    if (cast) cast.unattended = true;
  }
}

/** The Auto button, for whoever has the turn or for one who is unseen. */
export function pressAuto(game: RulesContext, fight: Encounter, actor: Character): Title {
  if (actor.id !== fight.turnId) {
    if (actedUnseen(fight, actor))
      throw new Refusal(`${actor.name} has already acted this round.`, '/encounter show');
    playUnseen(game, fight, actor);
  } else if (clockOf(game, fight).task === 'finish') {
    throw new Refusal(
      'Auto is already playing this turn, and will pass it on once the counter window closes.',
      '/encounter show',
    );
  } else playOn(game, fight, actor, 'played');
  return title`${actor}’s turn, on Auto`;
}

/** E7: leaves the turn to a person. */
export function stopAuto(game: RulesContext, fight: Encounter): void {
  const clock = clockOf(game, fight);
  if (!runsByItself(clock)) throw new Refusal('Auto has already stopped.', '/encounter show');
  game.records.turnClock.put({ ...clock, task: null, group: null, stopped: 'asked' });
  game.emit({ type: 'auto-stopped' });
}

/** The hidden come first, since the order has already passed them. */
export const dueTurnClock = ({ records, now }: RulesContext): TurnClock | undefined =>
  records.turnClock
    .peekAll()
    .filter(({ deadline }) => deadline !== null && deadline <= now)
    .sort((a, b) => Number(b.task === 'play-unseen') - Number(a.task === 'play-unseen'))[0];

/** For a turn that the rules refused to have played so. Trying again would only hold up the campaign's other deadlines. */
export function giveUp(game: RulesContext, clock: TurnClock): void {
  if (clock.task === 'play-unseen') game.records.turnClock.delete(clock.id);
  else game.records.turnClock.put({ ...clock, task: null, deadline: null, group: null, stopped: 'stuck' });
}

const HOW = {
  play: 'played',
  finish: 'finished',
  'play-late': 'played-late',
  'pass-late': 'passed-late',
} as const;

/** Returns the action's title, unless the clock turns out to have nothing to do. */
export function meetTurnClock(game: RulesContext, clock: TurnClock): Title | undefined {
  const { character: characters, encounter: encounters, turnClock: clocks } = game.records;
  const { id, task, group, unattended, missed, idle } = clock;
  clocks.delete(id);
  if (task === 'play-unseen') {
    const npc = characters.get(id);
    const fight = encounters.get(npc?.encounterId ?? '');
    if (!npc || !fight || fight.turnId === id) return undefined;
    playUnseen(game, fight, npc, clock.round);
    return title`${npc}’s turn, on Auto`;
  }
  const fight = encounters.get(id);
  const actor = characters.get(fight?.turnId ?? '');
  if (!task || !actor || fight?.turnCount !== clock.turnCount) return undefined;
  game.group = group ?? game.group;
  clocks.put({
    ...clock,
    unattended: unattended + Number(task !== 'finish'),
    missed: task.endsWith('late') ? [...new Set([...missed, actor.id])] : missed,
    idle: task === 'play' ? [...new Set([...idle, actor.id])] : [],
  });
  playOn(game, fight, actor, HOW[task]);
  return task === 'pass-late' ? title`${actor}’s turn runs out` : title`${actor}’s turn, on Auto`;
}
