import type { Card } from '../src/discord/card.js';
import type { Context, Reply } from '../src/discord/command.js';
import { Refusal } from '../src/rules/refusal.js';
import { resultOrRefusal } from '../src/rules/refusal-of.js';
import type { Outcome } from '../src/service/service.js';
import type { SeenGame } from '../src/service/viewer/index.js';

// A panel is a private message that is edited in place.

type Draw = (game: SeenGame) => Card;

export const turnTo = async (context: Context, draw: Draw): Promise<Reply> => ({
  kind: 'replace',
  card: await context.read(draw),
});

/** The channel gets the action's result, and the panel stays, drawn anew, unless it can no longer be drawn. */
export function redrawAfter(outcome: Outcome, draw: Draw): Reply {
  if (outcome.kind !== 'done') return outcome;
  // The action is stored by now, so a refusal would be untrue.
  const card = resultOrRefusal(() => draw(outcome.game));
  return card instanceof Refusal
    ? outcome
    : { kind: 'also', reply: { kind: 'replace', card }, quietly: outcome };
}
