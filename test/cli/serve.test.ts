import { pino } from 'pino';
import { afterEach, expect, test, vi } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { parseEnvironment } from '../../src/cli/environment.js';
import { startMonitor } from '../../src/cli/monitor.js';
import { serve } from '../../src/cli/serve.js';
import { startBot } from '../../src/main.js';
import { StartupError } from '../../src/startup-error.js';
import { scratchSqliteUrl } from '../support/database.js';

vi.mock('../../src/main.js', () => ({ startBot: vi.fn() }));
vi.mock('../../src/cli/stop-signal.js', () => ({ stopSignal: () => new Promise(() => undefined) }));
afterEach(() => vi.resetAllMocks());

async function serving(env = {}, registered = Promise.resolve()) {
  const bot = {
    idle: vi.fn(),
    stop: vi.fn(),
    health: vi.fn(async () => ({ gateway: true, database: true })),
    figures: async () => ({
      servers: 3,
      shards: [{ id: 0, isReady: true, pingSeconds: 0.04 }],
      rateLimits: { refused: 2, waited: 5 },
      queues: { interactions: 7 },
      messagesOwed: 4,
    }),
  };
  vi.mocked(startBot).mockImplementation(async ({ onOpen }) => (onOpen(bot), await registered, bot));
  const settings = { DISCORD_TOKEN: 'token', DATABASE_URL: await scratchSqliteUrl(), ...env };
  const ended = serve(parseEnvironment(settings), pino({ enabled: false })).catch((error) => error);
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
  for (const line of [
    'servers 3',
    'shard_up{shard="0"} 1',
    'shard_ping_seconds{shard="0"} 0.04',
    'rate_limits_total{result="refused"} 2',
    'queue_length{queue="interactions"} 7',
    'messages_owed 4',
  ])
    expect(metrics).toContain(`\ntomekeeper_${line}\n`);
  expect(metrics).not.toMatch(/^tomekeeper_backup_age_seconds/m);
  expect((await get('/')).status).toBe(404);
  await expect(startMonitor({ host: '127.0.0.1', port }, bot)).rejects.toThrow('change MONITOR_PORT');

  options.onFatal('Done.');
  await ended;
});

test('the bot is not healthy until its commands are registered', async () => {
  const port = await freePort();
  let register;
  const registered = new Promise((resolve) => (register = resolve));
  const { ended, options } = await serving({ MONITOR_PORT: String(port) }, registered);
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;

  expect(await health()).toBe(503);
  register();
  expect(await health()).toBe(200);

  options.onFatal('Done.');
  await ended;
});
