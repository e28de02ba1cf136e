import type { Logger } from 'pino';
import type { Caller } from '../../service/state/context.js';
import { outdate, type Notice } from '../../service/delivery/notices.js';
import type { Done, Service } from '../../service/service.js';
import type { Card } from '../card.js';
import type { Reply } from '../command.js';
import { announcementCard, ASKED_IN_CHANNEL, receiptCard, resultCard } from '../views/delivery.js';
import { cheapPassCard } from '../views/cast-post.js';
import { grimoireAfter } from '../views/grimoire/index.js';
import { uselessDropCard } from '../views/prospects.js';
import { declinedCard, questionCard } from '../views/question.js';
import type { Posts } from './posts.js';
import type { Responder } from './responder.js';
import type { Results, ReplyAttempt } from './results.js';
import type { StaleMessages } from './stale.js';

interface Parts {
  service: Service;
  posts: Posts;
  results: Results;
  stale: StaleMessages;
  logger: Logger;
}

/** Decides which messages a reply becomes. */
export class Presenter {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async present(reply: Reply, responder: Responder, caller: Caller): Promise<void> {
    if (!('kind' in reply)) {
      await this.#afterRedraw(responder, caller, () => responder.send(reply));
      return;
    }
    switch (reply.kind) {
      case 'replace':
        await responder.replace(reply.card);
        return;
      case 'form':
        return responder.openForm(reply.form);
      case 'declined':
        this.#parts.stale.noteReplaced(responder);
        await responder.replace(declinedCard(reply.open));
        return;
      case 'asked':
        return this.#ask(questionCard(reply.open), responder, caller);
      case 'tracker':
        return this.#showTracker(reply.encounterId, responder, caller);
      case 'also':
        return this.#presentBeside(reply, responder, caller);
      case 'done':
        return this.#tell(reply, responder, caller);
    }
  }

  /** Shows what happened with nobody asking. */
  async announce(done: Done): Promise<void> {
    const { posts, results } = this.#parts;
    await Promise.all([
      ...done.notices.map((notice) => posts.publish({ game: done.game, notice })),
      results.announce(done),
    ]);
  }

  /** The second action is announced in the channel, unless its report is private: then the reply stands for it. */
  async #presentBeside(
    { reply, quietly }: Extract<Reply, { kind: 'also' }>,
    responder: Responder,
    caller: Caller,
  ): Promise<void> {
    const { posts, results } = this.#parts;
    if (quietly.kind !== 'done') return this.present(reply, responder, caller);
    const answer = async (): Promise<ReplyAttempt> => {
      if ('kind' in reply && reply.kind === 'replace')
        return { card: reply.card, sent: await responder.replace(reply.card) };
      await this.present(reply, responder, caller);
      return undefined;
    };
    await Promise.all(
      announcementCard(quietly)?.private
        ? [
            results.show(quietly, answer),
            ...quietly.notices.map((notice) => posts.publish({ game: quietly.game, notice })),
          ]
        : [this.announce(quietly), answer()],
    );
  }

  /** If the message whose control was used is stale, redrawing it is the first answer. */
  async #afterRedraw<T>(responder: Responder, caller: Caller, answer: () => Promise<T>): Promise<T> {
    const { stale, logger } = this.#parts;
    const redraw = await stale.inspect(responder, caller).catch((error: unknown) => {
      logger.warn({ err: error, guildId: caller.guildId }, 'Could not tell whether a message is stale');
    });
    const [, answered] = await Promise.all([redraw?.(), answer()]);
    return answered;
  }

  /** One private question takes the place of the last. */
  async #ask(card: Card, responder: Responder, caller: Caller): Promise<void> {
    if (!responder.source?.private) {
      await this.#afterRedraw(responder, caller, () => responder.send(card));
      return;
    }
    this.#parts.stale.noteReplaced(responder);
    await responder.replace(card.private ? card : { title: card.title, ...ASKED_IN_CHANNEL });
    if (!card.private) await responder.send(card);
  }

  /** The move is stored as owed first, so that a crash cannot leave two trackers. */
  async #showTracker(id: string, responder: Responder, caller: Caller): Promise<void> {
    const { service, posts } = this.#parts;
    const version = await service.updateConversation(caller, (game) => ({
      game,
      notice: outdate(game, { kind: 'encounter', id, channelId: caller.channelId }, { fresh: true }),
    }));
    await posts.publish(version, {
      replyTo: responder.replyTo,
      deliver: (card) => responder.send(card, { needId: true }),
    });
  }

  /** The report comes first, then the posts. A post whose control was used is updated as the answer itself. */
  async #tell(done: Done, responder: Responder, caller: Caller): Promise<void> {
    const { posts, results } = this.#parts;
    const { game, notices } = done;
    const { source, replyTo } = responder;
    const pressed = notices.find(
      (notice) => notice.id === source?.postId && !notice.fresh && !posts.hasMovedFrom(source.id, notice),
    );
    const isNewHere = (notice: Notice): boolean => notice.fresh && notice.channelId === game.channelId;
    const others = notices.filter((notice) => notice !== pressed);

    const updated =
      pressed &&
      posts.publish({ game, notice: pressed }, { replyTo, deliver: (card) => responder.replace(card) });
    const reported = results.show(done, () =>
      this.#report(done, responder, caller, pressed !== undefined || others.some(isNewHere)),
    );
    // Even those that go by another way wait, since this interaction's token may be the only way.
    const following = others.map((notice) =>
      posts.publish(
        { game, notice },
        {
          replyTo,
          deliver: (card) =>
            reported.then(() => (isNewHere(notice) ? responder.send(card, { needId: true }) : null)),
        },
      ),
    );
    await Promise.all([updated, reported, ...following]);
    const aside = uselessDropCard(game) ?? cheapPassCard(game);
    if (aside) await responder.send(aside);
  }

  async #report(
    done: Done,
    responder: Responder,
    caller: Caller,
    postsAnswer: boolean,
  ): Promise<ReplyAttempt> {
    const { source } = responder;
    const report = resultCard(done, done.owed?.retold ?? []);
    const send = async (card: Card): Promise<ReplyAttempt> => ({ card, sent: await responder.send(card) });
    const grimoire = source?.private && grimoireAfter(done.game);
    if (grimoire) {
      this.#parts.stale.noteReplaced(responder);
      await responder.replace(grimoire);
      return report && send(report);
    }
    if (source && (source.private || done.answered)) {
      this.#parts.stale.noteReplaced(responder);
      if (report && !report.ping && source.private === (report.private ?? false))
        return { card: report, sent: await responder.replace(report) };
      await responder.replace(receiptCard(done));
      return report && send(report);
    }
    const card = report ?? (postsAnswer ? undefined : receiptCard(done));
    return this.#afterRedraw(responder, caller, async () => card && send(card));
  }
}
