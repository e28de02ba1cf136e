import {
  ChannelType,
  GatewayDispatchEvents,
  type APIInteraction,
  type Client,
  type GuildBasedChannel,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Place } from '../service/state/context.js';

interface Channel {
  type: ChannelType;
  /** A channel's category, but a thread's channel. */
  parentId: string | null;
}

export const isThread = (type: ChannelType | undefined): boolean =>
  type === ChannelType.PublicThread ||
  type === ChannelType.PrivateThread ||
  type === ChannelType.AnnouncementThread;

/**
 * Where channels lie. The gateway lists no thread that the bot cannot view, and nothing on a server without
 * the bot. Each interaction describes its own channel, but discord.js drops that.
 */
export class Places {
  readonly #described = new LRUCache<string, Channel>({ max: 10_000 });

  constructor(private readonly client: Client) {
    client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: APIInteraction) => {
      if (!channel) return;
      const parentId = ('parent_id' in channel ? channel.parent_id : null) ?? null;
      this.#described.set(channel.id, { type: channel.type, parentId });
    });
  }

  of(guildId: string, channelId: string): Place {
    const channel = this.#about(guildId, channelId);
    const parentId = channel?.parentId ?? undefined;
    if (!isThread(channel?.type)) return { guildId, channelId, categoryId: parentId };
    // Not from an earlier interaction in the parent, or a restart would move the thread to another campaign.
    const categoryId = this.#listed(guildId, parentId ?? '')?.parentId ?? undefined;
    return { guildId, channelId, threadOf: parentId, categoryId };
  }

  typeOf(guildId: string, channelId: string): ChannelType | undefined {
    return this.#about(guildId, channelId)?.type;
  }

  isListed(guildId: string, channelId: string): boolean {
    return this.#listed(guildId, channelId) !== undefined;
  }

  #about(guildId: string, channelId: string): Channel | undefined {
    return this.#listed(guildId, channelId) ?? this.#described.get(channelId);
  }

  /** The server's own cache is rebuilt after a lost session. The client's keeps what was deleted meanwhile. */
  #listed(guildId: string, channelId: string): GuildBasedChannel | undefined {
    return this.client.guilds.cache.get(guildId)?.channels.cache.get(channelId);
  }
}
