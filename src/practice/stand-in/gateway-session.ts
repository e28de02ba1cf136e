import { randomUUID } from 'node:crypto';
import { GatewayDispatchEvents, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { shardOf } from './ids.js';

const REPLAYABLE_EVENTS = 2000;

/** One shard's numbered stream of events, which outlives its socket so that it can be resumed. */
export class GatewaySession {
  readonly id = randomUUID();
  /** How many interactions that the bot already has are sent again at the next resume. */
  duplicates = 0;
  private sequence = 0;
  private readonly backlog = new Map<number, { event: GatewayDispatchEvents; frame: string }>();

  constructor(
    readonly shardId: number,
    readonly shardCount: number,
    public socket: WebSocket | undefined,
  ) {}

  serves(serverId: string): boolean {
    return shardOf(serverId, this.shardCount) === this.shardId;
  }

  send(event: GatewayDispatchEvents, data: unknown): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.sequence, d: data });
    this.backlog.set(this.sequence, { event, frame });
    this.backlog.delete(this.sequence - REPLAYABLE_EVENTS);
    this.socket?.send(frame);
  }

  canResumeFrom(seen: number): boolean {
    return seen === this.sequence || this.backlog.has(seen + 1);
  }

  resume(socket: WebSocket, seen: number): void {
    const kept = [...this.backlog].map(([sequence, sent]) => ({ sequence, ...sent }));
    const known = kept.filter(
      (one) => one.sequence <= seen && one.event === GatewayDispatchEvents.InteractionCreate,
    );
    const repeated = known.slice(Math.max(0, known.length - this.duplicates));
    const missed = kept.filter((one) => one.sequence > seen && one.event !== GatewayDispatchEvents.Resumed);
    this.duplicates = 0;
    this.socket = socket;
    for (const { frame } of [...repeated, ...missed]) socket.send(frame);
    this.send(GatewayDispatchEvents.Resumed, {});
  }
}
