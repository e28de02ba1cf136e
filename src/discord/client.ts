import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DefaultRestOptions,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  Options,
  Status,
} from 'discord.js';
import { StartupError } from '../startup-error.js';

export interface ShardPlan {
  ids: number[];
  count: number;
}

const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN; reset the token on the Bot page of the developer portal and use the new one.';
const GOODBYE_MS = 2000;
const SWEEP_MS = 60_000;

/** Keeps only what the bot reads: servers, their channels and their roles. */
export function createClient(
  apiUrl: string | undefined,
  shards: ShardPlan | undefined,
  makeRequest = DefaultRestOptions.makeRequest,
): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    // Each interaction token gets a rate-limit handler of its own, which would otherwise linger for an hour.
    rest: { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: SWEEP_MS, makeRequest },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
      UserManager: { maxSize: 0, keepOverLimit: ({ bot }) => bot },
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
      ThreadMemberManager: 0,
    }),
  });
}

/** Gives the reason. discord.js reconnects by itself, and emits this only for a close that no retry can mend. */
export const closedForGood = (client: Client): Promise<string> =>
  new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      resolve(
        `Discord closed the gateway for good (code ${code}); check DISCORD_TOKEN and the shard settings.`,
      );
    });
  });

/** Resolves once every shard is ready, which may be well after `login` does. That waits for as long as the gateway is down. */
export async function logIn(client: Client, token: string, signal?: AbortSignal): Promise<Client<true>> {
  signal?.throwIfAborted();
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const outcome = Promise.race([ready, closedForGood(client)]);
  const givenUp = signal ? [once(signal, 'abort').then(() => 'The start was given up.')] : [];
  const readyOrReason = await Promise.race([client.login(token).then(() => outcome), ...givenUp]);
  if (typeof readyOrReason === 'string') throw new StartupError(readyOrReason);
  return readyOrReason;
}

/** discord.js never finishes if it was still waiting for the gateway's greeting, nor soon if the line is dead. */
export async function logOut(client: Client): Promise<void> {
  await Promise.race([client.destroy(), sleep(GOODBYE_MS, undefined, { ref: false })]);
}

/** One sentence for whatever went wrong on the way in. */
export function asStartupError(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const reason = error instanceof Error ? error.message : String(error);
  const rejected =
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    reason === 'Authentication failed';
  return new StartupError(
    rejected ? BAD_TOKEN : `Could not connect to Discord (${reason.split('\n')[0] ?? ''}).`,
    { cause: error },
  );
}

export const shardPlanOf = (client: Client): ShardPlan => ({
  ids: [...client.ws.shards.keys()],
  count: client.options.shardCount ?? 1,
});

export const isConnected = (client: Client): boolean =>
  client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
