import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Codes, Routes, SnowflakeUtil, type APIMessage, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../service/state/clock.js';
import type { Place } from '../../service/state/context.js';
import type { ReplyTo } from '../../service/state/delivery-schemas.js';
import type { Card } from '../card.js';
import { toPayload, withoutFiles, type Payload } from '../fit.js';
import type { Ability, Access } from './access.js';
import { failedWith, threadWasClosed, tokenFailed, Unreachable, wasForbidden } from './failures.js';
import type { Webhooks } from './webhooks.js';

const PAGE = 100;
const PAGES_SEARCHED = 5;
/** The bot's clock and Discord's may differ by a little. */
const SEARCH_MARGIN_MS = 10_000;
/** Discord allows a channel about three edits in six seconds to messages over an hour old. */
const OLD = { afterMs: 3_600_000, edits: 3, withinMs: 6000 };
const LONGEST_NONCE = 25;

/** A message, and the interaction whose token can edit it. */
export interface Posted {
  messageId: string;
  editor: ReplyTo | null;
}

/** Reaches a channel by whichever way is open: the bot's own token, or an interaction's. */
export class Channels {
  readonly #oldEdits = new LRUCache<string, number[]>({ max: 1000 });

  constructor(
    private readonly client: Client,
    private readonly access: Access,
    private readonly webhooks: Webhooks,
    private readonly clock: Clock,
  ) {}

  /**
   * For a few minutes, Discord answers a repeat under the same key with the first message.
   * @throws An error that `mustWait` knows, when there is no way in.
   */
  async post(place: Place, card: Card, key: string): Promise<Posted> {
    const { channelId } = place;
    const nonce = createHash('sha256')
      .update(`${channelId}:${key}`)
      .digest('base64url')
      .slice(0, LONGEST_NONCE);
    const message = await this.#asBot(place, 'post', card, ({ body, files }) =>
      this.client.rest.post(Routes.channelMessages(channelId), {
        body: { ...body, nonce, enforce_nonce: true },
        files,
      }),
    );
    if (message) return { messageId: message.id, editor: null };
    const editor = this.access.newestInteraction(channelId);
    if (!this.webhooks.isLive(editor)) throw new Unreachable();
    try {
      return { messageId: await this.webhooks.followUp(editor, await toPayload(card)), editor };
    } catch (error) {
      throw tokenFailed(error) ? new Unreachable() : error;
    }
  }

  async edit(place: Place, posted: Posted, card: Card): Promise<'edited' | 'gone' | 'refused'> {
    const { messageId, editor } = posted;
    const withToken = async (): Promise<boolean> => {
      if (!this.webhooks.isLive(editor)) return false;
      try {
        await this.webhooks.edit(editor, messageId, await toPayload(card));
        return true;
      } catch (error) {
        if (tokenFailed(error)) return false;
        throw error;
      }
    };
    const asBot = async (): Promise<boolean> =>
      undefined !==
      (await this.#asBot(place, 'edit', card, (payload) => this.#patch(place, messageId, payload)));
    const tokenIsBetter = this.#isOld(messageId) || (card.map && !this.access.can(place, 'attach'));
    try {
      for (const attempt of tokenIsBetter ? [withToken, asBot] : [asBot, withToken])
        if (await attempt()) return 'edited';
      return 'refused';
    } catch (error) {
      if (failedWith(error, Codes.UnknownMessage)) return 'gone';
      if (
        threadWasClosed(error) ||
        failedWith(error, Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
      )
        return 'refused';
      throw error;
    }
  }

  /** Whether the message is gone now. Deleting its own takes the bot no more than editing does. */
  async remove(place: Place, messageId: string): Promise<boolean> {
    if (!this.access.can(place, 'edit')) return false;
    try {
      await this.client.rest.delete(Routes.channelMessage(place.channelId, messageId));
      return true;
    } catch (error) {
      if (wasForbidden(error) || threadWasClosed(error)) return false;
      if (failedWith(error, Codes.UnknownMessage)) return true;
      throw error;
    }
  }

  /** Does what it can: a message that is gone or out of reach is left. */
  async removeControls(place: Place, messageId: string): Promise<void> {
    if (!this.access.can(place, 'edit')) return;
    const body = { components: [], allowed_mentions: { parse: [] } };
    await this.#patch(place, messageId, { body, files: [] }).catch((error: unknown) => {
      if (!wasForbidden(error) && !threadWasClosed(error) && !failedWith(error, Codes.UnknownMessage))
        throw error;
    });
  }

  /** Whether to move this message down the channel, while the one edit that is left can still say so. */
  isAboutToBeThrottled(place: Place, { messageId, editor }: Posted): boolean {
    return (
      this.#isOld(messageId) &&
      !this.webhooks.isLive(editor) &&
      this.access.can(place, 'post') &&
      this.#recentOldEdits(place.channelId).length >= OLD.edits - 1
    );
  }

  /** The bot's own messages from this time on, oldest first. None where it may not read the history. */
  async ownMessagesSince(place: Place, time: number): Promise<APIMessage[]> {
    const found: APIMessage[] = [];
    let after = String(SnowflakeUtil.generate({ timestamp: Math.floor(time - SEARCH_MARGIN_MS) }));
    for (let pages = 0; pages < PAGES_SEARCHED && this.access.can(place, 'read'); pages++) {
      const query = new URLSearchParams({ after, limit: String(PAGE) });
      const page = (await this.client.rest
        .get(Routes.channelMessages(place.channelId), { query })
        .catch((error: unknown) => {
          this.#learnFrom(error, place, 'read');
          return [];
        })) as APIMessage[];
      found.push(...page.filter(({ author }) => author.id === this.client.user?.id).reverse());
      if (!page[0] || page.length < PAGE) break;
      after = page[0].id;
    }
    return found;
  }

  /** Undefined when the bot may not. Where it may not attach files, a tracker without its map beats none. */
  async #asBot(
    place: Place,
    ability: 'post' | 'edit',
    card: Card,
    request: (payload: Payload) => Promise<unknown>,
  ): Promise<APIMessage | undefined> {
    if (!this.access.can(place, ability)) return undefined;
    const payload = this.access.can(place, 'attach')
      ? await toPayload(card)
      : withoutFiles(await toPayload({ ...card, map: undefined }));
    try {
      return (await request(payload)) as APIMessage;
    } catch (error) {
      this.#learnFrom(error, place, payload.files.length ? 'attach' : ability);
      return payload.files.length ? this.#asBot(place, ability, card, request) : undefined;
    }
  }

  /** Throws any error that is not a refusal. */
  #learnFrom(error: unknown, { channelId }: Place, tried: Ability): void {
    if (!wasForbidden(error)) throw error;
    this.access.noteRefusal(channelId, failedWith(error, Codes.MissingAccess) ? 'entry' : tried);
  }

  #patch({ channelId }: Place, messageId: string, payload: Payload): Promise<unknown> {
    if (this.#isOld(messageId))
      this.#oldEdits.set(channelId, [...this.#recentOldEdits(channelId), this.clock.now()]);
    return this.client.rest.patch(Routes.channelMessage(channelId, messageId), payload);
  }

  #isOld(messageId: string): boolean {
    return this.clock.now() - SnowflakeUtil.timestampFrom(messageId) >= OLD.afterMs;
  }

  #recentOldEdits(channelId: string): number[] {
    return (this.#oldEdits.get(channelId) ?? []).filter((at) => this.clock.now() - at < OLD.withinMs);
  }
}
