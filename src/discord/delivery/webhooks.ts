import {
  MessageFlags,
  REST,
  RESTJSONErrorCodes as Codes,
  Routes,
  SnowflakeUtil,
  type APIMessage,
  type Client,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../service/state/clock.js';
import type { ReplyTo } from '../../service/state/delivery-schemas.js';
import type { Payload } from '../fit.js';
import { failedWith } from './failures.js';
import type { TokenSeal } from './token-seal.js';

export const ORIGINAL = '@original';
/** Discord gives 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;
/** discord.js gives a request 15 s, which over a slow uplink is too little for an export. */
const UPLOAD_WITHIN_MS = 240_000;
/** Any more would outlast the token, and leave no way to say that it failed. */
const UPLOAD_RETRIES = 2;
const LARGE_FILE_BYTES = 200_000;

/** What became of an interaction's first answer. `unknown`: its token is dead, so Discord will not say. */
export type FirstAnswer = APIMessage | 'never sent' | 'deleted' | 'unknown';

/** Messages sent with an interaction's token, which needs no permission but soon expires. */
export class Webhooks {
  readonly #expired = new LRUCache<string, true>({ max: 1000 });
  /** A follow-up takes no nonce, so a blind retry after a 5xx could show it twice. */
  readonly #once: REST;
  readonly #patient: REST;

  constructor(
    private readonly client: Client,
    private readonly seal: TokenSeal,
    private readonly clock: Clock,
  ) {
    this.#once = new REST({ ...client.rest.options, retries: 0 });
    this.#patient = new REST({ ...client.rest.options, timeout: UPLOAD_WITHIN_MS, retries: UPLOAD_RETRIES });
  }

  isLive(replyTo: ReplyTo | null | undefined): replyTo is ReplyTo {
    if (!replyTo || this.#expired.has(replyTo.interactionId)) return false;
    const age = this.clock.now() - SnowflakeUtil.timestampFrom(replyTo.interactionId);
    return age < TOKEN_LIFE_MS && this.seal.open(replyTo.sealedToken) !== undefined;
  }

  /** Returns the message's id. */
  async followUp(replyTo: ReplyTo, payload: Payload): Promise<string> {
    const rest = payload.body.flags === MessageFlags.Ephemeral ? this.#restFor(payload) : this.#once;
    const message = await this.#using(replyTo, (applicationId, token) =>
      rest.post(Routes.webhook(applicationId, token), { ...payload, auth: false }),
    );
    return message.id;
  }

  /** Edits a message that the interaction sent, or the one whose control it came from. */
  async edit(replyTo: ReplyTo, messageId: string, payload: Payload): Promise<void> {
    const name = messageId === replyTo.source?.id ? ORIGINAL : messageId;
    await this.#using(replyTo, (applicationId, token) =>
      this.#restFor(payload).patch(Routes.webhookMessage(applicationId, token, name), {
        body: { ...payload.body, flags: undefined },
        files: payload.files,
        auth: false,
      }),
    );
  }

  original(replyTo: ReplyTo): Promise<APIMessage> {
    return this.#using(replyTo, (applicationId, token) =>
      this.client.rest.get(Routes.webhookMessage(applicationId, token, ORIGINAL), { auth: false }),
    );
  }

  async firstAnswer(replyTo: ReplyTo | null): Promise<FirstAnswer> {
    if (!this.isLive(replyTo)) return 'unknown';
    return this.original(replyTo).catch((error: unknown) => {
      if (failedWith(error, Codes.UnknownWebhook)) return 'never sent';
      if (failedWith(error, Codes.UnknownMessage)) return 'deleted';
      if (failedWith(error, Codes.InvalidWebhookToken)) return 'unknown';
      throw error;
    });
  }

  close(): void {
    for (const rest of [this.#once, this.#patient]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #restFor({ files }: Payload): REST {
    return files.some(({ data }) => data.length > LARGE_FILE_BYTES) ? this.#patient : this.client.rest;
  }

  async #using(
    { interactionId, sealedToken }: ReplyTo,
    request: (applicationId: string, token: string) => Promise<unknown>,
  ): Promise<APIMessage> {
    try {
      return (await request(
        this.client.application?.id ?? '',
        this.seal.open(sealedToken) ?? '',
      )) as APIMessage;
    } catch (error) {
      if (failedWith(error, Codes.InvalidWebhookToken)) this.#expired.set(interactionId, true);
      throw error;
    }
  }
}
