import {
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type RepliableInteraction,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Card, Form } from './card.js';
import { failedWith } from './channels.js';
import { toModal, toPayload, type Payload } from './fit.js';
import { COLOURS } from './views/style.js';

/** Discord allows 3 s. Answering directly saves a round trip, so deferring waits until half is gone. */
const DEFER_AFTER_MS = 1500;
const ORIGINAL = '@original';
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const SEE_BELOW: Card = { colour: COLOURS.quiet, lines: ['Done. The result follows in the channel.'] };

/** A message that went out. `id` is null when nobody asked for it. */
export interface Sent {
  id: string | null;
}

/** Answers one interaction in time, however slow the work is. Calls run in the order made, and a failure gives undefined. */
export class Responder {
  /** The message whose control was used. */
  readonly source: { id: string; private: boolean } | undefined;
  readonly #interaction: RepliableInteraction;
  readonly #rest: REST;
  readonly #logger: Logger;
  readonly #timer: NodeJS.Timeout;
  /** `thinking`: a private placeholder waits to be filled. `lost`: the token is dead. */
  #state: 'new' | 'thinking' | 'answered' | 'lost' = 'new';
  #last: Promise<unknown> = Promise.resolve();
  readonly #isOld: boolean;

  constructor(interaction: RepliableInteraction, now: number, logger: Logger) {
    const message = interaction.isCommand() ? null : interaction.message;
    this.source = message
      ? { id: message.id, private: message.flags.has(MessageFlags.Ephemeral) }
      : undefined;
    this.#interaction = interaction;
    this.#rest = interaction.client.rest;
    this.#logger = logger;
    // Discord's 3 s began when the interaction was sent, not when it arrived.
    const age = Math.max(0, now - interaction.createdTimestamp);
    this.#isOld = age >= DEFER_AFTER_MS;
    this.#timer = setTimeout(() => void this.#defer(), Math.max(0, DEFER_AFTER_MS - age));
  }

  /**
   * An interaction replayed after a dropped connection may be one that its sender saw fail and has
   * since repeated, or one that an earlier process answered. An old one is therefore acknowledged first,
   * and not acted on if that is refused.
   */
  async isAlive(): Promise<boolean> {
    if (this.#isOld) await this.#defer();
    return this.#state !== 'lost';
  }

  /** Sends a new message: the answer, or a follow-up to it. */
  async send(card: Card, { needId = false } = {}): Promise<Sent | undefined> {
    return this.#inTurn(card, async (payload) => {
      if (this.#state === 'new') return this.#answer(Callback.ChannelMessageWithSource, payload, needId);
      if (this.#state === 'thinking') {
        // The placeholder is private for good, so a public result must be a message of its own.
        await this.#edit(ORIGINAL, card.private ? payload : await toPayload(SEE_BELOW));
        this.#state = 'answered';
        if (card.private) return { id: null };
      }
      const { applicationId, token } = this.#interaction;
      return (await this.#rest.post(Routes.webhook(applicationId, token), {
        ...payload,
        auth: false,
      })) as Sent;
    });
  }

  /** Replaces the message whose control was used. */
  async replace(card: Card): Promise<Sent | undefined> {
    const { source } = this;
    if (!source) return this.send(card);
    return this.#inTurn({ ...card, private: false }, async (payload) => {
      if (this.#state === 'new') await this.#answer(Callback.UpdateMessage, payload, false);
      else await this.#edit(ORIGINAL, payload);
      return { id: source.id };
    });
  }

  /** Edits a message that this interaction sent, which works for 15 minutes and needs no permission. */
  async amend(messageId: string, card: Card): Promise<Sent | undefined> {
    return this.#inTurn(card, async (payload) => {
      await this.#edit(messageId, payload);
      return { id: messageId };
    });
  }

  async openForm(form: Form): Promise<void> {
    const opened = await this.#queue(
      async () =>
        this.#state === 'new' && (await this.#callback(Callback.Modal, { body: toModal(form) }), true),
    );
    if (!opened)
      await this.send({
        colour: COLOURS.refusal,
        lines: ['The form took too long to open. Please try again.'],
        private: true,
      });
  }

  /** Lets go of the timer, and acknowledges a control that led to no message. */
  async finish(): Promise<void> {
    clearTimeout(this.#timer);
    await (this.source ? this.#defer() : this.#last);
  }

  /** For an interaction that was answered the first time it came. */
  abandon(): void {
    this.#state = 'lost';
  }

  #defer(): Promise<unknown> {
    return this.#queue(async () => {
      if (this.#state !== 'new') return;
      if (this.source) {
        await this.#callback(Callback.DeferredMessageUpdate, {});
      } else {
        await this.#callback(Callback.DeferredChannelMessageWithSource, {
          body: { flags: MessageFlags.Ephemeral },
        });
        this.#state = 'thinking';
      }
    });
  }

  /** A map is drawn outside the queue, so that the deferral can go out meanwhile. */
  async #inTurn(card: Card, request: (payload: Payload) => Promise<Sent>): Promise<Sent | undefined> {
    const payload = await toPayload(card);
    return this.#queue(() => request(payload));
  }

  #queue<T>(request: () => Promise<T>): Promise<T | undefined> {
    const result = this.#last.then(async () => {
      try {
        return this.#state === 'lost' ? undefined : await request();
      } catch (error) {
        // When only the message to update is gone, the interaction can still be answered.
        if (this.#state === 'new' && !failedWith(error, RESTJSONErrorCodes.UnknownMessage))
          this.#state = 'lost';
        const ourFault = failedWith(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType);
        this.#logger[ourFault ? 'error' : 'warn'](
          { err: error, interactionId: this.#interaction.id, isOld: this.#isOld },
          'Could not answer an interaction',
        );
        return undefined;
      }
    });
    this.#last = result;
    return result;
  }

  async #answer(type: Callback, payload: Payload, needId: boolean): Promise<Sent> {
    const response = await this.#callback(type, payload, needId);
    if (!needId) return { id: null };
    const { applicationId, token } = this.#interaction;
    return (
      response?.resource?.message ??
      ((await this.#rest.get(Routes.webhookMessage(applicationId, token, ORIGINAL), { auth: false })) as Sent)
    );
  }

  async #callback(
    type: Callback,
    { body, files }: { body?: object; files?: Payload['files'] },
    withResponse = false,
  ): Promise<RESTPostAPIInteractionCallbackWithResponseResult | undefined> {
    const { id, token } = this.#interaction;
    const request = {
      body: { type, data: body },
      files,
      auth: false,
      query: withResponse ? WITH_RESPONSE : undefined,
    };
    const response = await this.#rest
      .post(Routes.interactionCallback(id, token), request)
      .catch((error: unknown) => {
        // discord.js retries after a 5xx, and this means that the first try did arrive.
        // For an old interaction it may instead mean an answer that must not be overwritten.
        if (this.#isOld || !failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
          throw error;
      });
    this.#state = 'answered';
    return response as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
  }

  async #edit(messageId: string, { body, files }: Payload): Promise<void> {
    const { applicationId, token } = this.#interaction;
    await this.#rest.patch(Routes.webhookMessage(applicationId, token, messageId), {
      body: { ...body, flags: undefined },
      files,
      auth: false,
    });
  }
}
