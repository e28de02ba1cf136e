import { setTimeout as sleep } from 'node:timers/promises';
import type { PermissionsString } from 'discord.js';
import type { Channel, InjectedFailure, StandIn } from '../../src/practice/stand-in/index.js';
import type { ThrowawayPostgres } from '../postgres.js';
import type { Chance } from './chance.js';
import { stall } from './database.js';
import type { Players } from './players.js';
import { Tally } from './tally.js';

const STALL_MS = 4000;
const RECONNECT_MS = 30_000;
const DENIALS: PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
];

interface Stage {
  discord: StandIn;
  players: Players;
  databaseUrl: string;
  postgres: ThrowawayPostgres | undefined;
}

/** Everything that goes wrong, apart from the kills. */
export class Faults {
  readonly injected = new Tally();
  /** A quarter of the tables and any without the bot itself, so that the rest have no excuse for a message left out of date. */
  readonly restricted: Channel[];

  constructor(
    private readonly stage: Stage,
    private readonly chance: Chance,
  ) {
    this.restricted = stage.players.tables.filter(
      (table, at) => at % 4 === 1 || stage.discord.servers.of(table).state === 'commands-only',
    );
  }

  /** The small faults, all the time. */
  async drizzle(until: AbortSignal): Promise<void> {
    const { discord, players } = this.stage;
    const [requests, tokens, channels] = [this.chance.fork(), this.chance.fork(), this.chance.fork()];
    discord.intercept(() => this.#failure(requests));
    players.onSent = (exchange) => {
      if (!tokens.percent(8)) return;
      discord.exchanges.expire(exchange);
      this.injected.add('expired tokens');
    };
    while (!until.aborted) {
      this.#deleteMessage(channels);
      this.#togglePermission(channels);
      await sleep(channels.between(200, 800));
    }
    discord.intercept();
    players.onSent = () => undefined;
    for (const channel of this.restricted) channel.denied = [];
  }

  /** The large faults take turns, and the first six lives of the bot see each of them. */
  async strike(life: number): Promise<void> {
    if (life % 2 === 1) this.#redeliver();
    if (life % 5 === 1) await this.#dropGateway();
    if (life % 20 === 2) await this.#stallDatabase();
    if (life % 20 === 4) await this.#restartPostgres();
  }

  #failure(chance: Chance): InjectedFailure | undefined {
    if (!chance.percent(4)) return undefined;
    const status = chance.pick([429, 429, 500, 502, 503]) ?? 500;
    const afterApplying = status !== 429 && chance.percent(50);
    this.injected.add(status === 429 ? '429 replies' : `5xx ${afterApplying ? 'after' : 'before'} applying`);
    return { status, afterApplying };
  }

  #deleteMessage(chance: Chance): void {
    const { discord, players } = this.stage;
    const table = chance.pick(players.tables);
    const message = table && discord.messages.in(table).findLast(({ visibleTo }) => !visibleTo);
    if (!message?.components.length) return;
    discord.messages.delete(message.id);
    this.injected.add('deleted messages');
  }

  #togglePermission(chance: Chance): void {
    const channel = chance.pick(this.restricted);
    const denial = chance.pick(DENIALS);
    if (!channel || !denial) return;
    channel.denied = channel.denied.length ? [] : [denial];
    this.injected.add('permissions taken away', channel.denied.length);
  }

  /** Interactions that an earlier process had, and this one has not seen. */
  #redeliver(): void {
    const { discord, players } = this.stage;
    const old = players.sent.slice(-200).filter(({ elapsedMs }) => elapsedMs > 3000);
    for (const exchange of old.slice(-10)) {
      discord.exchanges.redeliver(exchange);
      this.injected.add('old interactions redelivered');
    }
  }

  async #dropGateway(): Promise<void> {
    const { gateway } = this.stage.discord;
    gateway.drop({ code: this.chance.pick([undefined, 4000]), duplicates: 10 });
    this.injected.add('gateway drops, with events replayed');
    const giveUpAt = Date.now() + RECONNECT_MS;
    while (!gateway.connectedShards.length) {
      if (Date.now() > giveUpAt) throw new Error('The bot did not come back to the gateway.');
      await sleep(50);
    }
  }

  async #stallDatabase(): Promise<void> {
    const release = await stall(this.stage.databaseUrl);
    await sleep(STALL_MS);
    await release();
    this.injected.add('database stalls of 4 s');
  }

  async #restartPostgres(): Promise<void> {
    if (!this.stage.postgres) return;
    const mode = this.chance.percent(50) ? 'immediate' : 'fast';
    await this.stage.postgres.restart(mode);
    this.injected.add(mode === 'fast' ? 'Postgres restarts, orderly' : 'Postgres restarts, by crash');
  }
}
