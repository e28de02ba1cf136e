import { DiscordAPIError, RESTJSONErrorCodes, Routes, SnowflakeUtil, type REST } from 'discord.js';
import type { Card } from './card.js';
import { toPayload } from './fit.js';

export const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** Discord said no, so trying the same again is pointless. */
export const wasRejected = (error: unknown): boolean => error instanceof DiscordAPIError;

/** Messages sent with the bot's own token, which never expires but needs the channel's permissions. */
export class Channels {
  readonly #rest: REST;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** Returns the message's id. */
  async post(channelId: string, card: Card): Promise<string> {
    // With the nonce, a retry after a 5xx cannot post twice.
    const once = { nonce: SnowflakeUtil.generate().toString(), enforce_nonce: true };
    const message = await this.#send(card, ({ body, files }) =>
      this.#rest.post(Routes.channelMessages(channelId), { body: { ...body, ...once }, files }),
    );
    return (message as { id: string }).id;
  }

  async edit(channelId: string, messageId: string, card: Card): Promise<void> {
    await this.#send(card, (payload) =>
      this.#rest.patch(Routes.channelMessage(channelId, messageId), payload),
    );
  }

  async removeControls(channelId: string, messageId: string): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), {
      body: { components: [], allowed_mentions: { parse: [] } },
    });
  }

  /** Where the bot may not attach files, a tracker without its map beats none. */
  async #send(
    card: Card,
    request: (payload: Awaited<ReturnType<typeof toPayload>>) => Promise<unknown>,
  ): Promise<unknown> {
    try {
      return await request(await toPayload(card));
    } catch (error) {
      if (!card.map || !failedWith(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
      return request(await toPayload({ ...card, map: undefined }));
    }
  }
}
