import type { ActionContext } from '../../service/state/context.js';
import { encounterAt } from '../../service/lookup/turns.js';
import { arg, control } from './control.js';

const picker = arg.oneOf(['cast', 'attack', 'move']);

const duringTurn = (game: ActionContext, { turnId }: { turnId: string }): boolean =>
  encounterAt(game, turnId) !== undefined;

export const FIGHT_CONTROLS = {
  join: control({ args: { encounterId: arg.text }, marks: 'encounter' }),
  next: control({
    args: { encounterId: arg.text, seen: arg.number },
    live: ({ records }, { encounterId, seen }) => records.encounter.peek(encounterId)?.turnCount === seen,
  }),
  end: control({ args: { encounterId: arg.text } }),
  details: control({ args: { encounterId: arg.text, page: arg.optional(arg.number) } }),
  'unseen-turn': control({ args: { encounterId: arg.text } }),
  turn: control({ args: { turnId: arg.text, picker }, marks: 'turn' }),
  open: control({ args: { turnId: arg.text, picker }, live: duringTurn }),
  picker: control({ args: { turnId: arg.text, picker, page: arg.optional(arg.number) }, live: duringTurn }),
  'turn-pick': control({ args: { turnId: arg.text, picker, using: arg.text }, live: duringTurn }),
  auto: control({ args: { turnId: arg.text }, live: duringTurn }),
  'auto-stop': control({ args: { postId: arg.text, encounterId: arg.text }, marks: 'turn' }),
  'auto-if-late': control({ args: {} }),
  'auto-own': control({ args: { encounterId: arg.text } }),
  'auto-npcs': control({
    args: { encounterId: arg.text, on: arg.flag, from: arg.oneOf(['details', 'panel']) },
  }),
};
