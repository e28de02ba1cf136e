import type { GameEvent } from '../../rules/model/events.js';
import type { Owed, PostedKind } from '../../service/state/delivery-schemas.js';
import type { Done } from '../../service/service.js';
import type { Card } from '../card.js';
import { code, md } from '../markdown.js';
import { changeCard } from './campaigns.js';
import { resultsIn } from './pings.js';
import { reportCard } from './report.js';
import { COLOURS } from './style.js';
import { buttonsAfterPick } from './turn-buttons.js';

// What the bot says about its own messages, and results as they look when they come by a roundabout way.

/** After a wait this long an edit would go unseen, so the result is posted as well. */
const SCROLLED_AWAY_SECONDS = 120;

export const SEE_BELOW: Card = { colour: COLOURS.quiet, lines: ['Done. The result follows in the channel.'] };
export const ASKED_IN_CHANNEL: Card = { colour: COLOURS.quiet, lines: ['Asked in the channel.'] };

export const UNDELIVERED: Card = {
  colour: COLOURS.quiet,
  lines: [
    'A private result was saved, but could not be delivered. Its owner gets it with their next command here.',
  ],
};

export const FORM_TOO_LATE: Card = {
  colour: COLOURS.refusal,
  lines: ['The form took too long to open. Please try again.'],
  private: true,
};

export const NOT_ACCEPTED: Card = {
  colour: COLOURS.refusal,
  lines: [
    md`Discord did not take the bot’s answer. Before you repeat an action, look for it in ${code('/log')}.`,
  ],
  private: true,
};

export const movedCard = (kind: PostedKind): Card => ({
  colour: COLOURS.quiet,
  lines: [`${kind === 'encounter' ? 'The tracker' : 'This'} has moved further down the channel.`],
});

export const receiptCard = ({ title, game }: Done): Card => ({
  colour: COLOURS.quiet,
  lines: [`✓ ${title}`],
  buttons: buttonsAfterPick(game),
  private: true,
});

/** Leaves out what the posts in `retold` tell by themselves. At slow pace a spell's own has scrolled away. */
function isNewsIn({ game }: Done, retold: readonly string[]): (event: GameEvent) => boolean {
  const awaited = game.settings.pace === 'slow' ? resultsIn(game).map(({ about }) => about) : [];
  return ({ about }) => about === undefined || !retold.includes(about) || awaited.includes(about);
}

/** An action's report, less what other messages tell. */
export function resultCard(done: Done, retold: readonly string[]): Card | undefined {
  const { game, change } = done;
  return change ? changeCard(change, game.channelId) : reportCard(done, isNewsIn(done, retold));
}

/** The report of what happened with nobody asking. */
export function announcementCard(done: Done): Card | undefined {
  const { game, owed, change } = done;
  if (change) return { ...changeCard(change, game.channelId), at: owed?.at };
  const unseen = game.settings.pace === 'slow' || game.settings['counter-window'] > SCROLLED_AWAY_SECONDS;
  // A spell that went off at once never had a message.
  const instant = game.events.flatMap(({ type, about }) => (type === 'declared' ? about : []));
  const isNews = isNewsIn(done, owed?.retold ?? []);
  const card = reportCard(
    done,
    (event) => isNews(event) && (unseen || event.about === undefined || instant.includes(event.about)),
  );
  return card && { ...card, at: owed?.at };
}

/** A result whose moment has passed. Its sender may have been told that it failed. */
export function lateCard(done: Done, { replyTo, retold, at }: Owed): Card | undefined {
  const card = replyTo
    ? (resultCard(done, retold) ?? (retold.length ? undefined : receiptCard(done)))
    : announcementCard(done);
  return (
    card && {
      ...card,
      ...(replyTo && { footer: 'Shown late. It did count, so there is no need to repeat it.' }),
      at,
    }
  );
}
