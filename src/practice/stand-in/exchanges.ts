import { GatewayDispatchEvents, InteractionContextType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Exchange, type Action } from './exchange.js';
import { FILE_SIZE_LIMIT } from './files.js';
import type { Gateway } from './gateway.js';
import { APPLICATION_ID } from './ids.js';
import type { Incidents } from './incidents.js';
import { channelPayload, memberPayload, messagePayload } from './payloads.js';
import { botPermissions } from './permissions.js';

const TOKEN_LIFE_MS = 15 * 60_000;

interface ExchangesOptions {
  gateway: Gateway;
  incidents: Incidents;
  kept: number;
  acknowledgeWithinMs: number;
  now: () => number;
  nextId: () => string;
}

function interactionPayload({ id, token, action: { type, actor, data, source } }: Exchange) {
  const { member, channel } = actor;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: APPLICATION_ID,
    guild_id: channel.serverId,
    channel_id: channel.id,
    channel: channelPayload(channel),
    member: memberPayload(member),
    message: source && messagePayload(source),
    app_permissions: String(botPermissions(channel)),
    locale: 'en-US',
    guild_locale: 'en-US',
    context: InteractionContextType.Guild,
    entitlements: [],
    authorizing_integration_owners: { 0: channel.serverId },
    attachment_size_limit: member.fileSizeLimit ?? FILE_SIZE_LIMIT,
  };
}

/** Sends interactions, keeps the newest, and watches their deadlines. */
export class Exchanges {
  private readonly byToken: LRUCache<string, Exchange>;
  private readonly newest = new Map<string, { exchange: Exchange; alone: boolean }>();

  constructor(private readonly options: ExchangesOptions) {
    this.byToken = new LRUCache({
      max: options.kept,
      dispose: (exchange) => {
        exchange.settle('unanswered');
        this.finish(exchange);
      },
    });
  }

  start(action: Action): Exchange {
    const { nextId, now, acknowledgeWithinMs } = this.options;
    const exchange = new Exchange(nextId(), action, now());
    this.byToken.set(exchange.token, exchange);
    if (action.type !== InteractionType.ApplicationCommandAutocomplete) {
      const { serverId } = action.actor.channel;
      this.newest.set(serverId, {
        exchange,
        alone: this.newest.get(serverId)?.exchange.outcome !== 'pending',
      });
    }
    const deadline = setTimeout(() => {
      this.abandon(exchange);
    }, acknowledgeWithinMs);
    void exchange.acknowledged.then(() => {
      clearTimeout(deadline);
    });
    if (!this.deliver(exchange)) exchange.disturbed = true;
    return exchange;
  }

  find(token: string): Exchange | undefined {
    return this.byToken.peek(token);
  }

  hasExpired(exchange: Exchange): boolean {
    return exchange.expiredEarly || this.options.now() - exchange.createdAt >= TOKEN_LIFE_MS;
  }

  /**
   * A request on a channel route names no interaction, so it is credited to the server's newest exchange,
   * unless that one overlapped another or has been finished.
   */
  creditedIn(serverId: string): Exchange | undefined {
    const newest = this.newest.get(serverId);
    return newest?.alone ? newest.exchange : undefined;
  }

  /** Stops crediting channel messages to this exchange. */
  finish(exchange: Exchange): void {
    const { serverId } = exchange.action.actor.channel;
    if (this.newest.get(serverId)?.exchange === exchange) this.newest.delete(serverId);
  }

  redeliver(exchange: Exchange): void {
    exchange.disturbed = true;
    this.deliver(exchange);
  }

  /** Kills the token for edits and follow-ups, ahead of its 15 minutes. */
  expire(exchange: Exchange): void {
    exchange.expiredEarly = true;
    if (exchange.callback !== undefined) exchange.settle('unanswered');
  }

  /** Marks the exchanges on servers whose shard was cut off. */
  disturb(affects: (serverId: string) => boolean): void {
    for (const exchange of this.byToken.values()) {
      if (affects(exchange.action.actor.channel.serverId)) exchange.disturbed = true;
    }
  }

  close(): void {
    this.byToken.clear();
  }

  private deliver(exchange: Exchange): boolean {
    const { serverId } = exchange.action.actor.channel;
    return this.options.gateway.dispatch(
      serverId,
      GatewayDispatchEvents.InteractionCreate,
      interactionPayload(exchange),
    );
  }

  private abandon(exchange: Exchange): void {
    const detail = `${exchange.action.summary} was not acknowledged in time`;
    this.options.incidents.record({ kind: 'unanswered', code: 0, detail }, exchange.disturbed);
    exchange.settle('unanswered');
  }
}
