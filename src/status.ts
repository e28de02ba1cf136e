import { RESTEvents, Status, type Client } from 'discord.js';
import { isConnected } from './discord/client.js';
import type { Store } from './store/store.js';

export interface Health {
  gateway: boolean;
  database: boolean;
}

export interface Figures {
  servers: number;
  shards: { id: number; isReady: boolean; pingSeconds: number | undefined }[];
  /** Since the start: answers of 429, and requests that waited so as not to get one. */
  rateLimits: { refused: number; waited: number };
  /** Work that has begun or is waiting, by queue. */
  queues: Record<string, number>;
  /** Undefined while the database does not answer. */
  messagesOwed: number | undefined;
}

/** What a host may want to know of a bot, from the moment that its database is open. */
export interface BotStatus {
  health(): Promise<Health>;
  figures(): Promise<Figures>;
}

interface Parts {
  client: Client;
  store: Store;
  queues: () => Figures['queues'];
  countOwed: () => Promise<number>;
}

const TOO_MANY_REQUESTS = 429;

export function watchStatus({ client, store, queues, countOwed }: Parts): BotStatus {
  const rateLimits = { refused: 0, waited: 0 };
  client.rest.on(RESTEvents.RateLimited, () => rateLimits.waited++);
  client.rest.on(RESTEvents.Response, (_request, { status }) => {
    if (status === TOO_MANY_REQUESTS) rateLimits.refused++;
  });
  return {
    async health() {
      const database = await store.ping().then(
        () => true,
        () => false,
      );
      return { gateway: isConnected(client), database };
    },
    figures: async () => ({
      servers: client.guilds.cache.size,
      shards: client.ws.shards.map(({ id, status, ping }) => {
        return { id, isReady: status === Status.Ready, pingSeconds: ping < 0 ? undefined : ping / 1000 };
      }),
      rateLimits: { ...rateLimits },
      queues: queues(),
      messagesOwed: await countOwed().catch(() => undefined),
    }),
  };
}
