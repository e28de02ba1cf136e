import type { Logger } from 'pino';
import type { ActionContext, Caller } from '../../service/state/context.js';
import { noticeOf, postsBehind } from '../../service/delivery/notices.js';
import { owedIn } from '../../service/delivery/outbox.js';
import type { Owed } from '../../service/state/delivery-schemas.js';
import type { Post } from '../../service/state/records.js';
import { serverOf, type Service } from '../../service/service.js';
import type { Posts } from './posts.js';
import type { Responder } from './responder.js';
import type { Results, Recipient } from './results.js';

const CAMPAIGNS_AT_ONCE = 8;

interface Selection {
  result: (owed: Owed) => boolean;
  post: (post: Post) => boolean;
  recipient?: Recipient;
}

const NOT_WAITING: Selection = { result: ({ waitsFor }) => !waitsFor, post: ({ waiting }) => !waiting };

/** Retries pending messages: after a restart, when a retry is due, and when an interaction opens a way into its channel. */
export class Backlog {
  #stopped = false;

  constructor(
    private readonly results: Results,
    private readonly posts: Posts,
    private readonly service: Service,
    private readonly logger: Logger,
  ) {}

  /** Takes over from the last process, in the order given. */
  async resume(campaignIds: string[]): Promise<void> {
    const queue = [...campaignIds];
    const worker = async (): Promise<void> => {
      for (let next = queue.shift(); next && !this.#stopped; next = queue.shift()) await this.retry(next);
    };
    await Promise.all(Array.from({ length: CAMPAIGNS_AT_ONCE }, worker));
  }

  stop(): void {
    this.#stopped = true;
  }

  async retry(campaignId: string): Promise<void> {
    await this.#deliver(campaignId, NOT_WAITING).catch((error: unknown) => {
      this.logger.warn({ err: error, campaignId }, 'Could not read what is owed; it will be tried again');
    });
  }

  /** Sends the messages that are pending for the caller's channel, once their interaction has had its answer. */
  async deliverWaiting(
    game: ActionContext,
    { channelId, userId }: Caller,
    responder: Responder,
  ): Promise<void> {
    const waitingHere: Selection = {
      result: (owed) =>
        owed.channelId === channelId &&
        owed.replyTo?.interactionId !== responder.replyTo.interactionId &&
        (owed.waitsFor === 'anyone' || (owed.waitsFor === 'user' && owed.userId === userId)),
      post: (post) => post.waiting && post.channelId === channelId,
      recipient: { userId, responder },
    };
    if (owedIn(game).some(waitingHere.result) || postsBehind(game).some(waitingHere.post))
      await this.#deliver(game.campaignId, waitingHere);
  }

  /** Results go first and in order, as they would have. */
  async #deliver(campaignId: string, { result, post, recipient }: Selection): Promise<void> {
    const guildId = serverOf(campaignId);
    for (const owed of owedIn(await this.service.outbox.readWhole({ campaignId })).filter(result))
      await this.results.recover({ guildId, campaignId, channelId: owed.channelId, owed }, recipient);
    // Read again, so that no message is drawn from a state that play has overtaken meanwhile.
    const game = await this.service.outbox.readWhole({ campaignId });
    const behind = postsBehind(game).filter((each) => post(each) && !this.posts.isBusyWith(each));
    await Promise.all(behind.map((each) => this.posts.publish({ game, notice: noticeOf(game, each) })));
  }
}
