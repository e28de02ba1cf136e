import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { GatewayCloseCodes, GatewayDispatchEvents, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { GatewaySession } from './gateway-session.js';
import type { Incidents } from './incidents.js';
import type { Server } from './model.js';
import { APPLICATION, BOT_USER, serverPayload } from './payloads.js';

const HEARTBEAT_MS = 41_250;
const SERVERS_PER_SHARD = 2500;
const GOODBYE_CODES = [1000, 1001];
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).optional(),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const clientFrame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(GatewayOpcodes.Identify), d: identify }),
  z.object({ op: z.literal(GatewayOpcodes.Resume), d: resume }),
  z.object({ op: z.literal([GatewayOpcodes.Heartbeat, GatewayOpcodes.PresenceUpdate]) }),
]);

function readFrame(data: Buffer): z.infer<typeof clientFrame> | undefined {
  try {
    return clientFrame.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

interface GatewayOptions {
  url: string;
  token: string;
  incidents: Incidents;
  servers: () => Server[];
  /** Called when a shard loses its connection without saying goodbye. */
  onInterrupted: (session: GatewaySession) => void;
}

interface Drop {
  /** Closes with this code, instead of without a word. */
  code?: number;
  /** How many of the last interactions a resume repeats. */
  duplicates?: number;
  /** No connection is greeted before this resolves. */
  until?: Promise<void>;
  /** The resume is refused, as after a long outage, so the events in between are never sent. */
  forget?: boolean;
}

/** Discord's WebSocket side: logging in, resuming, and routing each event to its shard. */
export class Gateway {
  /** How many times a shard has logged in afresh. */
  identifies = 0;
  private readonly sockets: WebSocketServer;
  private readonly sessions = new Set<GatewaySession>();
  private reopened = Promise.resolve();

  constructor(
    http: HttpServer,
    private readonly options: GatewayOptions,
  ) {
    this.sockets = new WebSocketServer({ server: http }).on('connection', (socket) => {
      this.greet(socket);
    });
  }

  get connectedShards(): number[] {
    return [...this.sessions].filter(({ socket }) => socket).map(({ shardId }) => shardId);
  }

  /** Returns whether a connected shard got the event. */
  dispatch(serverId: string, event: GatewayDispatchEvents, data: unknown): boolean {
    const sessions = [...this.sessions].filter((session) => session.serves(serverId));
    for (const session of sessions) session.send(event, data);
    return sessions.some(({ socket }) => socket);
  }

  /** Resolves once every connected shard has received all that was sent to it: a pong follows earlier frames. */
  async delivered(): Promise<void> {
    const roundTrip = (socket: WebSocket) =>
      new Promise<void>((resolve) => {
        const done = () => {
          socket.off('pong', onPong).off('close', done);
          resolve();
        };
        const marker = randomUUID();
        const onPong = (echo: Buffer) => {
          if (echo.toString() === marker) done();
        };
        socket.on('pong', onPong).on('close', done).ping(marker);
      });
    await Promise.all([...this.sockets.clients].map(roundTrip));
  }

  /** Cuts every connection. */
  drop({ code, duplicates = 0, until = Promise.resolve(), forget = false }: Drop = {}): void {
    this.reopened = until;
    for (const session of this.sessions) {
      const { socket } = session;
      session.duplicates = duplicates;
      this.interrupt(session);
      if (code === undefined) socket?.terminate();
      else socket?.close(code);
    }
    if (forget) this.sessions.clear();
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private greet(socket: WebSocket): void {
    // Any number of callers may be waiting in `delivered`.
    socket.setMaxListeners(0);
    socket.on('error', () => {
      socket.terminate();
    });
    socket.on('message', (data: Buffer) => {
      this.receive(socket, data);
    });
    socket.on('close', (code) => {
      const session = [...this.sessions].find((one) => one.socket === socket);
      if (!session) return;
      if (GOODBYE_CODES.includes(code)) this.sessions.delete(session);
      else this.interrupt(session);
    });
    void this.reopened.then(() => {
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  private receive(socket: WebSocket, data: Buffer): void {
    const frame = readFrame(data);
    if (!frame) this.refuse(socket, GatewayCloseCodes.DecodeError);
    else if (frame.op === GatewayOpcodes.Heartbeat)
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (!('d' in frame)) return;
    else if (frame.d.token !== this.options.token)
      this.refuse(socket, GatewayCloseCodes.AuthenticationFailed);
    else if (frame.op === GatewayOpcodes.Identify) this.identify(socket, frame.d);
    else this.resume(socket, frame.d);
  }

  private identify(socket: WebSocket, { intents, shard = [0, 1] }: z.infer<typeof identify>): void {
    const [shardId, shardCount] = shard;
    if (shardId < 0 || shardId >= shardCount) {
      this.refuse(socket, GatewayCloseCodes.InvalidShard);
      return;
    }
    const session = new GatewaySession(shardId, shardCount, socket);
    const servers = this.options.servers().filter(({ id }) => session.serves(id));
    if (intents & PRIVILEGED_INTENTS) this.refuse(socket, GatewayCloseCodes.DisallowedIntents);
    else if (servers.length > SERVERS_PER_SHARD) this.refuse(socket, GatewayCloseCodes.ShardingRequired);
    else this.begin(session, servers);
  }

  private begin(session: GatewaySession, servers: Server[]): void {
    this.identifies++;
    // A killed process never resumes, so its successor clears what it left.
    for (const old of this.sessions)
      if (!old.socket && old.shardId === session.shardId) this.sessions.delete(old);
    this.sessions.add(session);
    session.send(GatewayDispatchEvents.Ready, {
      v: 10,
      user: BOT_USER,
      application: APPLICATION,
      session_id: session.id,
      resume_gateway_url: this.options.url,
      shard: [session.shardId, session.shardCount],
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const server of servers) {
      if (server.state === 'available')
        session.send(GatewayDispatchEvents.GuildCreate, serverPayload(server));
    }
  }

  private resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): void {
    const session = [...this.sessions].find(({ id }) => id === session_id);
    if (session?.canResumeFrom(seq)) session.resume(socket, seq);
    else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
  }

  private interrupt(session: GatewaySession): void {
    session.socket = undefined;
    this.options.onInterrupted(session);
  }

  private refuse(socket: WebSocket, code: GatewayCloseCodes): void {
    const detail = GatewayCloseCodes[code];
    this.options.incidents.record(
      { kind: 'gateway', code, detail },
      code === GatewayCloseCodes.AuthenticationFailed,
    );
    socket.close(code, detail);
  }
}
