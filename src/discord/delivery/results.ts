import { MessageFlags, MessageFlagsBitField, SnowflakeUtil, type APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Place } from '../../service/state/context.js';
import { dropOwed, noteWaiting } from '../../service/delivery/outbox.js';
import type { Owed } from '../../service/state/delivery-schemas.js';
import type { Done, Service } from '../../service/service.js';
import type { Card } from '../card.js';
import { toPayload } from '../fit.js';
import { announcementCard, lateCard, SEE_BELOW, UNDELIVERED } from '../views/delivery.js';
import type { Access } from './access.js';
import type { Channels } from './channels.js';
import { levelOf, mustWait, tokenFailed, wasRejected } from './failures.js';
import { beginsLike, isCopyOf, isQuestion } from './recognise.js';
import type { Responder, Sent } from './responder.js';
import { ORIGINAL, type FirstAnswer, type Webhooks } from './webhooks.js';

/** An owed result, and where it is stored. */
export interface PendingResult extends Place {
  campaignId: string;
  owed: Owed;
  /** It went out in a way that a later process could not find, so that is stored at once. */
  leftNoTrace?: true;
}

/** What an interaction was to say of its action, if anything, and whether that went out. */
export type ReplyAttempt = { card: Card; sent: Sent | undefined } | undefined;

/** Someone whose interaction can carry a private result to them. */
export interface Recipient {
  userId: string;
  responder: Responder;
}

interface Parts {
  service: Service;
  channels: Channels;
  webhooks: Webhooks;
  access: Access;
  logger: Logger;
}

/** What a result must go on waiting for, or null once nothing more is owed. */
type WaitsFor = Owed['waitsFor'];

const has = ({ flags }: APIMessage, flag: MessageFlags): boolean => new MessageFlagsBitField(flags).has(flag);

/** Sees that each action is shown once, also when its own interaction could not do it. */
export class Results {
  readonly #parts: Parts;
  /** The causes of results that this process is showing or has shown. */
  readonly #taken = new LRUCache<string, true>({ max: 5000 });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Shows an action with its own interaction, and by other ways if that fails. */
  async show(done: Done, tell: () => Promise<ReplyAttempt>): Promise<void> {
    const pending = pendingIn(done);
    if (!pending) {
      await tell();
      return;
    }
    await this.#take(pending, async () => {
      const told = await tell();
      if (!told) return null;
      if (!told.sent) return this.#showLate(pending, done, { failed: true });
      if (told.sent.isFollowUp && !this.#couldFind(pending, told.card)) pending.leftNoTrace = true;
      return null;
    });
  }

  /** Shows what happened with nobody asking. */
  async announce(done: Done): Promise<void> {
    const pending = pendingIn(done);
    if (!pending) return;
    await this.#take(pending, async () => {
      const card = announcementCard(done);
      if (card) await this.#post(pending, card);
      return null;
    });
  }

  /** For a result that an earlier process, or an earlier try, may or may not have shown. */
  async recover(pending: PendingResult, recipient?: Recipient): Promise<void> {
    if (this.#taken.has(pending.owed.cause)) return;
    await this.#take(pending, async () =>
      this.#showLate(pending, await this.#parts.service.outbox.recall(pending.campaignId, pending.owed), {
        recipient,
      }),
    );
  }

  /** Never rejects: after a passing failure the result stays owed, and is tried again. */
  async #take(pending: PendingResult, work: () => Promise<WaitsFor>): Promise<void> {
    const { service, logger } = this.#parts;
    const { campaignId, guildId, channelId, owed } = pending;
    const { cause } = owed;
    this.#taken.set(cause, true);
    const waitsFor = await work().catch((error: unknown) => {
      if (mustWait(error)) return 'anyone';
      logger[levelOf(error)](
        { err: error, guildId, channelId },
        'Could not show a result; it is in the history',
      );
      return wasRejected(error) && !tokenFailed(error) ? null : undefined;
    });
    if (waitsFor !== null) this.#taken.delete(cause);
    if (waitsFor === undefined) return;
    service.outbox.storeLater(campaignId, (game) => {
      if (waitsFor) noteWaiting(game, cause, waitsFor);
      else dropOwed(game, (other) => other.cause === cause);
    });
    if (!pending.leftNoTrace) return;
    await service.outbox.flush(campaignId).catch((error: unknown) => {
      logger.warn({ err: error, guildId }, 'Could not store that a result was shown');
    });
  }

  #couldFind(place: Place, card: Card): boolean {
    return !card.private && this.#parts.access.can(place, 'read');
  }

  /** Without `done`, the history has nothing to tell: a question was declined, or the action has been erased. */
  async #showLate(
    pending: PendingResult,
    done: Done | undefined,
    how: { failed?: true; recipient?: Recipient },
  ): Promise<WaitsFor> {
    const { webhooks, access } = this.#parts;
    const { replyTo } = pending.owed;
    const card = done && lateCard(done, pending.owed);
    const first = await webhooks.firstAnswer(replyTo);
    if (replyTo && typeof first === 'object' && has(first, MessageFlags.Loading)) {
      await webhooks.edit(replyTo, ORIGINAL, await toPayload(card?.private ? card : SEE_BELOW));
      if (card?.private) return null;
    } else if (card && carried(await this.#orQuestion(pending, first), pending.owed, card)) {
      return null;
    }
    if (replyTo && typeof first === 'object') access.noteAnswered(pending.channelId, replyTo);
    await this.#retireQuestion(pending, first);
    if (!card) return null;
    if (card.private) return this.#showPrivately(pending, card, first, how);
    await this.#postUnlessFound(pending, card);
    return null;
  }

  /** A private result travels only by its own user's interactions, and the channel learns no more than that there is one. */
  async #showPrivately(
    pending: PendingResult,
    card: Card,
    first: FirstAnswer,
    { failed, recipient }: { failed?: true; recipient?: Recipient },
  ): Promise<WaitsFor> {
    const { webhooks } = this.#parts;
    const { replyTo, userId, waitsFor, at } = pending.owed;
    pending.leftNoTrace = true;
    if (recipient?.userId === userId) return (await recipient.responder.send(card)) ? null : 'user';
    if (replyTo && typeof first === 'object') {
      await webhooks.followUp(replyTo, await toPayload(card));
      return null;
    }
    if (waitsFor !== 'user' && (failed ?? first === 'never sent')) {
      await this.#postUnlessFound(pending, { ...UNDELIVERED, at }).catch((error: unknown) => {
        if (!mustWait(error)) throw error;
      });
    }
    return userId === null ? null : 'user';
  }

  /** Without a live token, the channel can still show whether the result took the place of a public question. */
  async #orQuestion(pending: PendingResult, first: FirstAnswer): Promise<FirstAnswer> {
    const { replyTo, answered } = pending.owed;
    const source = replyTo?.source;
    if (first !== 'unknown' || !answered || !source || source.private) return first;
    const since = await this.#parts.channels.ownMessagesSince(
      pending,
      SnowflakeUtil.timestampFrom(source.id),
    );
    return since.find(({ id }) => id === source.id) ?? first;
  }

  /** The question that this action answered may still have its buttons. */
  async #retireQuestion(pending: PendingResult, first: FirstAnswer): Promise<void> {
    const { webhooks, channels } = this.#parts;
    const { replyTo, answered } = pending.owed;
    if (!answered || !replyTo?.source) return;
    if (typeof first !== 'object') {
      if (!replyTo.source.private) await channels.removeControls(pending, replyTo.source.id);
    } else if (first.id === replyTo.source.id && isQuestion(first)) {
      await webhooks.edit(replyTo, ORIGINAL, { body: { components: [] }, files: [] });
    }
  }

  async #postUnlessFound(pending: PendingResult, card: Card): Promise<void> {
    const { replyTo, at } = pending.owed;
    const isIt = (message: APIMessage): boolean =>
      isCopyOf(message, card) ||
      (replyTo !== null &&
        message.interaction_metadata?.id === replyTo.interactionId &&
        beginsLike(message, card));
    if (!(await this.#parts.channels.ownMessagesSince(pending, at)).some(isIt))
      await this.#post(pending, card);
  }

  async #post(pending: PendingResult, card: Card): Promise<void> {
    await this.#parts.channels.post(pending, card, pending.owed.cause);
    if (!this.#couldFind(pending, card)) pending.leftNoTrace = true;
  }
}

const pendingIn = ({ guildId, campaignId, owed }: Done): PendingResult | undefined =>
  owed && { guildId, campaignId, channelId: owed.channelId, owed };

/** Whether an interaction's first answer was this result. */
function carried(first: FirstAnswer, { replyTo, answered }: Owed, card: Card): boolean {
  const source = replyTo?.source;
  // Someone has deleted a command's answer, so it was seen.
  if (typeof first !== 'object') return first === 'deleted' && !source;
  // A result takes the place only of a question or a private message, and leaves none of its buttons.
  if (first.id === source?.id && (!(answered || source.private) || isQuestion(first))) return false;
  const isPrivate = has(first, MessageFlags.Ephemeral);
  return isPrivate === (card.private ?? false) && beginsLike(first, card);
}
