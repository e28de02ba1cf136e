import { RESTJSONErrorCodes, type ButtonInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { notePosted, type Notice } from '../service/notices.js';
import type { Caller, ActionContext } from '../service/context.js';
import type { Service } from '../service/service.js';
import type { Card } from './card.js';
import { failedWith, wasRejected, type Channels } from './channels.js';
import { postOfControl } from './controls.js';
import type { Responder, Sent } from './responder.js';
import { postCard } from './views/posts.js';
import { COLOURS } from './views/style.js';

const TOKEN_LIFE_MS = 14 * 60_000;
const MOVED: Card = { colour: COLOURS.quiet, lines: ['The tracker has moved further down the channel.'] };

/** One state of a posted record. */
export interface Edition {
  guildId: string;
  revision: number;
  game: ActionContext;
  notice: Notice;
}

/** An interaction that carries an edition itself, as its answer or a follow-up. */
export interface Courier {
  responder: Responder;
  deliver: (card: Card) => Promise<Sent | undefined>;
}

/** The edits to one message. */
interface Lane {
  messageId: string | null;
  storedId: string | null;
  newest: Edition;
  shown?: Edition;
  waiting: number;
  last: Promise<void>;
}

/** Keeps the messages of casts, choices, drops and trackers up to date. However edits race, the newest state is shown last. */
export class Posts {
  readonly #lanes = new Map<string, Lane>();
  /** By message id: a way to edit it where the bot may not see the channel. */
  readonly #senders = new LRUCache<string, Responder>({ max: 500, ttl: TOKEN_LIFE_MS });

  constructor(
    private readonly channels: Channels,
    private readonly service: Service,
    private readonly logger: Logger,
  ) {}

  /** The message that shows this record, as far as is known. */
  messageIdOf(notice: Notice): string | null {
    return this.#lanes.get(notice.id)?.messageId ?? notice.messageId;
  }

  publish(edition: Edition, courier?: Courier): Promise<void> {
    const { id, messageId } = edition.notice;
    const lane = this.#lanes.get(id) ?? {
      messageId,
      storedId: messageId,
      newest: edition,
      waiting: 0,
      last: Promise.resolve(),
    };
    this.#lanes.set(id, lane);
    if (edition.revision >= lane.newest.revision) lane.newest = edition;
    // An interaction cannot wait its turn, so after a race the newest state is sent once more.
    const raced = lane.waiting++ > 0;
    const delivery = courier?.deliver(postCard(edition.game, edition.notice));
    lane.last = Promise.all([delivery, lane.last])
      .then(async ([sent]) => {
        if (courier && sent?.id)
          await this.#adopt(lane, sent.id, courier.responder, raced ? undefined : edition);
        await this.#catchUp(lane);
      })
      .catch((error: unknown) => {
        this.logger.warn({ err: error, guildId: edition.guildId }, 'Could not bring a message up to date');
      })
      .finally(() => {
        if (--lane.waiting === 0) this.#lanes.delete(id);
      });
    return lane.last;
  }

  /** A message whose id was lost misses its last edit, so it gives up its buttons when one is next refused. */
  async retireIfOver(caller: Caller, { message, customId }: ButtonInteraction): Promise<void> {
    const post = postOfControl(customId);
    if (!post || !message.resolveComponent(customId)) return;
    try {
      const { records } = await this.service.readCached(caller);
      if (records[post.kind].peek(post.id) ?? records.post.peek(post.id)) return;
      await this.channels.removeControls(caller.channelId, message.id);
    } catch (error) {
      this.logger.debug({ err: error, guildId: caller.guildId }, 'Could not remove dead buttons');
    }
  }

  async #adopt(lane: Lane, messageId: string, sender: Responder, shown: Edition | undefined): Promise<void> {
    const old = lane.messageId;
    lane.messageId = messageId;
    lane.shown = shown;
    if (sender.source?.id !== messageId) this.#senders.set(messageId, sender);
    if (old && old !== messageId)
      await this.channels.edit(lane.newest.notice.channelId, old, MOVED).catch(() => undefined);
  }

  async #catchUp(lane: Lane): Promise<void> {
    const edition = lane.newest;
    const { guildId, game, notice } = edition;
    if (lane.shown !== edition) {
      await this.#show(lane, notice.channelId, postCard(game, notice)).catch((error: unknown) => {
        // After any other failure what is owed stays stored, and is tried again.
        if (!wasRejected(error)) throw error;
        this.logger.warn(
          { err: error, guildId },
          'Discord refused a message; check the bot’s permissions in that channel',
        );
      });
      lane.shown = edition;
    }
    if (notice.story && lane.messageId) this.#senders.delete(lane.messageId);
    // A first message that Discord refused is noted too, so that it is not tried for ever.
    if (!notice.story && lane.messageId && lane.messageId === lane.storedId) return;
    lane.storedId = lane.messageId;
    await this.service.updateConversation({ campaignId: game.campaignId }, (current) => {
      notePosted(current, notice, lane.messageId);
    });
  }

  /** A message that is gone, or can no longer be edited, is posted afresh. */
  async #show(lane: Lane, channelId: string, card: Card): Promise<void> {
    const { messageId } = lane;
    try {
      if (messageId) {
        await this.channels.edit(channelId, messageId, card);
        return;
      }
    } catch (error) {
      if (!wasRejected(error) || !messageId) throw error;
      const gone = failedWith(error, RESTJSONErrorCodes.UnknownMessage);
      if (!gone && (await this.#senders.get(messageId)?.amend(messageId, card))) return;
    }
    lane.messageId = await this.channels.post(channelId, card);
  }
}
