import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { BotOptions } from '../main.js';
import { StartupError } from '../startup-error.js';
import { createMetrics, type Sources } from './metrics.js';

export interface Monitor {
  onHandled: NonNullable<BotOptions['onHandled']>;
  close(): void;
}

/** Serves /healthz and /metrics. */
export async function startMonitor(
  { host, port }: { host: string; port: number },
  sources: Sources,
): Promise<Monitor> {
  const metrics = createMetrics(sources);

  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path === '/healthz') {
      const parts = await sources.health();
      response.writeHead(parts.gateway && parts.database ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(parts));
    } else if (path === '/metrics') {
      const text = await metrics.read();
      response.writeHead(200, { 'content-type': metrics.contentType }).end(text);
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
    onHandled: metrics.onHandled,
    close() {
      server.close().closeAllConnections();
    },
  };
}
