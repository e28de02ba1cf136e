import { pino } from 'pino';
import { afterEach, expect, test, vi } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { parseEnvironment } from '../../src/cli/environment.js';
import { startMonitor } from '../../src/cli/monitor.js';
import { serve } from '../../src/cli/serve.js';
import { startBot } from '../../src/main.js';
import { StartupError } from '../../src/startup-error.js';

vi.mock('../../src/main.js', () => ({ startBot: vi.fn() }));
vi.mock('../../src/cli/stop-signal.js', () => ({ stopSignal: () => new Promise(() => undefined) }));
afterEach(() => vi.resetAllMocks());

async function serving(env = {}) {
  const bot = {
    idle: vi.fn(),
    stop: vi.fn(),
    health: vi.fn(async () => ({ gateway: true, database: true })),
  };
  vi.mocked(startBot).mockResolvedValue(bot);
  const ended = serve(parseEnvironment({ DISCORD_TOKEN: 'token', ...env }), pino({ enabled: false })).catch(
    (error) => error,
  );
  await vi.waitUntil(() => vi.mocked(startBot).mock.lastCall, { timeout: 60_000 });
  return { bot, ended, options: vi.mocked(startBot).mock.lastCall[0] };
}

test('a fatal close stops the bot and ends in its reason', async () => {
  const { bot, ended, options } = await serving();
  options.onFatal('Discord refused the token.');

  expect(await ended).toEqual(new StartupError('Discord refused the token.'));
  expect(bot.stop).toHaveBeenCalledOnce();
  expect(options.onHandled).toBeUndefined();
});

test('the monitoring port reports health and interactions', async () => {
  const port = await freePort();
  const { bot, ended, options } = await serving({ MONITOR_PORT: String(port) });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);

  expect((await get('/healthz')).status).toBe(200);
  bot.health.mockResolvedValue({ gateway: true, database: false });
  options.onHandled({ command: 'cast', result: 'done', seconds: 0.004 });

  expect((await get('/healthz')).status).toBe(503);
  const metrics = await (await get('/metrics')).text();
  expect(metrics).toContain('tomekeeper_interaction_seconds_count{command="cast",result="done"} 1');
  expect(metrics).toContain('tomekeeper_up{part="database"} 0');
  expect((await get('/')).status).toBe(404);
  await expect(startMonitor({ host: '127.0.0.1', port }, bot.health)).rejects.toThrow('change MONITOR_PORT');

  options.onFatal('Done.');
  await ended;
});
