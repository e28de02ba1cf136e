import { RESTJSONErrorCodes, Routes, type GuildBasedChannel, type REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { isKept } from '../service/state/kept-play.js';
import { channelsUnderWay } from '../service/campaigns/under-way.js';
import { waitAtMost, type Clock } from '../service/state/clock.js';
import type { Caller } from '../service/state/context.js';
import type { Service } from '../service/service.js';
import { failedWith } from './delivery/failures.js';
import type { Places } from './places.js';

/** Asking about a channel that the bot may not see costs a 403, and too many of those get a host banned. */
const ASK_AGAIN_AFTER_MS = 5 * 60_000;
/** A command does not wait longer than this to hear whether another channel still exists. */
const LONGEST_WAIT_MS = 700;

interface Parts {
  rest: REST;
  places: Places;
  service: Service;
  clock: Clock;
  /** Takes work that may outlast the command which began it. */
  track: (work: Promise<unknown>) => void;
}

/** Ends the fights, casts and rituals of deleted channels, which would otherwise hold their characters for good. */
export class DeletedChannels {
  readonly #parts: Parts;
  /** By channel id: when Discord was last asked. */
  readonly #asked = new LRUCache<string, { guildId: string; at: number }>({ max: 10_000 });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A channel's threads go with it, with no event of their own. */
  async noteDeleted(channel: GuildBasedChannel): Promise<void> {
    const { guildId } = channel;
    for (const [id, asked] of [...this.#asked]) if (asked.guildId === guildId) this.#asked.delete(id);
    const threads = 'threads' in channel ? [...channel.threads.cache.keys()] : [];
    for (const id of [channel.id, ...threads]) await this.#parts.service.upkeep.abandonChannel(guildId, id);
  }

  /**
   * No event tells of a deletion while the bot was offline, or of one that it could not see. So before a
   * command, Discord is asked about each channel that holds characters and that the gateway does not list.
   */
  async checkBefore(caller: Caller): Promise<void> {
    const { places, service, clock, track } = this.#parts;
    const { records } = await service.outbox.readWhole(caller);
    const doubtful = channelsUnderWay(records)
      .filter((id) => id !== caller.channelId && !isKept(id) && !places.isListed(caller.guildId, id))
      .filter((id) => clock.now() - (this.#asked.get(id)?.at ?? -Infinity) >= ASK_AGAIN_AFTER_MS);
    if (!doubtful.length) return;
    const asking = Promise.all(doubtful.map((id) => this.#ask(caller.guildId, id)));
    track(asking);
    await waitAtMost(clock, LONGEST_WAIT_MS, asking);
  }

  async #ask(guildId: string, channelId: string): Promise<void> {
    const { rest, service, clock } = this.#parts;
    this.#asked.set(channelId, { guildId, at: clock.now() });
    const isGone = await rest.get(Routes.channel(channelId)).then(
      () => false,
      (error: unknown) => failedWith(error, RESTJSONErrorCodes.UnknownChannel),
    );
    if (isGone) await service.upkeep.abandonChannel(guildId, channelId);
  }
}
