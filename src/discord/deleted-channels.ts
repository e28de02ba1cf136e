import { RESTJSONErrorCodes, Routes, type Client, type GuildBasedChannel } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../service/clock.js';
import type { Caller } from '../service/context.js';
import type { Service } from '../service/service.js';
import { failedWith } from './delivery/failures.js';

/** Asking about a channel that the bot may not see costs a 403, and too many of those get a host banned. */
const ASK_AGAIN_AFTER_MS = 5 * 60_000;
/** A command does not wait longer than this to hear whether another channel still exists. */
const LONGEST_WAIT_MS = 700;

/** Ends the fights and rituals of deleted channels, which would otherwise hold their characters for good. */
export class DeletedChannels {
  /** By channel id: when Discord was last asked. */
  readonly #asked = new LRUCache<string, { guildId: string; at: number }>({ max: 10_000 });

  constructor(
    private readonly client: Client,
    private readonly service: Service,
    private readonly clock: Clock,
  ) {}

  /** A channel's threads go with it, with no event of their own. */
  async noteDeleted(channel: GuildBasedChannel): Promise<void> {
    const { guildId } = channel;
    for (const [id, asked] of [...this.#asked]) if (asked.guildId === guildId) this.#asked.delete(id);
    const threads = 'threads' in channel ? [...channel.threads.cache.keys()] : [];
    for (const id of [channel.id, ...threads]) await this.service.upkeep.abandonChannel(guildId, id);
  }

  /**
   * No event tells of an archived thread, of a deletion while the bot was offline, or of one on a server
   * without the bot. So before a command, Discord is asked about each fight or ritual in a channel that it does not list.
   */
  async checkBefore(caller: Caller): Promise<void> {
    const { records } = await this.service.debts.readWhole(caller);
    const doubtful = [...records.encounter.peekAll(), ...records.ritual.peekAll()]
      .map(({ channelId }) => channelId)
      .filter((id) => id !== caller.channelId && !this.client.channels.cache.has(id))
      .filter((id) => this.clock.now() - (this.#asked.get(id)?.at ?? -Infinity) >= ASK_AGAIN_AFTER_MS);
    await Promise.all([...new Set(doubtful)].map((id) => this.#ask(caller.guildId, id)));
  }

  async #ask(guildId: string, channelId: string): Promise<void> {
    this.#asked.set(channelId, { guildId, at: this.clock.now() });
    const isGone = await this.client.rest
      .get(Routes.channel(channelId), { signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
      .then(
        () => false,
        (error: unknown) => failedWith(error, RESTJSONErrorCodes.UnknownChannel),
      );
    if (isGone) await this.service.upkeep.abandonChannel(guildId, channelId);
  }
}
