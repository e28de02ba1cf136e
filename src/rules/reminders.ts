import { chooserOf } from './declaring/choices.js';
import { awaited } from './casting/window.js';
import type { RulesContext } from './context.js';
import { playerOf, who, type Character, type Who } from './model/character.js';
import type { RowChange } from './model/collection.js';
import type { EventOf } from './model/events.js';
import type { Reminder } from './model/reminder.js';
import { DEFAULT_SETTINGS, type Settings } from './model/settings.js';
import { playerNow, runningGm } from './scene/party.js';
import { hasOpenWindow } from './combat/held-turn.js';

// At slow pace, whoever a window, choice, check or turn waits for is reminded once.
// If a player’s turn then waits as long again, the GM is told once.

const WAITING_KINDS = ['cast', 'choice', 'check', 'encounter'] as const;

/** The GM answers for an NPC, whose name may be a secret. */
const standIn = (character: Who): Who | null => (playerOf(character) === null ? null : who(character));

const delayOf = ({ pace, reminder }: Settings): number | null =>
  pace === 'slow' && reminder !== null ? 1000 * reminder : null;

const changesHands = ({ before, after }: RowChange<Character>): boolean =>
  before !== undefined && after !== undefined && playerOf(before) !== playerOf(after);

/** An NPC has no name in a reminder, so its turn is looked at apart. */
const isWaitingFor = (game: RulesContext, id: string, characterIds: string[]): boolean =>
  characterIds.includes(game.records.encounter.peek(id)?.turnId ?? '') ||
  (waitOf(game, id)?.awaited ?? []).some((each) => each && characterIds.includes(each.id));

/** Sets a reminder for each wait that an action began, and drops those of the waits that it ended. */
export function setReminders(game: RulesContext): void {
  const { records } = game;
  const delay = delayOf(game.settings);
  const begin = ({ id, channelId }: { id: string; channelId: string }): void => {
    // A change of settings reaches the waits of other parties too.
    const partyId = channelId === game.channelId ? game.partyId : channelId;
    if (delay === null) records.reminder.delete(id);
    else records.reminder.put({ id, channelId, partyId, deadline: game.now + delay, forGm: false });
  };
  const delayChanged = records.settings
    .changes()
    .some(({ before }) => delayOf(before ?? DEFAULT_SETTINGS) !== delay);
  for (const kind of WAITING_KINDS) {
    if (delayChanged) for (const row of records[kind].peekAll()) begin(row);
    for (const { id, before, after } of records[kind].changes()) {
      if (!after) records.reminder.delete(id);
      else if (!before) begin(after);
    }
  }
  for (const { before, after } of records.encounter.changes())
    if (after && after.turnCount !== before?.turnCount) begin(after);
  // Whoever is handed a character has yet to be waited for.
  const handed = records.character.changes(changesHands).map(({ id }) => id);
  if (!handed.length) return;
  for (const row of WAITING_KINDS.flatMap((kind) => [...records[kind].peekAll()]))
    if (isWaitingFor(game, row.id, handed)) begin(row);
}

export function remind(game: RulesContext, reminder: Reminder): void {
  const { id } = reminder;
  const delay = delayOf(game.settings);
  game.records.reminder.delete(id);
  if (delay === null) return;
  // A turn that is held up by a spell is not waiting for its player yet.
  if (hasOpenWindow(game, { id })) {
    game.records.reminder.put({ ...reminder, deadline: game.now + delay });
    return;
  }
  const wait = waitOf(game, id);
  if (!wait?.awaited.length) return;
  const [first] = wait.awaited;
  // A GM who is the one being waited for has had the reminder.
  const late = wait.matter === 'turn' && first && playerNow(game, first) !== runningGm(game) && first;
  if (reminder.forGm) {
    if (late) game.emit({ type: 'overdue', who: late });
    return;
  }
  game.emit({ type: 'reminder', ...wait });
  if (late) game.records.reminder.put({ ...reminder, deadline: game.now + delay, forGm: true });
}

function waitOf(game: RulesContext, id: string): Omit<EventOf<'reminder'>, 'type'> | undefined {
  const { records } = game;
  const cast = records.cast.peek(id);
  if (cast) {
    const { spell, deadline } = cast;
    return { matter: 'window', spell: spell.name, deadline, awaited: awaited(game, cast).map(standIn) };
  }
  const choice = records.choice.peek(id);
  if (choice) {
    const { caster, spell } = choice.cast;
    const chooser = chooserOf(game, choice) === 'gm' ? null : caster;
    return { matter: 'choice', spell: spell.name, deadline: choice.deadline, awaited: [chooser] };
  }
  const check = records.check.peek(id);
  if (check) {
    const rollers = check.waitingFor.flatMap((member) => records.character.peek(member.id) ?? []);
    const awaited = rollers.filter(({ hidden }) => !hidden).map(standIn);
    return { matter: 'check', spell: null, deadline: null, check: { id, stat: check.stat }, awaited };
  }
  const current = records.character.peek(records.encounter.peek(id)?.turnId ?? '');
  return current && { matter: 'turn', spell: null, deadline: null, awaited: [standIn(current)] };
}
