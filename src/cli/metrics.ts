import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { BotOptions } from '../main.js';
import type { Figures, Health } from '../status.js';

export interface Sources {
  health(): Promise<Health>;
  /** Undefined until the database is open. */
  figures(): Promise<Figures> | undefined;
  lastBackupAt(): Promise<number | undefined>;
}

interface Metrics {
  onHandled: NonNullable<BotOptions['onHandled']>;
  contentType: string;
  /** In Prometheus's text format. What is not known is left out. */
  read(): Promise<string>;
}

export function createMetrics(sources: Sources): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const declare = (name: string, help: string, ...labelNames: string[]) => {
    return { name: `tomekeeper_${name}`, help, labelNames, registers: [registry] };
  };
  const interactions = new Histogram({
    ...declare('interaction_seconds', 'Time taken to answer an interaction.', 'command', 'result'),
    // Discord gives up at 3 seconds.
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1.5, 3, 10],
  });
  const up = new Gauge(declare('up', 'Whether a part is working (1) or not (0).', 'part'));
  const servers = new Gauge(declare('servers', 'Servers that have the bot, on these shards.'));
  const shardUp = new Gauge(declare('shard_up', 'Whether a shard is connected (1) or not (0).', 'shard'));
  const shardPing = new Gauge(declare('shard_ping_seconds', 'The last heartbeat’s round trip.', 'shard'));
  const rateLimits = new Counter(declare('rate_limits_total', 'Requests that met a rate limit.', 'result'));
  const queues = new Gauge(declare('queue_length', 'Work that has begun or is waiting.', 'queue'));
  const owed = new Gauge(declare('messages_owed', 'Results over a minute old that have not been shown.'));
  const backupAge = new Gauge(declare('backup_age_seconds', 'The age of the newest automatic backup.'));

  const set = (gauge: Gauge, value: number | undefined, labels = {}): void => {
    if (value === undefined) gauge.remove(labels);
    else gauge.set(labels, value);
  };

  return {
    onHandled({ command, result, seconds }) {
      interactions.observe({ command, result }, seconds);
    },
    contentType: registry.contentType,
    async read() {
      const [health, figures, backupAt] = await Promise.all([
        sources.health(),
        sources.figures(),
        sources.lastBackupAt(),
      ]);
      for (const [part, isUp] of Object.entries(health)) set(up, Number(isUp), { part });
      set(servers, figures?.servers);
      for (const { id: shard, isReady, pingSeconds } of figures?.shards ?? []) {
        set(shardUp, Number(isReady), { shard });
        set(shardPing, pingSeconds, { shard });
      }
      rateLimits.reset();
      for (const [result, total] of Object.entries(figures?.rateLimits ?? {}))
        rateLimits.inc({ result }, total);
      for (const [queue, length] of Object.entries(figures?.queues ?? {})) set(queues, length, { queue });
      set(owed, figures?.messagesOwed);
      set(backupAge, backupAt && Math.round((Date.now() - backupAt) / 1000));
      return registry.metrics();
    },
  };
}
