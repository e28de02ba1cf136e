import { dueTurnClock, giveUp, meetTurnClock } from './auto-turn.js';
import { settleChoice } from './declaring/choices.js';
import { closeWindow } from './casting/window.js';
import { catchUp, nextDueEffect } from './effects/timing.js';
import type { RulesContext } from './context.js';
import type { Records } from './model/records.js';
import type { Title } from './model/title.js';
import { remind } from './reminders.js';

/** When each kind of record next needs the clock. */
export const DEADLINES: { [Kind in keyof Records]?: (record: Records[Kind]) => number | null } = {
  cast: ({ deadline }) => deadline,
  choice: ({ deadline }) => deadline,
  reminder: ({ deadline }) => deadline,
  turnClock: ({ deadline }) => deadline,
  character: (character) => nextDueEffect(character)?.dueAt ?? null,
};

/** A deadline that was met. `title` is for one that is more than time passing. */
interface Met {
  name: string;
  title?: Title | undefined;
}

/**
 * Sees to the one thing that has been due the longest, if any. With `wasRefused`, a turn that is due is left to a
 * person.
 */
export function meetDeadline(game: RulesContext, { wasRefused = false } = {}): Met | undefined {
  const { cast: casts, choice: choices, character: characters } = game.records;
  const effects = characters.peekAll().flatMap((character) => {
    const due = nextDueEffect(character);
    return due ? [{ id: character.id, deadline: due.dueAt, channelId: due.channelId }] : [];
  });
  const due = [...casts.peekAll(), ...choices.peekAll(), ...effects]
    .flatMap(({ id, deadline, channelId }) =>
      deadline !== null && deadline <= game.now ? [{ id, deadline, channelId }] : [],
    )
    .sort((a, b) => a.deadline - b.deadline);
  const [first] = due;
  if (!first) return meetTurn(game, wasRefused) ?? meetReminder(game);
  const cast = casts.get(first.id);
  const choice = choices.get(first.id);
  game.channelId = first.channelId;
  game.partyId = (cast ?? choice?.cast)?.partyId ?? first.channelId;
  game.group = (cast ?? choice)?.group ?? game.group;
  if (cast) closeWindow(game, cast);
  else if (choice) settleChoice(game, choice, []);
  else {
    // Everyone whose effects are due in this channel shares one message.
    const ids = due.filter(({ channelId }) => channelId === first.channelId).map(({ id }) => id);
    for (const character of characters.getMany(ids)) catchUp(game, character);
  }
  return { name: `${first.id}@${first.deadline}` };
}

function meetTurn(game: RulesContext, wasRefused: boolean): Met | undefined {
  const clock = dueTurnClock(game);
  if (!clock) return undefined;
  game.channelId = clock.channelId;
  game.partyId = clock.partyId;
  const name = `turn:${clock.id}@${clock.turnCount}`;
  if (!wasRefused) return { name, title: meetTurnClock(game, clock) };
  giveUp(game, clock);
  return { name };
}

/** Reminders come last, so that after an outage none tells of a wait that is already over. */
function meetReminder(game: RulesContext): Met | undefined {
  const reminder = game.records.reminder.peekAll().find(({ deadline }) => deadline <= game.now);
  if (!reminder) return undefined;
  game.channelId = reminder.channelId;
  game.partyId = reminder.partyId;
  remind(game, reminder);
  return { name: `reminder:${reminder.id}@${reminder.deadline}` };
}
