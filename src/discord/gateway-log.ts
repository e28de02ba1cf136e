import { Events, type Client } from 'discord.js';
import type { Logger } from 'pino';

/**
 * Says once that a shard is lost and once that it is back. In between, discord.js tries twice a second.
 * Returns what to call before disconnecting on purpose.
 */
export function logOutages(client: Client, logger: Logger): () => void {
  const outages = new Map<number, { since: number; reason?: string }>();
  let isLeaving = false;
  const lost = (shard: number, reason?: string): void => {
    if (isLeaving) return;
    if (!outages.has(shard)) logger.warn({ shard, reason }, 'Lost the gateway, and trying again');
    outages.set(shard, { since: performance.now(), ...outages.get(shard), ...(reason && { reason }) });
  };
  const back = (shard: number): void => {
    const outage = outages.get(shard);
    if (!outage) return;
    outages.delete(shard);
    const seconds = Math.round((performance.now() - outage.since) / 1000);
    logger.info({ shard, seconds, reason: outage.reason }, 'The gateway is back');
  };
  client.on(Events.ShardReconnecting, lost).on(Events.ShardError, ({ message }, shard) => {
    lost(shard, message);
  });
  client.on(Events.ShardResume, back).on(Events.ShardReady, back);
  return () => {
    isLeaving = true;
  };
}

/** discord.js throws on a packet that it cannot parse, where no listener can catch it, and has no option for this. */
export function skipBadPackets(client: Client, logger: Logger): void {
  const gateway = client.ws as unknown as { handlePacket(packet?: { t: string }, shard?: unknown): boolean };
  const handlePacket = gateway.handlePacket.bind(gateway);
  gateway.handlePacket = (packet, shard) => {
    try {
      return handlePacket(packet, shard);
    } catch (error) {
      logger.error({ err: error, event: packet?.t }, 'Skipped a gateway event that could not be read');
      return false;
    }
  };
}
