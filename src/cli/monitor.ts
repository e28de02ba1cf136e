import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { BotOptions, RunningBot } from '../main.js';
import { StartupError } from '../startup-error.js';

export interface Monitor {
  onHandled: NonNullable<BotOptions['onHandled']>;
  close(): void;
}

/** Serves /healthz and /metrics. */
export async function startMonitor(
  { host, port }: { host: string; port: number },
  health: RunningBot['health'],
): Promise<Monitor> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const interactions = new Histogram({
    name: 'tomekeeper_interaction_seconds',
    help: 'Time taken to answer an interaction.',
    labelNames: ['command', 'result'],
    // Discord gives up at 3 seconds.
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1.5, 3, 10],
    registers: [registry],
  });
  const up = new Gauge({
    name: 'tomekeeper_up',
    help: 'Whether a part is working (1) or not (0).',
    labelNames: ['part'],
    registers: [registry],
  });

  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path === '/healthz') {
      const parts = await health();
      response.writeHead(parts.gateway && parts.database ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(parts));
    } else if (path === '/metrics') {
      for (const [part, isUp] of Object.entries(await health())) up.set({ part }, Number(isUp));
      const metrics = await registry.metrics();
      response.writeHead(200, { 'content-type': registry.contentType }).end(metrics);
    } else {
      response.writeHead(404).end();
    }
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0], response).catch(() => response.writeHead(503).end());
  });
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw new StartupError(`Cannot listen on ${host}:${port}, so change MONITOR_PORT or MONITOR_HOST.`, {
      cause,
    });
  });

  return {
    onHandled({ command, result, seconds }) {
      interactions.observe({ command, result }, seconds);
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
