import type { PermissionsString } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { DiscordError } from '../errors.js';
import type { Draft } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { OldEdits } from '../old-edits.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { botCanEnter, botMay } from '../permissions.js';
import { pingsOf } from '../pings.js';
import { openForMessage, requireEditable } from '../threads.js';
import { NO_CONTENT, ok, readDraft, type Route, type World } from './route.js';

const MESSAGE = /^\/channels\/(\d+)\/messages\/(\d+)$/;

/** Discord promises "a few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;

function reachableChannel({ servers }: World, id: string): Channel {
  const channel = servers.channel(id);
  if (!channel) throw new DiscordError('unknownChannel', `channel ${id} is gone`, true);
  if (servers.of(channel).state !== 'available' || !botCanEnter(channel)) {
    throw new DiscordError('missingAccess', `the bot cannot see #${channel.name}`, true);
  }
  return channel;
}

function demand(channel: Channel, permission: PermissionsString): void {
  if (botMay(channel, permission)) return;
  throw new DiscordError('missingPermissions', `the bot lacks ${permission} in #${channel.name}`, true);
}

function demandToShow(channel: Channel, { body, uploads }: Draft): void {
  if (body.embeds?.length) demand(channel, 'EmbedLinks');
  if (uploads.length > 0) demand(channel, 'AttachFiles');
}

function publicMessage(world: World, channelId: string, id: string): Message {
  reachableChannel(world, channelId);
  const message = world.messages.require(id);
  if (message.channelId !== channelId) throw new DiscordError('unknownMessage', 'it is in another channel');
  if (message.visibleTo) throw new DiscordError('unknownMessage', 'a private message has no channel route');
  return message;
}

/** Newest first. Without Read Message History it is empty, with no error. */
function history({ messages }: World, channel: Channel, query: URLSearchParams): Message[] {
  const limit = Number(query.get('limit') ?? 50);
  if (!(limit >= 1 && limit <= 100)) throw new DiscordError('invalidBody', 'limit must be from 1 to 100');
  if (!botMay(channel, 'ReadMessageHistory')) return [];
  const [after, before] = [query.get('after'), query.get('before')];
  const all = messages.in(channel).filter(({ visibleTo }) => visibleTo === null);
  const page = after
    ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
    : all.filter(({ id }) => !before || BigInt(id) < BigInt(before)).slice(-limit);
  return page.reverse();
}

/** What the bot token can do in a channel. */
export function channelRoutes(world: World): Route[] {
  const { messages, exchanges, now } = world;
  const byNonce = new LRUCache<string, Message>({ max: 1000 });
  const oldEdits = new OldEdits(now);
  return [
    {
      method: 'GET',
      path: /^\/channels\/(\d+)$/,
      handle: (_request, channelId) => ok(channelPayload(reachableChannel(world, channelId))),
    },
    {
      method: 'GET',
      path: /^\/channels\/(\d+)\/messages$/,
      handle: ({ query }, channelId) =>
        ok(history(world, reachableChannel(world, channelId), query).map(messagePayload)),
    },
    {
      method: 'POST',
      path: /^\/channels\/(\d+)\/messages$/,
      handle(request, channelId) {
        const channel = reachableChannel(world, channelId);
        const draft = readDraft(world, request);
        demand(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
        demandToShow(channel, draft);
        openForMessage(world.servers, channel);
        const nonce = draft.body.nonce?.toString();
        const earlier = nonce && draft.body.enforce_nonce ? byNonce.get(nonce) : undefined;
        if (earlier && now() - earlier.createdAt < NONCE_LIFE_MS) return ok(messagePayload(earlier));
        const message = messages.make(
          channel,
          { visibleTo: null, pings: pingsOf(draft.body, 'channel'), interactionId: null },
          draft,
        );
        if (nonce) byNonce.set(nonce, message);
        exchanges.creditedIn(channel.serverId)?.noteMade(message);
        return ok(messagePayload(message));
      },
    },
    {
      method: 'GET',
      path: MESSAGE,
      handle(_request, channelId, id) {
        demand(reachableChannel(world, channelId), 'ReadMessageHistory');
        return ok(messagePayload(publicMessage(world, channelId, id)));
      },
    },
    {
      method: 'PATCH',
      path: MESSAGE,
      handle(request, channelId, id) {
        const before = publicMessage(world, channelId, id);
        const draft = readDraft(world, request);
        const channel = reachableChannel(world, channelId);
        demandToShow(channel, draft);
        requireEditable(channel);
        oldEdits.count(before);
        const message = messages.edit(id, draft);
        const exchange = exchanges.creditedIn(message.serverId);
        exchange?.noteChanged(message);
        if (exchange?.originalId === id) exchange.settle('answered');
        return ok(messagePayload(message));
      },
    },
    {
      method: 'DELETE',
      path: MESSAGE,
      handle(_request, channelId, id) {
        const { serverId } = publicMessage(world, channelId, id);
        messages.delete(id);
        exchanges.creditedIn(serverId)?.noteDeleted(id);
        return NO_CONTENT;
      },
    },
  ];
}
