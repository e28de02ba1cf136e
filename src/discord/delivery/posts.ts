import { Mutex } from 'async-mutex';
import type { Logger } from 'pino';
import { isKept } from '../../service/state/kept-play.js';
import type { ActionContext } from '../../service/state/context.js';
import { noteDrawn, noteUnreachable, noteWhereabouts, type Notice } from '../../service/delivery/notices.js';
import type { ReplyTo } from '../../service/state/delivery-schemas.js';
import type { Service } from '../../service/service.js';
import { hasAutoTurn } from '../../service/viewer/stories.js';
import type { Card } from '../card.js';
import { movedCard } from '../views/delivery.js';
import { postCard } from '../views/posts.js';
import type { Channels, Posted } from './channels.js';
import { levelOf, mustWait, wasRejected } from './failures.js';
import { isCopyOf, isOlder, isUpToDate, postShownBy } from './recognise.js';
import type { Sent } from './responder.js';
import type { Webhooks } from './webhooks.js';
import type { Face } from '../fit.js';

/** One state of a posted record. */
export interface PostVersion {
  game: ActionContext;
  notice: Notice;
}

/** How a version travels with an interaction. */
export interface InteractionRoute {
  replyTo: ReplyTo;
  /** Sends it as the answer or a follow-up. Gives undefined if that failed, and null if it did not try. */
  deliver: (card: Card) => Promise<Sent | undefined | null>;
}

/** The edits to one record's message. */
interface EditQueue {
  readonly turn: Mutex;
  queued: number;
  message: Posted | undefined;
  storedId: string | null;
  /** Older messages of the same record, which still have their buttons. */
  copies: Posted[];
  /** A message may exist that this process does not know of. */
  unsure: boolean;
  newest: PostVersion;
  shown?: PostVersion;
}

type Place = Pick<Notice, 'id' | 'channelId'>;

/** An imported campaign has the ids of its original, which may still be played elsewhere. */
const keyOf = ({ channelId, id }: Place): string => `${channelId}:${id}`;

/** Keeps the messages of posted records, such as casts and trackers, up to date. However edits race, the newest state is shown last. */
export class Posts {
  readonly #queues = new Map<string, EditQueue>();

  constructor(
    private readonly channels: Channels,
    private readonly webhooks: Webhooks,
    private readonly service: Service,
    private readonly logger: Logger,
  ) {}

  isBusyWith(post: Place): boolean {
    return this.#queues.has(keyOf(post));
  }

  /** Whether a newer message has taken this one's place. */
  hasMovedFrom(messageId: string, notice: Notice): boolean {
    const current = this.#queues.get(keyOf(notice))?.message?.messageId ?? notice.messageId;
    return current !== null && isOlder(messageId, current);
  }

  /** Never rejects: what could not be shown stays stored as owed, and is tried again. */
  async publish(version: PostVersion, route?: InteractionRoute): Promise<void> {
    const { notice } = version;
    const queue = this.#queueFor(version);
    // An interaction cannot wait its turn, so after a race the newest state is sent once more.
    const raced = queue.queued++ > 0;
    try {
      const delivery = route?.deliver(cardOf(version));
      await queue.turn.runExclusive(async () => {
        const sent = await delivery;
        if (route && sent === undefined) queue.unsure = true;
        if (route && sent?.id) {
          adopt(queue, { messageId: sent.id, editor: route.replyTo });
          queue.shown = raced ? undefined : version;
        }
        await this.#catchUp(queue);
      });
    } catch (error) {
      this.logger.warn({ err: error, guildId: notice.guildId }, 'Could not bring a message up to date');
    } finally {
      if (--queue.queued === 0) this.#queues.delete(keyOf(notice));
    }
  }

  #queueFor(version: PostVersion): EditQueue {
    const { messageId, editor, unsure, revision } = version.notice;
    const key = keyOf(version.notice);
    const queue = this.#queues.get(key) ?? {
      turn: new Mutex(),
      queued: 0,
      message: messageId === null ? undefined : { messageId, editor },
      storedId: messageId,
      copies: [],
      unsure,
      newest: version,
    };
    this.#queues.set(key, queue);
    if (revision >= queue.newest.notice.revision) queue.newest = version;
    return queue;
  }

  async #catchUp(queue: EditQueue): Promise<void> {
    const version = queue.newest;
    const { notice, game } = version;
    const { guildId, channelId } = notice;
    let outcome = noteDrawn;
    try {
      if (queue.unsure) await this.#search(queue, version, cardOf(version));
      if (queue.shown !== version) {
        // Its last edit takes away the buttons by which a message could be found again.
        if (notice.story && isUnstored(queue)) await this.#tidy(queue, version, { flush: true });
        await this.#draw(queue, notice, cardOf(version));
        queue.shown = version;
      }
    } catch (error) {
      if (mustWait(error)) {
        outcome = noteUnreachable;
        if (!isKept(channelId))
          this.logger.warn(
            { guildId, channelId },
            'A message has to wait; check the bot’s permissions there, and that no thread is locked',
          );
      } else if (wasRejected(error)) {
        this.logger[levelOf(error)]({ err: error, guildId, channelId }, 'Discord refused a message');
      } else {
        queue.unsure = true;
        throw error;
      }
    }
    const urgent = isUnstored(queue) || notice.story !== null;
    await this.#tidy(queue, version, { flush: false });
    this.service.outbox.storeLater(game.campaignId, (current) => {
      outcome(current, notice);
    });
    if (urgent) await this.service.outbox.flush(game.campaignId);
  }

  /** Looks for what an interrupted try may have posted. */
  async #search(queue: EditQueue, version: PostVersion, card: Card): Promise<void> {
    const { notice } = version;
    const { id, editor, behindSince } = notice;
    const first = queue.message ? 'unknown' : await this.webhooks.firstAnswer(editor);
    // A turn's message is all text, so one that reads as it should needs no edit.
    const noteFound = (found: Face & { id: string }): void => {
      const isRight =
        notice.kind === 'turn' && found.id === queue.message?.messageId && isUpToDate(found, card);
      queue.shown = isRight ? version : undefined;
    };
    if (typeof first === 'object' && postShownBy(first)?.id === id) {
      adopt(queue, { messageId: first.id, editor });
      noteFound(first);
    }
    for (const message of await this.channels.ownMessagesSince(notice, behindSince)) {
      const known = message.id === queue.message?.messageId;
      if (known || !(postShownBy(message)?.id === id || isCopyOf(message, { ...card, at: behindSince })))
        continue;
      const byEditor = message.interaction_metadata?.id === editor?.interactionId;
      adopt(queue, { messageId: message.id, editor: byEditor ? editor : null });
      noteFound(message);
    }
    queue.unsure = false;
  }

  /** A message that is gone, or can no longer be edited, is posted afresh. */
  async #draw(queue: EditQueue, notice: Notice, card: Card): Promise<void> {
    const { message } = queue;
    const { id, revision, story, behindSince } = notice;
    if (message && (story || !this.channels.isAboutToBeThrottled(notice, message))) {
      const result = await this.channels.edit(notice, message, card);
      if (result === 'edited') return;
      if (result === 'gone') queue.message = undefined;
      // A last edit that only takes a turn's buttons away is not worth a new message.
      if (story && notice.kind === 'turn' && !hasAutoTurn(story)) return;
    }
    const key = [id, revision, message?.messageId].join();
    adopt(
      queue,
      await this.channels.post(notice, story ? { ...card, at: behindSince, ping: undefined } : card, key),
    );
  }

  /** Retires the older messages, and notes where the current one is. */
  async #tidy(queue: EditQueue, { notice, game }: PostVersion, { flush }: { flush: boolean }): Promise<void> {
    for (const copy of queue.copies) {
      // A shop moves with each new ware, and would leave a trail of notes.
      if (notice.kind === 'loot' && (await this.channels.remove(notice, copy.messageId))) continue;
      await this.channels.edit(notice, copy, movedCard(notice.kind)).catch((error: unknown) => {
        if (!wasRejected(error)) throw error;
      });
    }
    queue.copies = [];
    const { message } = queue;
    if (!message) return;
    queue.storedId = message.messageId;
    this.service.outbox.storeLater(game.campaignId, (current) => {
      noteWhereabouts(current, notice.id, message);
    });
    if (flush) await this.service.outbox.flush(game.campaignId);
  }
}

const cardOf = ({ game, notice }: PostVersion): Card => postCard(game, notice);

const isUnstored = ({ message, storedId }: EditQueue): boolean =>
  message !== undefined && message.messageId !== storedId;

/** Of two messages for one record, the newer is kept. */
function adopt(queue: EditQueue, found: Posted): void {
  const { message } = queue;
  if (!message || message.messageId === found.messageId) {
    queue.message = found;
    return;
  }
  const [older, newer] = isOlder(message.messageId, found.messageId) ? [message, found] : [found, message];
  queue.message = newer;
  if (!queue.copies.some(({ messageId }) => messageId === older.messageId)) queue.copies.push(older);
}
