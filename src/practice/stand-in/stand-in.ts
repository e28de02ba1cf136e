import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Exchanges } from './exchanges.js';
import { Files } from './files.js';
import { Gateway } from './gateway.js';
import { APPLICATION_ID, timedIds } from './ids.js';
import { Incidents, type Incident } from './incidents.js';
import { checkLimits, skipLimits } from './limits/parse.js';
import { Messages } from './messages.js';
import { People } from './people.js';
import { Registry } from './registry.js';
import { Rest, type Interceptor } from './rest.js';
import { Servers } from './servers.js';

export interface StandInOptions {
  /** The clock for ids, timestamps and the 15-minute token. */
  now?: () => number;
  /** The deadline for a callback, which always runs in real time. Discord's is 3,000. */
  acknowledgeWithinMs?: number;
  /** What `/gateway/bot` recommends. One for each 1,000 servers by default. */
  shardCount?: number;
  /** False skips the checks on request bodies, for benchmarks. */
  validate?: boolean;
  /** How many messages, and how many interactions, are remembered. 10,000 by default. */
  kept?: number;
}

const HOST = '127.0.0.1';

/** A local Discord for the real discord.js to connect to. */
export class StandIn {
  readonly token = `${btoa(APPLICATION_ID)}.stand-in.not-a-secret`;
  readonly apiUrl: string;
  readonly now: () => number;
  /** The bot's violations of Discord's rules. */
  readonly faults: Incident[];
  /** Errors that the bot met through no fault of its own, such as editing a message that somebody deleted. */
  readonly setbacks: Incident[];
  readonly servers: Servers;
  readonly people: People;
  readonly messages: Messages;
  readonly exchanges: Exchanges;
  readonly registry: Registry;
  readonly gateway: Gateway;
  private readonly rest: Rest;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Closing an idle connection could race with the bot reusing it.
    const http = createServer({ keepAliveTimeout: 0 }).listen(0, HOST);
    await once(http, 'listening');
    return new StandIn(http, options);
  }

  private constructor(
    private readonly http: HttpServer,
    {
      now = Date.now,
      acknowledgeWithinMs = 3000,
      shardCount,
      validate = true,
      kept = 10_000,
    }: StandInOptions,
  ) {
    const address = `${HOST}:${(http.address() as AddressInfo).port}`;
    const gatewayUrl = `ws://${address}`;
    const nextId = timedIds(now);
    const incidents = new Incidents();
    const files = new Files(`http://${address}`, nextId);

    this.apiUrl = `http://${address}/api`;
    this.now = now;
    this.faults = incidents.faults;
    this.setbacks = incidents.setbacks;
    this.gateway = new Gateway(http, {
      url: gatewayUrl,
      token: this.token,
      incidents,
      servers: () => this.servers.joined(),
      onInterrupted: (session) => {
        this.exchanges.disturb((serverId) => session.serves(serverId));
      },
    });
    this.servers = new Servers((serverId, event, data) => this.gateway.dispatch(serverId, event, data));
    this.messages = new Messages({ kept, files, now, nextId });
    this.exchanges = new Exchanges({
      gateway: this.gateway,
      incidents,
      kept,
      acknowledgeWithinMs,
      now,
      nextId,
    });
    this.registry = new Registry(nextId);

    const { servers, messages, exchanges, registry } = this;
    const world = {
      servers,
      messages,
      exchanges,
      registry,
      files,
      now,
      gatewayUrl,
      parse: validate ? checkLimits : skipLimits,
      shardCount: () => shardCount ?? Math.max(1, Math.ceil(servers.joined().length / 1000)),
    };
    this.people = new People(world);
    this.rest = new Rest(world, this.token, incidents);
    http.on('request', (incoming, outgoing) => void this.rest.serve(incoming, outgoing));
  }

  /** Replaces the interceptor; no argument removes it. */
  intercept(interceptor?: Interceptor): void {
    this.rest.interceptor = interceptor;
  }

  /** Makes the bot's files arrive at this speed, in real time. */
  limitUploads(bytesPerSecond: number): void {
    this.rest.uploadBytesPerSecond = bytesPerSecond;
  }

  async close(): Promise<void> {
    this.exchanges.close();
    this.gateway.close();
    this.http.close().closeAllConnections();
    await once(this.http, 'close');
  }
}
