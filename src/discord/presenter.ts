import type { Logger } from 'pino';
import { noticeOf, type Notice } from '../service/notices.js';
import type { Caller } from '../service/context.js';
import type { Done } from '../service/service.js';
import type { Card } from './card.js';
import type { Channels } from './channels.js';
import type { Reply } from './command.js';
import type { Posts } from './posts.js';
import type { Responder, Sent } from './responder.js';
import { declinedCard, questionCard } from './views/question.js';
import { reportCard } from './views/report.js';
import { COLOURS } from './views/style.js';

/** After a wait this long an edit would go unseen, so the result is posted as well. */
const SCROLLED_AWAY_SECONDS = 120;
const UNDELIVERED: Card = {
  colour: COLOURS.quiet,
  lines: ['A private result was saved, but could not be delivered. It is in /log.'],
};

/** Decides which messages a reply becomes. */
export class Presenter {
  constructor(
    private readonly posts: Posts,
    private readonly channels: Channels,
    private readonly logger: Logger,
  ) {}

  async present(reply: Reply, responder: Responder, caller: Caller): Promise<void> {
    if (!('kind' in reply)) {
      await responder.send(reply);
      return;
    }
    switch (reply.kind) {
      case 'replace':
        await responder.replace(reply.card);
        return;
      case 'form':
        return responder.openForm(reply.form);
      case 'declined':
        await responder.replace(declinedCard(reply.open));
        return;
      case 'asked':
        return this.#ask(questionCard(reply.open), responder);
      case 'tracker': {
        const { game, encounterId } = reply;
        const notice = noticeOf(game, 'encounter', { id: encounterId, channelId: caller.channelId });
        const edition = { guildId: caller.guildId, revision: game.snapshot.revision, game, notice };
        return this.posts.publish(edition, {
          responder,
          deliver: (card) => responder.send(card, { needId: true }),
        });
      }
      case 'also':
        await Promise.all([
          this.present(reply.reply, responder, caller),
          reply.quietly.kind === 'done' && this.announce(reply.quietly),
        ]);
        return;
      case 'done':
        return this.#tell(reply, responder);
    }
  }

  /** Shows what happened with nobody asking. */
  async announce(done: Done): Promise<void> {
    const { game } = done;
    const unseen = game.settings['counter-window'] > SCROLLED_AWAY_SECONDS;
    const report = reportCard(
      done,
      game.events.filter(({ about }) => unseen || about === undefined),
    );
    await Promise.all([
      ...done.notices.map((notice) => this.posts.publish({ ...done, notice })),
      report && this.#post(game.channelId, report),
    ]);
  }

  /** One private question takes the place of the last. */
  async #ask(card: Card, responder: Responder): Promise<void> {
    if (responder.source?.private && card.private) {
      await responder.replace(card);
      return;
    }
    if (responder.source?.private)
      await responder.replace({ title: card.title, colour: COLOURS.quiet, lines: ['Asked in the channel.'] });
    await responder.send(card);
  }

  /** The report comes first, then the new posts. A post whose control was used is updated as the answer itself. */
  async #tell(done: Done, responder: Responder): Promise<void> {
    const { game, notices } = done;
    const { source } = responder;
    const pressed = notices.find(
      (notice) => source && !notice.fresh && this.posts.messageIdOf(notice) === source.id,
    );
    const retold = new Set(
      notices.filter((notice) => notice.fresh || notice === pressed).map(({ id }) => id),
    );
    const report = reportCard(
      done,
      game.events.filter(({ about }) => about === undefined || !retold.has(about)),
    );

    let previous: Promise<unknown> = Promise.resolve();
    const next = <T>(step: () => Promise<T>): Promise<T> => {
      const result = previous.then(step);
      previous = result;
      return result;
    };
    const publish = (notice: Notice, deliver?: (card: Card) => Promise<Sent | undefined>): Promise<void> =>
      this.posts.publish(
        { ...done, notice },
        deliver && { responder, deliver: (card) => next(() => deliver(card)) },
      );
    const isNewHere = (notice: Notice): boolean => notice.fresh && notice.channelId === game.channelId;

    await Promise.all([
      pressed && publish(pressed, (card) => responder.replace(card)),
      next(() =>
        this.#report(
          done,
          report,
          responder,
          notices.some((notice) => notice === pressed || isNewHere(notice)),
        ),
      ),
      ...notices
        .filter((notice) => notice !== pressed)
        .map((notice) =>
          publish(notice, isNewHere(notice) ? (card) => responder.send(card, { needId: true }) : undefined),
        ),
    ]);
  }

  /** Nobody is charged in silence: what the interaction cannot carry goes to the channel. */
  async #report(
    { game, title, answered }: Done,
    report: Card | undefined,
    responder: Responder,
    postsAnswer: boolean,
  ): Promise<void> {
    const receipt: Card = { colour: COLOURS.quiet, lines: [`✓ ${title}`], private: true };
    const { source } = responder;
    const spent = source && (source.private || answered);
    const inPlace = spent && report && !report.ping && source.private === (report.private ?? false);
    if (spent && !inPlace) await responder.replace(receipt);
    if (!report) {
      if (!spent && !postsAnswer) await responder.send(receipt);
      return;
    }
    const sent = await (inPlace ? responder.replace(report) : responder.send(report));
    if (!sent) await this.#post(game.channelId, report.private ? UNDELIVERED : report);
  }

  async #post(channelId: string, card: Card): Promise<void> {
    await this.channels.post(channelId, card).catch((error: unknown) => {
      this.logger.warn({ err: error, channelId }, 'Could not post a result; it is in the history');
    });
  }
}
