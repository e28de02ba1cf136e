import { Mutex } from 'async-mutex';
import type { Logger } from 'pino';
import { isKept } from '../../service/campaigns/kept-play.js';
import type { ActionContext } from '../../service/context.js';
import { noteDrawn, noteUnreachable, noteWhereabouts, type Notice } from '../../service/delivery/notices.js';
import type { ReplyTo } from '../../service/delivery/schemas.js';
import type { Service } from '../../service/service.js';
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
export interface Edition {
  game: ActionContext;
  notice: Notice;
}

/** How an edition travels with an interaction. */
export interface Courier {
  replyTo: ReplyTo;
  /** Sends it as the answer or a follow-up. Gives undefined if that failed, and null if it did not try. */
  deliver: (card: Card) => Promise<Sent | undefined | null>;
}

/** The edits to one record's message. */
interface Lane {
  readonly turn: Mutex;
  queued: number;
  message: Posted | undefined;
  storedId: string | null;
  /** Older messages of the same record, which still have their buttons. */
  copies: Posted[];
  /** A message may exist that this process does not know of. */
  unsure: boolean;
  newest: Edition;
  shown?: Edition;
}

/** Keeps the messages of posted records, such as casts and trackers, up to date. However edits race, the newest state is shown last. */
export class Posts {
  readonly #lanes = new Map<string, Lane>();

  constructor(
    private readonly channels: Channels,
    private readonly webhooks: Webhooks,
    private readonly service: Service,
    private readonly logger: Logger,
  ) {}

  isBusyWith(id: string): boolean {
    return this.#lanes.has(id);
  }

  /** Whether a newer message has taken this one's place. */
  hasMovedFrom(messageId: string, notice: Notice): boolean {
    const current = this.#lanes.get(notice.id)?.message?.messageId ?? notice.messageId;
    return current !== null && isOlder(messageId, current);
  }

  /** Never rejects: what could not be shown stays stored as owed, and is tried again. */
  async publish(edition: Edition, courier?: Courier): Promise<void> {
    const { notice, game } = edition;
    const lane = this.#laneFor(edition);
    // An interaction cannot wait its turn, so after a race the newest state is sent once more.
    const raced = lane.queued++ > 0;
    try {
      const delivery = courier?.deliver(postCard(game, notice));
      await lane.turn.runExclusive(async () => {
        const sent = await delivery;
        if (courier && sent === undefined) lane.unsure = true;
        if (courier && sent?.id) {
          adopt(lane, { messageId: sent.id, editor: courier.replyTo });
          lane.shown = raced ? undefined : edition;
        }
        await this.#catchUp(lane);
      });
    } catch (error) {
      this.logger.warn({ err: error, guildId: notice.guildId }, 'Could not bring a message up to date');
    } finally {
      if (--lane.queued === 0) this.#lanes.delete(notice.id);
    }
  }

  #laneFor(edition: Edition): Lane {
    const { id, messageId, editor, unsure, revision } = edition.notice;
    const lane = this.#lanes.get(id) ?? {
      turn: new Mutex(),
      queued: 0,
      message: messageId === null ? undefined : { messageId, editor },
      storedId: messageId,
      copies: [],
      unsure,
      newest: edition,
    };
    this.#lanes.set(id, lane);
    if (revision >= lane.newest.notice.revision) lane.newest = edition;
    return lane;
  }

  async #catchUp(lane: Lane): Promise<void> {
    const edition = lane.newest;
    const { notice, game } = edition;
    const { guildId, channelId } = notice;
    let outcome = noteDrawn;
    try {
      const card = postCard(game, notice);
      if (lane.unsure) await this.#search(lane, edition, card);
      if (lane.shown !== edition) {
        // Its last edit takes away the buttons by which a message could be found again.
        if (notice.story && isUnstored(lane)) await this.#tidy(lane, edition, { flush: true });
        await this.#draw(lane, notice, card);
        lane.shown = edition;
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
        lane.unsure = true;
        throw error;
      }
    }
    const urgent = isUnstored(lane) || notice.story !== null;
    await this.#tidy(lane, edition, { flush: false });
    this.service.debts.storeLater(game.campaignId, (current) => {
      outcome(current, notice);
    });
    if (urgent) await this.service.debts.flush(game.campaignId);
  }

  /** Looks for what an interrupted try may have posted. */
  async #search(lane: Lane, edition: Edition, card: Card): Promise<void> {
    const { notice } = edition;
    const { id, editor, behindSince } = notice;
    const first = lane.message ? 'unknown' : await this.webhooks.firstAnswer(editor);
    // A turn's message is all text, so one that reads as it should needs no edit.
    const noteFound = (found: Face & { id: string }): void => {
      const isRight =
        notice.kind === 'turn' && found.id === lane.message?.messageId && isUpToDate(found, card);
      lane.shown = isRight ? edition : undefined;
    };
    if (typeof first === 'object' && postShownBy(first)?.id === id) {
      adopt(lane, { messageId: first.id, editor });
      noteFound(first);
    }
    for (const message of await this.channels.ownMessagesSince(notice, behindSince)) {
      const known = message.id === lane.message?.messageId;
      if (known || !(postShownBy(message)?.id === id || isCopyOf(message, { ...card, at: behindSince })))
        continue;
      const byEditor = message.interaction_metadata?.id === editor?.interactionId;
      adopt(lane, { messageId: message.id, editor: byEditor ? editor : null });
      noteFound(message);
    }
    lane.unsure = false;
  }

  /** A message that is gone, or can no longer be edited, is posted afresh. */
  async #draw(lane: Lane, notice: Notice, card: Card): Promise<void> {
    const { message } = lane;
    const { id, revision, story, behindSince } = notice;
    if (message && (story || !this.channels.isAboutToBeThrottled(notice, message))) {
      const result = await this.channels.edit(notice, message, card);
      if (result === 'edited') return;
      if (result === 'gone') lane.message = undefined;
      // A turn's last edit only takes its buttons away, which is not worth a new message.
      if (story && notice.kind === 'turn') return;
    }
    const key = [id, revision, message?.messageId].join();
    adopt(
      lane,
      await this.channels.post(notice, story ? { ...card, at: behindSince, ping: undefined } : card, key),
    );
  }

  /** Retires the older messages, and notes where the current one is. */
  async #tidy(lane: Lane, { notice, game }: Edition, { flush }: { flush: boolean }): Promise<void> {
    for (const copy of lane.copies) {
      // A shop moves with each new ware, and would leave a trail of notes.
      if (notice.kind === 'loot' && (await this.channels.remove(notice, copy.messageId))) continue;
      await this.channels.edit(notice, copy, movedCard(notice.kind)).catch((error: unknown) => {
        if (!wasRejected(error)) throw error;
      });
    }
    lane.copies = [];
    const { message } = lane;
    if (!message) return;
    lane.storedId = message.messageId;
    this.service.debts.storeLater(game.campaignId, (current) => {
      noteWhereabouts(current, notice.id, message);
    });
    if (flush) await this.service.debts.flush(game.campaignId);
  }
}

const isUnstored = ({ message, storedId }: Lane): boolean =>
  message !== undefined && message.messageId !== storedId;

/** Of two messages for one record, the newer is kept. */
function adopt(lane: Lane, found: Posted): void {
  const { message } = lane;
  if (!message || message.messageId === found.messageId) {
    lane.message = found;
    return;
  }
  const [older, newer] = isOlder(message.messageId, found.messageId) ? [message, found] : [found, message];
  lane.message = newer;
  if (!lane.copies.some(({ messageId }) => messageId === older.messageId)) lane.copies.push(older);
}
