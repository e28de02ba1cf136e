import type { Card } from '../src/discord/card.js';
import type { Context, Reply } from '../src/discord/command.js';
import type { Outcome } from '../src/service/service.js';
import type { SeenGame } from '../src/service/viewer/index.js';

// A panel is a private message that is edited in place.

type Draw = (game: SeenGame) => Card;

export const turnTo = async (context: Context, draw: Draw): Promise<Reply> => ({
  kind: 'replace',
  card: await context.read(draw),
});

/** The channel gets the action's result, and the panel stays, drawn anew. */
export const redrawAfter = (outcome: Outcome, draw: Draw): Reply =>
  outcome.kind === 'done'
    ? { kind: 'also', reply: { kind: 'replace', card: draw(outcome.game) }, quietly: outcome }
    : outcome;
