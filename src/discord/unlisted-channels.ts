import { ChannelType, GatewayDispatchEvents, type APIInteraction, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Place } from '../service/context.js';

type Parent = Pick<Place, 'threadOf' | 'categoryId'>;

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/**
 * Where channels are on servers without the bot, which the gateway never lists. Each interaction says so,
 * but discord.js drops that. A thread does not name its category.
 */
export class UnlistedChannels {
  readonly #parents = new LRUCache<string, Parent>({ max: 10_000 });

  constructor(client: Client) {
    client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ guild_id, channel }: APIInteraction) => {
      if (!guild_id || !channel || client.guilds.cache.has(guild_id)) {
        if (channel) this.#parents.delete(channel.id);
        return;
      }
      const parentId = ('parent_id' in channel ? channel.parent_id : undefined) ?? undefined;
      this.#parents.set(
        channel.id,
        THREADS.includes(channel.type) ? { threadOf: parentId } : { categoryId: parentId },
      );
    });
  }

  parentOf(channelId: string): Parent | undefined {
    return this.#parents.get(channelId);
  }
}
