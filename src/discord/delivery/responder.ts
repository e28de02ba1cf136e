import { Mutex } from 'async-mutex';
import {
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
  Routes,
  type RepliableInteraction,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../../service/state/clock.js';
import type { ReplyTo } from '../../service/state/delivery-schemas.js';
import type { Card, Form } from '../card.js';
import { toModal, toPayload, withoutFiles, type Face, type Payload } from '../fit.js';
import { FORM_TOO_LATE, NOT_ACCEPTED, SEE_BELOW } from '../views/delivery.js';
import type { Access } from './access.js';
import { failedWith, levelOf, tokenFailed, wasRejected } from './failures.js';
import { postShownBy } from './recognise.js';
import type { TokenSeal } from './token-seal.js';
import { ORIGINAL, type Webhooks } from './webhooks.js';

/** Discord allows 3 s. Answering directly saves a round trip, so deferring waits until half is gone. */
const DEFER_AFTER_MS = 1500;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** A message that went out. `id` is null when nobody asked for it. */
export interface Sent {
  id: string | null;
  /** Discord can say later what an interaction's first answer was, but not what followed it. */
  isFollowUp?: true;
}

interface Parts {
  webhooks: Webhooks;
  access: Access;
  seal: TokenSeal;
  clock: Clock;
  logger: Logger;
}

/** Answers one interaction in time, however slow the work is. Calls run in the order made, and a failure gives undefined. */
export class Responder {
  readonly replyTo: ReplyTo;
  /** The message whose control was used, as it was then. */
  readonly pressed: Face | undefined;
  readonly #interaction: RepliableInteraction;
  readonly #parts: Parts;
  readonly #timer: NodeJS.Timeout;
  readonly #isOld: boolean;
  /** Held while a card is drawn and sent. */
  readonly #order = new Mutex();
  /** Held only while it is sent, so that the deferral can go out while a map is being drawn. */
  readonly #wire = new Mutex();
  /** `thinking`: a private placeholder waits to be filled. `over`: nothing more can be sent. */
  #state: 'new' | 'thinking' | 'answered' | 'over' = 'new';

  constructor(interaction: RepliableInteraction, parts: Parts) {
    const message = interaction.isCommand() ? null : interaction.message;
    const pressed = message && {
      embeds: message.embeds.map(({ data }) => data),
      components: message.components.map((row) => row.toJSON()),
    };
    this.pressed = pressed ?? undefined;
    this.replyTo = {
      interactionId: interaction.id,
      sealedToken: parts.seal.seal(interaction.token),
      source: pressed && {
        id: message.id,
        private: message.flags.has(MessageFlags.Ephemeral),
        postId: postShownBy(pressed)?.id ?? null,
      },
    };
    this.#interaction = interaction;
    this.#parts = parts;
    // Discord's 3 s began when the interaction was sent, not when it arrived.
    const age = Math.max(0, parts.clock.now() - interaction.createdTimestamp);
    this.#isOld = age >= DEFER_AFTER_MS;
    this.#timer = setTimeout(
      () => void this.#request(() => this.#defer()),
      Math.max(0, DEFER_AFTER_MS - age),
    );
  }

  get source(): ReplyTo['source'] {
    return this.replyTo.source;
  }

  get canFollowUp(): boolean {
    return this.#state === 'answered';
  }

  /**
   * An interaction replayed after a dropped connection may be one that its sender saw fail and has
   * since repeated, or one that an earlier process answered. An old one is therefore acknowledged first,
   * and not acted on if that is refused.
   */
  async isAlive(): Promise<boolean> {
    if (this.#isOld) await this.#request(() => this.#defer());
    return this.#state !== 'over';
  }

  /** Sends a new message: the answer, or a follow-up to it. */
  send(card: Card, { needId = false } = {}): Promise<Sent | undefined> {
    return this.#inTurn(card, (payload) => this.#send(payload, needId));
  }

  /** Replaces the message whose control was used. */
  replace(card: Card): Promise<Sent | undefined> {
    if (!this.source) return this.send(card);
    return this.#inTurn({ ...card, private: false }, (payload) => this.#update(payload));
  }

  /** Changes only the controls of that message. */
  async replaceControls(components: Face['components']): Promise<void> {
    const body = { components, allowed_mentions: { parse: [] } };
    await this.#order.runExclusive(() => this.#request(() => this.#update({ body, files: [] })));
  }

  async openForm(form: Form): Promise<void> {
    const inTime = this.#state === 'new' && !this.#wire.isLocked();
    if (!inTime) {
      await this.send(FORM_TOO_LATE);
      return;
    }
    await this.#request(async () => {
      await this.#callback(Callback.Modal, toModal(form));
      this.#state = 'over';
    });
  }

  /** Lets go of the timer, and acknowledges a control that led to no message. */
  async finish(): Promise<void> {
    clearTimeout(this.#timer);
    await (this.source ? this.#request(() => this.#defer()) : this.#wire.waitForUnlock());
  }

  /** For an interaction that was answered the first time it came. */
  abandon(): void {
    this.#state = 'over';
  }

  #inTurn(card: Card, request: (payload: Payload) => Promise<Sent>): Promise<Sent | undefined> {
    return this.#order.runExclusive(async () => {
      const payload = await toPayload(card, this.#interaction.attachmentSizeLimit);
      return this.#request(() => request(payload));
    });
  }

  #request<T>(request: () => Promise<T>): Promise<T | undefined> {
    return this.#wire.runExclusive(async () => {
      try {
        return this.#state === 'over' ? undefined : await request();
      } catch (error) {
        await this.#recoverFrom(error);
        return undefined;
      }
    });
  }

  async #recoverFrom(error: unknown): Promise<void> {
    const details = { interactionId: this.#interaction.id, isOld: this.#isOld };
    this.#parts.logger[levelOf(error)]({ ...details, err: error }, 'Could not answer an interaction');
    // When only the message to update is gone, the interaction can still be answered.
    if (failedWith(error, Codes.UnknownMessage)) return;
    if (tokenFailed(error) || (this.#state === 'new' && !wasRejected(error))) this.#state = 'over';
    // Nobody is left with a failed command, or a placeholder that never fills, and no reason.
    else if (wasRejected(error) || this.#state === 'thinking')
      await this.#send(await toPayload(NOT_ACCEPTED), false).catch(() => (this.#state = 'over'));
  }

  /** A file's upload would count against the 3 s, so none travels in a callback. */
  async #send(payload: Payload, needId: boolean): Promise<Sent> {
    const { webhooks } = this.#parts;
    const isPrivate = payload.body.flags === MessageFlags.Ephemeral;
    if (isPrivate && payload.files.length) await this.#defer();
    if (this.#state === 'new') return this.#answer(payload, needId);
    if (this.#state === 'thinking') {
      // The placeholder is private for good, so a public result must be a message of its own.
      await webhooks.edit(this.replyTo, ORIGINAL, isPrivate ? payload : await toPayload(SEE_BELOW));
      this.#noteAnswered();
      if (isPrivate) return { id: null };
    }
    return { id: await webhooks.followUp(this.replyTo, payload), isFollowUp: true };
  }

  /** The words go first, since only a new message can ping, and any files are added to them. */
  async #answer(payload: Payload, needId: boolean): Promise<Sent> {
    const { webhooks } = this.#parts;
    const response = await this.#callback(
      Callback.ChannelMessageWithSource,
      withoutFiles(payload).body,
      needId,
    );
    this.#noteAnswered();
    const id = needId ? (response?.resource?.message ?? (await webhooks.original(this.replyTo))).id : null;
    if (payload.files.length) await webhooks.edit(this.replyTo, ORIGINAL, payload);
    return { id };
  }

  async #update(payload: Payload): Promise<Sent> {
    if (payload.files.length) await this.#defer();
    if (this.#state === 'new') {
      await this.#callback(Callback.UpdateMessage, payload.body);
      this.#noteAnswered();
    } else {
      await this.#parts.webhooks.edit(this.replyTo, ORIGINAL, payload);
    }
    return { id: this.source?.id ?? null };
  }

  async #defer(): Promise<void> {
    if (this.#state !== 'new') return;
    if (this.source) {
      await this.#callback(Callback.DeferredMessageUpdate);
      this.#noteAnswered();
    } else {
      await this.#callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
      this.#state = 'thinking';
    }
  }

  #noteAnswered(): void {
    this.#state = 'answered';
    this.#parts.access.noteAnswered(this.#interaction.channelId ?? '', this.replyTo);
  }

  async #callback(type: Callback, data?: object, withResponse = false): Promise<CallbackResult | undefined> {
    const { id, token, client } = this.#interaction;
    const request = { body: { type, data }, auth: false, query: withResponse ? WITH_RESPONSE : undefined };
    try {
      return (await client.rest.post(Routes.interactionCallback(id, token), request)) as CallbackResult;
    } catch (error) {
      // discord.js retries after a 5xx, and this means that the first try did arrive.
      // For an old interaction it may instead mean an answer that must not be overwritten.
      if (this.#isOld || !failedWith(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      return undefined;
    }
  }
}
