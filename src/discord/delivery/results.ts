import { MessageFlags, MessageFlagsBitField, type APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Place } from '../../service/context.js';
import { dropOwed, noteWaiting } from '../../service/delivery/outbox.js';
import type { Owed } from '../../service/delivery/schemas.js';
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
export interface Debt extends Place {
  campaignId: string;
  owed: Owed;
  /** It went out in a way that a later process could not find, so that is stored at once. */
  leftNoTrace?: true;
}

/** What an interaction was to say of its action, if anything, and whether that went out. */
export type Telling = { card: Card; sent: Sent | undefined } | undefined;

/** Someone whose interaction can carry a private result to them. */
export interface Visitor {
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
  async show(done: Done, tell: () => Promise<Telling>): Promise<void> {
    const debt = debtOf(done);
    if (!debt) {
      await tell();
      return;
    }
    await this.#take(debt, async () => {
      const told = await tell();
      if (!told) return null;
      if (!told.sent) return this.#showLate(debt, done, { failed: true });
      if (told.sent.isFollowUp && !this.#couldFind(debt, told.card)) debt.leftNoTrace = true;
      return null;
    });
  }

  /** Shows what happened with nobody asking. */
  async announce(done: Done): Promise<void> {
    const debt = debtOf(done);
    if (!debt) return;
    await this.#take(debt, async () => {
      const card = announcementCard(done);
      if (card) await this.#post(debt, card);
      return null;
    });
  }

  /** For a result that an earlier process, or an earlier try, may or may not have shown. */
  async recover(debt: Debt, visitor?: Visitor): Promise<void> {
    if (this.#taken.has(debt.owed.cause)) return;
    await this.#take(debt, async () =>
      this.#showLate(debt, await this.#parts.service.debts.recall(debt.campaignId, debt.owed), { visitor }),
    );
  }

  /** Never rejects: after a passing failure the result stays owed, and is tried again. */
  async #take(debt: Debt, work: () => Promise<WaitsFor>): Promise<void> {
    const { service, logger } = this.#parts;
    const { campaignId, guildId, channelId, owed } = debt;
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
    service.debts.storeLater(campaignId, (game) => {
      if (waitsFor) noteWaiting(game, cause, waitsFor);
      else dropOwed(game, (other) => other.cause === cause);
    });
    if (!debt.leftNoTrace) return;
    await service.debts.flush(campaignId).catch((error: unknown) => {
      logger.warn({ err: error, guildId }, 'Could not store that a result was shown');
    });
  }

  #couldFind(place: Place, card: Card): boolean {
    return !card.private && this.#parts.access.can(place, 'read');
  }

  /** Without `done`, the history has nothing to tell: a question was declined, or the action has been erased. */
  async #showLate(
    debt: Debt,
    done: Done | undefined,
    how: { failed?: true; visitor?: Visitor },
  ): Promise<WaitsFor> {
    const { webhooks, access } = this.#parts;
    const { replyTo } = debt.owed;
    const card = done && lateCard(done, debt.owed);
    const first = await webhooks.firstAnswer(replyTo);
    if (replyTo && typeof first === 'object' && has(first, MessageFlags.Loading)) {
      await webhooks.edit(replyTo, ORIGINAL, await toPayload(card?.private ? card : SEE_BELOW));
      if (card?.private) return null;
    } else if (card && carried(first, debt.owed, card)) {
      return null;
    }
    if (replyTo && typeof first === 'object') access.noteAnswered(debt.channelId, replyTo);
    await this.#retireQuestion(debt, first);
    if (!card) return null;
    if (card.private) return this.#showPrivately(debt, card, first, how);
    await this.#postUnlessFound(debt, card);
    return null;
  }

  /** A private result travels only by its own user's interactions, and the channel learns no more than that there is one. */
  async #showPrivately(
    debt: Debt,
    card: Card,
    first: FirstAnswer,
    { failed, visitor }: { failed?: true; visitor?: Visitor },
  ): Promise<WaitsFor> {
    const { webhooks } = this.#parts;
    const { replyTo, userId, waitsFor, at } = debt.owed;
    debt.leftNoTrace = true;
    if (visitor?.userId === userId) return (await visitor.responder.send(card)) ? null : 'user';
    if (replyTo && typeof first === 'object') {
      await webhooks.followUp(replyTo, await toPayload(card));
      return null;
    }
    if (waitsFor !== 'user' && (failed ?? first === 'never sent')) {
      await this.#postUnlessFound(debt, { ...UNDELIVERED, at }).catch((error: unknown) => {
        if (!mustWait(error)) throw error;
      });
    }
    return userId === null ? null : 'user';
  }

  /** The question that this action answered may still have its buttons. */
  async #retireQuestion(debt: Debt, first: FirstAnswer): Promise<void> {
    const { webhooks, channels } = this.#parts;
    const { replyTo, answered } = debt.owed;
    if (!answered || !replyTo?.source) return;
    if (typeof first !== 'object') {
      if (!replyTo.source.private) await channels.removeControls(debt, replyTo.source.id);
    } else if (first.id === replyTo.source.id && isQuestion(first)) {
      await webhooks.edit(replyTo, ORIGINAL, { body: { components: [] }, files: [] });
    }
  }

  async #postUnlessFound(debt: Debt, card: Card): Promise<void> {
    const { replyTo, at } = debt.owed;
    const isIt = (message: APIMessage): boolean =>
      isCopyOf(message, card) ||
      (replyTo !== null &&
        message.interaction_metadata?.id === replyTo.interactionId &&
        beginsLike(message, card));
    if (!(await this.#parts.channels.ownMessagesSince(debt, at)).some(isIt)) await this.#post(debt, card);
  }

  async #post(debt: Debt, card: Card): Promise<void> {
    await this.#parts.channels.post(debt, card, debt.owed.cause);
    if (!this.#couldFind(debt, card)) debt.leftNoTrace = true;
  }
}

const debtOf = ({ guildId, campaignId, owed }: Done): Debt | undefined =>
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
